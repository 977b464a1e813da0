-- Format 4. The conventions are those of format 1.

-- +goose Up

-- How often a task was woken. Work that is under way when it changes is done again.
ALTER TABLE tasks ADD COLUMN wakes INTEGER NOT NULL DEFAULT 0;

-- Whether the bot saw the accepted code run. Otherwise the member reported the result.
ALTER TABLE solutions ADD COLUMN judged BOOLEAN NOT NULL DEFAULT FALSE;

-- A member's last code for a problem. Their own copy is in their personal scope, with homework 0.
-- A server has a copy for each homework that they handed it in to.
CREATE TABLE submissions (
    scope        BIGINT  NOT NULL,
    member       BIGINT  NOT NULL,
    problem      INTEGER NOT NULL,
    homework     BIGINT  NOT NULL,
    language     TEXT    NOT NULL,
    code         TEXT    NOT NULL,
    verdict      TEXT    NOT NULL,
    submitted_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, member, problem, homework)
);
CREATE INDEX submissions_of_homework ON submissions (scope, homework, member);
