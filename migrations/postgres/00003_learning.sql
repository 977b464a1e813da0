-- Format 3. The conventions are those of format 1. The scope -1 is the host's own.

-- +goose Up

-- The Discord application that the database belongs to.
CREATE TABLE owners (
    scope       BIGINT NOT NULL PRIMARY KEY,
    application BIGINT NOT NULL
);

-- Each process on each of its shards, and when it last said that it runs.
CREATE TABLE runs (
    scope    BIGINT  NOT NULL,
    process  BIGINT  NOT NULL,
    shard    INTEGER NOT NULL,
    shards   INTEGER NOT NULL,
    stopped  BOOLEAN NOT NULL,
    alive_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, process, shard)
);

-- The interactions that one of two overlapping processes has taken.
CREATE TABLE claims (
    scope      BIGINT NOT NULL,
    id         BIGINT NOT NULL,
    claimed_at BIGINT NOT NULL,
    PRIMARY KEY (scope, id)
);

-- Every update begins here. The shared lock keeps a migration away until it has ended, and
-- the check keeps it from writing after one. The scopes come in ascending order, so that
-- updates can't deadlock. The timeout frees the locks of a process that has frozen.
-- +goose StatementBegin
CREATE FUNCTION predictbot_begin(format INTEGER, scopes BIGINT[]) RETURNS VOID LANGUAGE plpgsql AS $$
BEGIN
    PERFORM set_config('idle_in_transaction_session_timeout', '30s', TRUE), pg_advisory_xact_lock_shared(-486);
    IF (SELECT MAX(version_id) FROM predictbot_migrations) <> format THEN
        RAISE 'the format has changed' USING ERRCODE = 'PB078';
    END IF;
    PERFORM pg_advisory_xact_lock(scope) FROM unnest(scopes) AS scope;
END
$$;
-- +goose StatementEnd

-- Rest days: those of a span that fall on some weekdays, with a bit for each from Sunday.
CREATE TABLE rests (
    scope     BIGINT  NOT NULL,
    first_day INTEGER NOT NULL,
    last_day  INTEGER NOT NULL,
    weekdays  INTEGER NOT NULL,
    PRIMARY KEY (scope, first_day, weekdays)
);
INSERT INTO rests SELECT DISTINCT scope, CAST(value AS DATE) - DATE '1970-01-01', CAST(value AS DATE) - DATE '1970-01-01', 127
    FROM servers, unnest(string_to_array(excused, ' ')) AS value;
ALTER TABLE servers DROP COLUMN excused;

-- language is the moderators' choice, and locale the server's own in Discord.
ALTER TABLE servers ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE servers ADD COLUMN locale TEXT NOT NULL DEFAULT '';
ALTER TABLE reminders ADD COLUMN language TEXT NOT NULL DEFAULT '';

-- A log entry's format and arguments, as JSON. An older entry has only its English summary.
ALTER TABLE actions ADD COLUMN phrase TEXT NOT NULL DEFAULT '';

-- A member's first flawless Sunday, and when a duel that they never acted in was last left unrated.
ALTER TABLE members ADD COLUMN sunday_day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN excused_at BIGINT NOT NULL DEFAULT 0;
UPDATE members SET sunday_day = scores.score FROM scores
    WHERE scores.scope = members.scope AND scores.member = members.member AND board = 'flawless sunday';
DELETE FROM scores WHERE board = 'flawless sunday';

-- A round's title is only ever a puzzle's. Its theme, and the number of a daily that it replays, have columns.
ALTER TABLE rounds ADD COLUMN theme TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN replayed INTEGER NOT NULL DEFAULT 0;
UPDATE rounds SET theme = title, title = '' WHERE level <> '' AND title IN ('even length', 'tie', 'valley', 'poisoned neighbour', 'parity', 'greedy trap', 'peaks');
UPDATE rounds SET replayed = dailies.number, title = dailies.title FROM dailies
    WHERE source IN ('replay', 'retry') AND dailies.scope = rounds.scope AND dailies.numbers = rounds.numbers
        AND rounds.title = 'Daily #' || dailies.number;
DROP INDEX rounds_of_puzzle;
CREATE INDEX rounds_of_puzzle ON rounds (scope, puzzle, member) WHERE puzzle > 0;
CREATE INDEX rounds_open_on_puzzles ON rounds (scope, member) WHERE puzzle > 0 AND finished_at = 0;

