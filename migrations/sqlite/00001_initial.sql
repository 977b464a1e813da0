-- Every table has a scope: a server's ID or, for personal play, the member's.
-- No column is NULL; 0 or '' means none. A column named *_at is in Unix
-- milliseconds, and day or *_day counts days from 1 January 1970.

-- +goose Up
CREATE TABLE servers (
    scope          INTEGER PRIMARY KEY,
    zone           TEXT    NOT NULL,
    floor_day      INTEGER NOT NULL,
    excused        TEXT    NOT NULL,
    private        BOOLEAN NOT NULL,
    moderator_role BIGINT  NOT NULL,
    last_puzzle    BIGINT  NOT NULL,
    streak         INTEGER NOT NULL,
    streak_day     INTEGER NOT NULL,
    left_at        BIGINT  NOT NULL
);

CREATE TABLE schedules (
    scope      INTEGER PRIMARY KEY,
    channel    BIGINT  NOT NULL,
    minute     INTEGER NOT NULL,
    role       BIGINT  NOT NULL,
    posting    BOOLEAN NOT NULL,
    paused     TEXT    NOT NULL,
    posted_day INTEGER NOT NULL,
    due_at     BIGINT  NOT NULL,
    tried_at   BIGINT  NOT NULL
);
CREATE INDEX schedules_due ON schedules (due_at) WHERE due_at > 0;

CREATE TABLE members (
    scope              BIGINT  NOT NULL,
    member             BIGINT  NOT NULL,
    name               TEXT    NOT NULL,
    hidden             BOOLEAN NOT NULL,
    answer_streak      INTEGER NOT NULL,
    best_answer_streak INTEGER NOT NULL,
    streak             INTEGER NOT NULL,
    best_streak        INTEGER NOT NULL,
    streak_day         INTEGER NOT NULL,
    freezes            INTEGER NOT NULL,
    rounds_day         INTEGER NOT NULL,
    rounds_counted     INTEGER NOT NULL,
    predict_rating     REAL    NOT NULL,
    predict_deviation  REAL    NOT NULL,
    predict_volatility REAL    NOT NULL,
    predict_results    INTEGER NOT NULL,
    play_rating        REAL    NOT NULL,
    play_deviation     REAL    NOT NULL,
    play_volatility    REAL    NOT NULL,
    play_results       INTEGER NOT NULL,
    duel_rating        REAL    NOT NULL,
    duel_deviation     REAL    NOT NULL,
    duel_volatility    REAL    NOT NULL,
    duel_results       INTEGER NOT NULL,
    PRIMARY KEY (scope, member)
) WITHOUT ROWID;
CREATE INDEX members_everywhere ON members (member);

CREATE TABLE scores (
    scope     BIGINT  NOT NULL,
    member    BIGINT  NOT NULL,
    board     TEXT    NOT NULL,
    score     BIGINT  NOT NULL,
    until_day INTEGER NOT NULL,
    hidden    BOOLEAN NOT NULL,
    PRIMARY KEY (scope, member, board)
) WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (scope, board, hidden, score DESC, member, until_day);

CREATE TABLE rounds (
    id            INTEGER PRIMARY KEY,
    scope         BIGINT  NOT NULL,
    member        BIGINT  NOT NULL,
    mode          TEXT    NOT NULL,
    source        TEXT    NOT NULL,
    level         TEXT    NOT NULL,
    level_chosen  BOOLEAN NOT NULL,
    puzzle        BIGINT  NOT NULL,
    title         TEXT    NOT NULL,
    day           INTEGER NOT NULL,
    numbers       TEXT    NOT NULL,
    started_at    BIGINT  NOT NULL,
    called        INTEGER NOT NULL,
    side          INTEGER NOT NULL,
    moves         TEXT    NOT NULL,
    hints         INTEGER NOT NULL,
    hinted_move   INTEGER NOT NULL,
    spoiled       BOOLEAN NOT NULL,
    solved        BOOLEAN NOT NULL,
    shared        BOOLEAN NOT NULL,
    successor     BIGINT  NOT NULL,
    points        INTEGER NOT NULL,
    rating_before INTEGER NOT NULL,
    rating_after  INTEGER NOT NULL,
    streak        INTEGER NOT NULL,
    freezes_spent INTEGER NOT NULL,
    freeze_earned BOOLEAN NOT NULL,
    finished_at   BIGINT  NOT NULL
);
CREATE INDEX rounds_of_member ON rounds (scope, member, id);
CREATE UNIQUE INDEX rounds_one_open ON rounds (scope, member, mode) WHERE source = 'rated' AND finished_at = 0;
CREATE UNIQUE INDEX rounds_one_daily ON rounds (scope, member, day) WHERE day > 0;
CREATE INDEX rounds_of_day ON rounds (scope, day) WHERE day > 0;
CREATE INDEX rounds_of_puzzle ON rounds (scope, puzzle) WHERE puzzle > 0;
CREATE INDEX rounds_unrated_open ON rounds (scope, started_at) WHERE source <> 'rated' AND day = 0 AND finished_at = 0;

