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

-- A deadline is an instant. due_at holds format 3's day until package store converts it, in this
-- same transaction. last_due_at is the latest of that deadline and the extensions.
ALTER TABLE homework RENAME COLUMN due_day TO due_at;
ALTER TABLE homework ALTER COLUMN due_at TYPE BIGINT;
ALTER TABLE homework ADD COLUMN last_due_at BIGINT NOT NULL DEFAULT 0;

-- Homework's class, which is a role; how many rows of which level each student draws; and its post.
ALTER TABLE homework ADD COLUMN class BIGINT NOT NULL DEFAULT 0;
ALTER TABLE homework ADD COLUMN random_rows INTEGER NOT NULL DEFAULT 0;
ALTER TABLE homework ADD COLUMN level TEXT NOT NULL DEFAULT '';
ALTER TABLE homework ADD COLUMN channel BIGINT NOT NULL DEFAULT 0;
ALTER TABLE homework ADD COLUMN message BIGINT NOT NULL DEFAULT 0;

-- due_at is an extension. A restarted student deleted their data after starting. A preview is a
-- moderator's own try, and has_role says that Discord counts that moderator in the class.
ALTER TABLE students ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE students ADD COLUMN restarted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE students ADD COLUMN preview BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE students ADD COLUMN has_role BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX students_everywhere ON students (member);
-- The log says who set homework.
UPDATE students SET preview = TRUE WHERE (scope, homework, member) IN (SELECT scope, id, moderator FROM actions);

-- Only students have their username stored, for the teacher's roster.
ALTER TABLE members ADD COLUMN username TEXT NOT NULL DEFAULT '';

-- numbers is a row that was drawn for this student alone.
ALTER TABLE marks ADD COLUMN numbers TEXT NOT NULL DEFAULT '[]';
ALTER TABLE marks ADD COLUMN solved BOOLEAN NOT NULL DEFAULT FALSE;
UPDATE marks SET solved = TRUE WHERE NOT looked_up AND EXISTS (SELECT 1 FROM rounds WHERE rounds.id = marks.round AND rounds.solved);
CREATE INDEX marks_of_row ON marks (scope, numbers) WHERE called = 0;

-- Each pass through a lesson, in the member's personal scope. Homework counts the first since it was set.
CREATE TABLE lesson_runs (
    scope       BIGINT  NOT NULL,
    member      BIGINT  NOT NULL,
    problem     INTEGER NOT NULL,
    lesson      INTEGER NOT NULL,
    started_at  BIGINT  NOT NULL,
    asked       INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    finished_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, member, problem, lesson, started_at)
);
-- Students keep their lessons for all the homework that exists, and for none that is set later.
INSERT INTO lesson_runs SELECT scope, member, problem, lesson, (SELECT MAX(set_at) FROM homework), asked, solved, finished_at
    FROM lessons WHERE problem = 486 AND member IN (SELECT member FROM students) AND EXISTS (SELECT 1 FROM homework);
