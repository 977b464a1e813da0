-- Format 4. The conventions are those of format 1.

-- +goose Up

-- How often a task was woken. Work that is under way when it changes is done again.
ALTER TABLE tasks ADD COLUMN wakes INTEGER NOT NULL DEFAULT 0;
