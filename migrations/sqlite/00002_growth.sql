-- Format 2. The conventions are those of format 1.

-- +goose Up

-- Scheduled work of every kind. Its subject is a member, a quiz, a day or nothing.
CREATE TABLE tasks (
    scope    BIGINT NOT NULL,
    kind     TEXT   NOT NULL,
    subject  BIGINT NOT NULL,
    due_at   BIGINT NOT NULL,
    tried_at BIGINT NOT NULL,
    free_at  BIGINT NOT NULL,
    PRIMARY KEY (scope, kind, subject)
) WITHOUT ROWID;
CREATE INDEX tasks_due ON tasks (kind, due_at);
CREATE INDEX tasks_of_subject ON tasks (subject);

INSERT INTO tasks SELECT scope, 'post', 0, due_at, tried_at, 0 FROM schedules WHERE due_at > 0;
DROP INDEX schedules_due;
ALTER TABLE schedules DROP COLUMN due_at;
ALTER TABLE schedules DROP COLUMN tried_at;

INSERT INTO tasks SELECT scope, 'quiz', id, due_at, 0, 0 FROM quizzes WHERE due_at > 0;
DROP INDEX quizzes_due;
ALTER TABLE quizzes DROP COLUMN due_at;

-- The weeks that still have scores get their winners. A week's subject is its Monday.
INSERT INTO tasks SELECT DISTINCT scope, 'week', until_day - 6, 1, 0, 0 FROM scores WHERE board LIKE 'week %' AND scope <> member;

-- A week's or month's scores last through the next.
UPDATE scores SET until_day = until_day + 7 WHERE board LIKE 'week %';
UPDATE scores SET until_day = until_day + 31 WHERE board LIKE 'month %';

-- A member's first flawless Sunday is kept as a score, whose value is its day.
INSERT INTO scores SELECT scope, member, 'flawless sunday', MIN(day), 0, FALSE
    FROM rounds WHERE day > 0 AND day % 7 = 3 AND points = 30 GROUP BY scope, member;

-- How many finished each daily with so many points, and how many of them called it rightly.
CREATE TABLE finishers (
    scope  BIGINT  NOT NULL,
    day    INTEGER NOT NULL,
    points INTEGER NOT NULL,
    played INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (scope, day, points)
) WITHOUT ROWID;
INSERT INTO finishers SELECT scope, day, points, COUNT(*), COUNT(*) FILTER (WHERE solved)
    FROM rounds WHERE day > 0 AND finished_at > 0 GROUP BY scope, day, points;

-- What a wrong call owes or, below zero, what a right one paid off.
CREATE TABLE debts (
    scope  BIGINT  NOT NULL,
    member BIGINT  NOT NULL,
    day    INTEGER NOT NULL,
    round  BIGINT  NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (scope, member, day, round)
) WITHOUT ROWID;

-- Rows given to /solve, which are too long for the IDs of its buttons.
CREATE TABLE studies (
    scope    BIGINT NOT NULL,
    member   BIGINT NOT NULL,
    id       BIGINT NOT NULL,
    numbers  TEXT   NOT NULL,
    asked_at BIGINT NOT NULL,
    PRIMARY KEY (scope, member, id)
) WITHOUT ROWID;

-- A member's place in the course, in their personal scope. done has a bit for each lesson.
CREATE TABLE courses (
    scope  BIGINT  NOT NULL,
    member BIGINT  NOT NULL,
    lesson INTEGER NOT NULL,
    page   INTEGER NOT NULL,
    seed   BIGINT  NOT NULL,
    picked INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    done   INTEGER NOT NULL,
    PRIMARY KEY (scope, member)
) WITHOUT ROWID;

CREATE TABLE drills (
    scope  BIGINT  NOT NULL,
    member BIGINT  NOT NULL,
    kind   TEXT    NOT NULL,
    level  TEXT    NOT NULL,
    seed   BIGINT  NOT NULL,
    cell   INTEGER NOT NULL,
    picked INTEGER NOT NULL,
    step   INTEGER NOT NULL,
    played INTEGER NOT NULL,
    solved INTEGER NOT NULL,
    PRIMARY KEY (scope, member, kind)
) WITHOUT ROWID;

-- A member's latest run. Its rows are rounds.
CREATE TABLE rushes (
    scope          BIGINT  NOT NULL,
    member         BIGINT  NOT NULL,
    first_round    BIGINT  NOT NULL,
    previous_round BIGINT  NOT NULL,
    round          BIGINT  NOT NULL,
    score          INTEGER NOT NULL,
    misses         INTEGER NOT NULL,
    best_before    INTEGER NOT NULL,
    ends_at        BIGINT  NOT NULL,
    PRIMARY KEY (scope, member)
) WITHOUT ROWID;