CREATE TABLE reviews (
    scope   BIGINT  NOT NULL,
    member  BIGINT  NOT NULL,
    mode    TEXT    NOT NULL,
    numbers TEXT    NOT NULL,
    step    INTEGER NOT NULL,
    due_at  BIGINT  NOT NULL,
    PRIMARY KEY (scope, member, mode, numbers)
) WITHOUT ROWID;

CREATE TABLE dailies (
    scope     BIGINT  NOT NULL,
    day       INTEGER NOT NULL,
    number    INTEGER NOT NULL,
    numbers   TEXT    NOT NULL,
    puzzle    BIGINT  NOT NULL,
    title     TEXT    NOT NULL,
    closes_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, day)
) WITHOUT ROWID;

CREATE TABLE puzzles (
    scope   BIGINT  NOT NULL,
    id      BIGINT  NOT NULL,
    numbers TEXT    NOT NULL,
    title   TEXT    NOT NULL,
    folded  TEXT    NOT NULL,
    day     INTEGER NOT NULL,
    PRIMARY KEY (scope, id)
) WITHOUT ROWID;
CREATE UNIQUE INDEX puzzles_one_per_row ON puzzles (scope, numbers);
CREATE UNIQUE INDEX puzzles_one_per_day ON puzzles (scope, day) WHERE day > 0;

CREATE TABLE duels (
    id                INTEGER PRIMARY KEY,
    scope             BIGINT  NOT NULL,
    challenger        BIGINT  NOT NULL,
    opponent          BIGINT  NOT NULL,
    challenger_picks  BOOLEAN NOT NULL,
    state             TEXT    NOT NULL,
    day               INTEGER NOT NULL,
    rated             BOOLEAN NOT NULL,
    numbers           TEXT    NOT NULL,
    moves             TEXT    NOT NULL,
    picked            INTEGER NOT NULL,
    winner            INTEGER NOT NULL,
    challenger_before INTEGER NOT NULL,
    challenger_after  INTEGER NOT NULL,
    opponent_before   INTEGER NOT NULL,
    opponent_after    INTEGER NOT NULL,
    rematch           BIGINT  NOT NULL,
    deadline_at       BIGINT  NOT NULL
);
CREATE INDEX duels_of_day ON duels (scope, day);
CREATE INDEX duels_unfinished ON duels (scope) WHERE state IN ('challenged', 'picking', 'playing');

CREATE TABLE quizzes (
    id        INTEGER PRIMARY KEY,
    scope     BIGINT  NOT NULL,
    channel   BIGINT  NOT NULL,
    message   BIGINT  NOT NULL,
    token     TEXT    NOT NULL,
    level     TEXT    NOT NULL,
    numbers   TEXT    NOT NULL,
    closed    BOOLEAN NOT NULL,
    successor BIGINT  NOT NULL,
    opened_at BIGINT  NOT NULL,
    closes_at BIGINT  NOT NULL,
    due_at    BIGINT  NOT NULL
);
CREATE INDEX quizzes_closing ON quizzes (scope, closes_at);
CREATE INDEX quizzes_due ON quizzes (due_at) WHERE due_at > 0;

CREATE TABLE answers (
    scope       BIGINT  NOT NULL,
    quiz        BIGINT  NOT NULL,
    member      BIGINT  NOT NULL,
    called      INTEGER NOT NULL,
    answered_at BIGINT  NOT NULL,
    PRIMARY KEY (scope, quiz, member)
) WITHOUT ROWID;