-- Titles are found without their accents.
UPDATE puzzles SET folded = translate(folded, 'áàâãäéèêëíìîïóòôõöúùûüçñ', 'aaaaaeeeeiiiiooooouuuucn');

-- The puzzles whose winner a member has been told outside a call, or whose best moves too.
CREATE TABLE lookups (
    scope  BIGINT  NOT NULL,
    member BIGINT  NOT NULL,
    puzzle BIGINT  NOT NULL,
    moves  BOOLEAN NOT NULL,
    PRIMARY KEY (scope, member, puzzle)
);

-- Each board of points gets a twin for the dailies alone. After a reset, the rounds say more than the board does.
INSERT INTO scores
SELECT scores.scope, scores.member, CASE board WHEN 'points' THEN 'dailies' ELSE 'dailies ' || board END,
        LEAST(score, SUM(points)), until_day, hidden
    FROM scores JOIN rounds ON rounds.scope = scores.scope AND rounds.member = scores.member AND day > 0 AND points > 0
    WHERE board = 'points'
        OR board LIKE 'day %' AND day = until_day
        OR board LIKE 'week %' AND day BETWEEN until_day - 13 AND until_day - 7
        OR board LIKE 'month %' AND SUBSTR(board, 7, 7) = to_char(DATE '1970-01-01' + day, 'YYYY-MM')
    GROUP BY scores.scope, scores.member, board, score, until_day, hidden;

-- A daily post that is out, and what it says that the rest of the data does not.
CREATE TABLE posts (
    scope         BIGINT  NOT NULL,
    day           INTEGER NOT NULL,
    channel       BIGINT  NOT NULL,
    message       BIGINT  NOT NULL,
    role          BIGINT  NOT NULL,
    states_rules  BOOLEAN NOT NULL,
    names_week    BOOLEAN NOT NULL,
    server_streak INTEGER NOT NULL,
    stale         BOOLEAN NOT NULL,
    edited_at     BIGINT  NOT NULL,
    PRIMARY KEY (scope, day)
);

-- A failure holds up one holder, and no longer a whole reward.
ALTER TABLE holders ADD COLUMN obstacle TEXT NOT NULL DEFAULT '';
ALTER TABLE holders ADD COLUMN failed_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE holders ADD COLUMN retry_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rewards DROP COLUMN paused;
ALTER TABLE rewards DROP COLUMN paused_day;
UPDATE tasks SET due_at = 1 WHERE kind = 'roles';

-- A quiz has its own place in its series. One of format 1 is a series of one, whose winner is not stored.
ALTER TABLE quizzes ADD COLUMN series BIGINT NOT NULL DEFAULT 0;
ALTER TABLE quizzes ADD COLUMN number INTEGER NOT NULL DEFAULT 1;
ALTER TABLE quizzes ADD COLUMN rounds INTEGER NOT NULL DEFAULT 1;
ALTER TABLE quizzes ADD COLUMN seconds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE quizzes ADD COLUMN title TEXT NOT NULL DEFAULT '';
ALTER TABLE quizzes ADD COLUMN winner INTEGER NOT NULL DEFAULT 0;
ALTER TABLE quizzes ADD COLUMN puzzle BIGINT NOT NULL DEFAULT 0;
ALTER TABLE quizzes ADD COLUMN puzzle_set TEXT NOT NULL DEFAULT '';
ALTER TABLE quizzes ADD COLUMN starter BIGINT NOT NULL DEFAULT 0;
ALTER TABLE quizzes ADD COLUMN hosted BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE quizzes ADD COLUMN ending TEXT NOT NULL DEFAULT '';
UPDATE quizzes SET series = id, seconds = (closes_at - opened_at) / 1000 WHERE opened_at > 0;
UPDATE quizzes SET series = r.series, number = r.number, rounds = r.rounds, seconds = r.seconds, title = r.title, winner = r.winner
    FROM quiz_rounds AS r WHERE r.scope = quizzes.scope AND r.quiz = quizzes.id;
DROP TABLE quiz_rounds;
CREATE INDEX quizzes_of_series ON quizzes (scope, series, number);
CREATE INDEX quizzes_of_starter ON quizzes (scope, starter);