-- Where a quiz stands in its series. A quiz of format 1 has no row here.
CREATE TABLE quiz_rounds (
    scope   BIGINT  NOT NULL,
    quiz    BIGINT  NOT NULL,
    series  BIGINT  NOT NULL,
    number  INTEGER NOT NULL,
    rounds  INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    title   TEXT    NOT NULL,
    winner  INTEGER NOT NULL,
    PRIMARY KEY (scope, quiz)
) WITHOUT ROWID;
CREATE INDEX quiz_rounds_of_series ON quiz_rounds (scope, series, number);

ALTER TABLE duels ADD COLUMN level TEXT NOT NULL DEFAULT '';

-- The first three places of each settled week.
CREATE TABLE podiums (
    scope     BIGINT  NOT NULL,
    first_day INTEGER NOT NULL,
    member    BIGINT  NOT NULL,
    place     INTEGER NOT NULL,
    points    BIGINT  NOT NULL,
    announced BOOLEAN NOT NULL,
    PRIMARY KEY (scope, first_day, member)
) WITHOUT ROWID;
CREATE INDEX podiums_of_member ON podiums (scope, member, place);

CREATE TABLE reminders (
    scope      BIGINT  NOT NULL,
    member     BIGINT  NOT NULL,
    dm_channel BIGINT  NOT NULL,
    channel    BIGINT  NOT NULL,
    minute     INTEGER NOT NULL,
    zone       TEXT    NOT NULL,
    stopped    TEXT    NOT NULL,
    set_day    INTEGER NOT NULL,
    sent_day   INTEGER NOT NULL,
    PRIMARY KEY (scope, member)
) WITHOUT ROWID;

-- A reward with no streak_days is the champion's.
CREATE TABLE rewards (
    scope       BIGINT  NOT NULL,
    role        BIGINT  NOT NULL,
    streak_days INTEGER NOT NULL,
    paused      TEXT    NOT NULL,
    paused_day  INTEGER NOT NULL,
    PRIMARY KEY (scope, role)
) WITHOUT ROWID;

-- Who has earned a reward's role, and what the bot has done about it.
CREATE TABLE holders (
    scope  BIGINT NOT NULL,
    role   BIGINT NOT NULL,
    member BIGINT NOT NULL,
    state  TEXT   NOT NULL,
    PRIMARY KEY (scope, role, member)
) WITHOUT ROWID;
CREATE INDEX holders_everywhere ON holders (member);

-- The moderators' log. It holds IDs and no names, so that either person can be taken out of it.
CREATE TABLE actions (
    scope     BIGINT NOT NULL,
    id        BIGINT NOT NULL,
    moderator BIGINT NOT NULL,
    member    BIGINT NOT NULL,
    summary   TEXT   NOT NULL,
    acted_at  BIGINT NOT NULL,
    PRIMARY KEY (scope, id)
) WITHOUT ROWID;
CREATE INDEX actions_of_moderator ON actions (scope, moderator);
CREATE INDEX actions_on_member ON actions (scope, member);

-- What an import or a generation did to each puzzle, so that it can be undone.
CREATE TABLE edits (
    scope     BIGINT  NOT NULL,
    batch     BIGINT  NOT NULL,
    puzzle    BIGINT  NOT NULL,
    added     BOOLEAN NOT NULL,
    old_title TEXT    NOT NULL,
    old_day   INTEGER NOT NULL,
    new_title TEXT    NOT NULL,
    new_day   INTEGER NOT NULL,
    made_at   BIGINT  NOT NULL,
    PRIMARY KEY (scope, batch, puzzle)
) WITHOUT ROWID;

-- These keep the work inside an update from growing with a server's history.
CREATE INDEX rounds_followed ON rounds (scope, member, source, mode, id) WHERE successor <> 0;
CREATE INDEX rounds_finished ON rounds (scope, finished_at) WHERE finished_at > 0;
CREATE INDEX reviews_due ON reviews (scope, member, due_at, mode);
CREATE INDEX dailies_closing ON dailies (scope, closes_at);
CREATE INDEX duels_of_challenger ON duels (scope, challenger, day);
CREATE INDEX duels_of_opponent ON duels (scope, opponent, day);
CREATE INDEX duels_running ON duels (scope, deadline_at) WHERE state IN ('picking', 'playing');
CREATE INDEX quizzes_of_message ON quizzes (scope, message, opened_at);
CREATE INDEX answers_of_member ON answers (scope, member);
