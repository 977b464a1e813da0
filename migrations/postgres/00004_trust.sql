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

-- The times for which some process was connected to each shard. The gaps between them are downtime.
CREATE TABLE uptimes (
    scope   BIGINT  NOT NULL,
    shard   INTEGER NOT NULL,
    shards  INTEGER NOT NULL,
    from_at BIGINT  NOT NULL,
    to_at   BIGINT  NOT NULL,
    PRIMARY KEY (scope, shard, shards, from_at)
);
INSERT INTO uptimes SELECT DISTINCT scope, shard, shards, alive_at, alive_at FROM runs;

-- Spans of days that are excused because the bot was down.
CREATE TABLE outages (
    scope     BIGINT  NOT NULL,
    first_day INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    PRIMARY KEY (scope, first_day)
);

-- Format 3 stored downtime as rests of whole weeks, like holidays and changes of zone. Those two
-- are in the moderators' log, which goes back 90 days. A rest that is not in the log was downtime if:
--   * it began in those 90 days, and reaches no further than today; or
--   * it runs into the future, up to a start of the bot that a wrong clock recorded there.
-- Any other rest stays, so no holiday that is still to come is lost.
CREATE TEMPORARY TABLE downtime AS
    SELECT scope, first_day, last_day, today FROM rests, (SELECT CAST(now() AT TIME ZONE 'UTC' AS DATE) - DATE '1970-01-01' AS today) AS clock
    WHERE weekdays = 127
        AND NOT EXISTS (SELECT 1 FROM actions WHERE actions.scope = rests.scope AND (
            summary LIKE 'Made rest days of ' || to_char(DATE '1970-01-01' + first_day, 'YYYY-MM-DD') || '%'
            OR summary LIKE '%zone%' AND acted_at / 86400000 BETWEEN first_day - 3 AND first_day + 1))
        AND (first_day > today - 90 AND last_day <= today
            OR first_day <= today + 1 AND last_day > today AND EXISTS (
                SELECT 1 FROM runs WHERE alive_at / 86400000 > today + 1 AND alive_at / 86400000 BETWEEN last_day - 1 AND last_day + 7));
INSERT INTO outages SELECT scope, first_day, LEAST(last_day, today) FROM downtime WHERE first_day <= today;
DELETE FROM rests WHERE weekdays = 127 AND (scope, first_day) IN (SELECT scope, first_day FROM downtime);
-- The days in the future are gone, so they no longer keep a streak on its board.
UPDATE scores SET until_day = until_day - (last_day - today) FROM downtime
    WHERE scores.scope = downtime.scope AND board = 'streak' AND last_day > today AND until_day > last_day;
DROP TABLE downtime;

-- Having met a row before no longer counts against anyone.
DROP TABLE lookups;

-- When a student was first shown a puzzle of homework. Until they answer it, the solver is closed to them in every server.
ALTER TABLE marks ADD COLUMN shown_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX marks_unanswered ON marks (member) WHERE called = 0 AND shown_at > 0;

CREATE INDEX rushes_ending ON rushes (scope, ends_at);

-- A moderator's quiz can replace a member's.
ALTER TABLE quizzes ADD COLUMN by_moderator BOOLEAN NOT NULL DEFAULT FALSE;

-- Every post states the rules. week_day is the Monday of the week whose winners it names, which
-- after an outage may not be last week. editable_at is the earliest time for its next edit.
ALTER TABLE posts ADD COLUMN week_day INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET week_day = day - (day + 3) % 7 - 7 WHERE names_week;
ALTER TABLE posts DROP COLUMN names_week;
ALTER TABLE posts DROP COLUMN states_rules;
ALTER TABLE posts RENAME COLUMN edited_at TO editable_at;

-- Why the last attempt at a post failed, while it is being tried again.
ALTER TABLE schedules ADD COLUMN failure TEXT NOT NULL DEFAULT '';

-- Format 3 did not record welcomes. No server that it knew is welcomed a second time.
ALTER TABLE servers ADD COLUMN welcomed BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE servers SET welcomed = TRUE WHERE NOT EXISTS (SELECT 1 FROM tasks WHERE tasks.scope = servers.scope AND kind = 'welcome');