-- A member's place in each problem's course, in their personal scope. graduate keeps the
-- milestone of those who finished 486's course when that took no accepted solution.
CREATE TABLE bookmarks (
    scope    BIGINT  NOT NULL,
    member   BIGINT  NOT NULL,
    problem  INTEGER NOT NULL,
    lesson   INTEGER NOT NULL,
    page     INTEGER NOT NULL,
    seed     BIGINT  NOT NULL,
    picked   INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    graduate BOOLEAN NOT NULL,
    PRIMARY KEY (scope, member, problem)
);
-- A new step makes the old buttons stale, so an open question is asked afresh. Folding moves
-- from lesson 10 to lesson 11, and the end of the course to 12.
INSERT INTO bookmarks SELECT scope, member, 486,
        CASE lesson WHEN 11 THEN 12 ELSE lesson END,
        CASE WHEN lesson = 10 AND page = 8 THEN 3 WHEN lesson = 10 AND page > 2 THEN 2 ELSE page END,
        seed + 1, 0, step + 1, done = 1023
    FROM courses;

-- asked has a bit for each page that was answered, and solved for each whose first try was right.
CREATE TABLE lessons (
    scope       BIGINT  NOT NULL,
    member      BIGINT  NOT NULL,
    problem     INTEGER NOT NULL,
    lesson      INTEGER NOT NULL,
    asked       INTEGER NOT NULL,
    solved      INTEGER NOT NULL,
    finished_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, member, problem, lesson)
);
WITH bits (number, mask) AS (VALUES (1, 1), (2, 2), (3, 4), (4, 8), (5, 16), (6, 32), (7, 64), (8, 128), (9, 256), (10, 512), (11, 512))
INSERT INTO lessons SELECT scope, member, 486, number, 0, 0, EXTRACT(EPOCH FROM now()) * 1000 FROM courses JOIN bits ON (done & mask) <> 0;
DROP TABLE courses;

-- What a member's code came to, in their personal scope. The verdict and the tries stand once it is accepted.
CREATE TABLE solutions (
    scope       BIGINT  NOT NULL,
    member      BIGINT  NOT NULL,
    problem     INTEGER NOT NULL,
    verdict     TEXT    NOT NULL,
    tries       INTEGER NOT NULL,
    accepted_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, member, problem)
);

-- A page of a course, or a kind of drill at a level, that comes back in /review.
CREATE TABLE misses (
    scope   BIGINT  NOT NULL,
    member  BIGINT  NOT NULL,
    problem INTEGER NOT NULL,
    lesson  INTEGER NOT NULL,
    page    INTEGER NOT NULL,
    drill   TEXT    NOT NULL,
    level   TEXT    NOT NULL,
    id      BIGINT  NOT NULL,
    seed    BIGINT  NOT NULL,
    step    INTEGER NOT NULL,
    due_at  BIGINT  NOT NULL,
    PRIMARY KEY (scope, member, problem, lesson, page, drill, level)
);

-- lessons has a bit for each lesson of 486's course.
CREATE TABLE homework (
    scope   BIGINT  NOT NULL,
    id      BIGINT  NOT NULL,
    title   TEXT    NOT NULL,
    due_day INTEGER NOT NULL,
    lessons INTEGER NOT NULL,
    problem INTEGER NOT NULL,
    set_at  BIGINT  NOT NULL,
    PRIMARY KEY (scope, id)
);

-- Homework's own copy of its puzzles.
CREATE TABLE assigned (
    scope    BIGINT  NOT NULL,
    homework BIGINT  NOT NULL,
    place    INTEGER NOT NULL,
    puzzle   BIGINT  NOT NULL,
    title    TEXT    NOT NULL,
    numbers  TEXT    NOT NULL,
    PRIMARY KEY (scope, homework, place)
);
CREATE INDEX assigned_rows ON assigned (scope, numbers);

CREATE TABLE students (
    scope      BIGINT NOT NULL,
    homework   BIGINT NOT NULL,
    member     BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    PRIMARY KEY (scope, homework, member)
);
CREATE INDEX students_of_member ON students (scope, member);

-- A member's one try at a puzzle of homework. It has no call yet if they have only looked the row up.
CREATE TABLE marks (
    scope       BIGINT  NOT NULL,
    homework    BIGINT  NOT NULL,
    member      BIGINT  NOT NULL,
    place       INTEGER NOT NULL,
    round       BIGINT  NOT NULL,
    called      INTEGER NOT NULL,
    looked_up   BOOLEAN NOT NULL,
    answered_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, homework, member, place)
);
CREATE INDEX marks_of_member ON marks (scope, member);
