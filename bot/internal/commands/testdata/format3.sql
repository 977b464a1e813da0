CREATE FUNCTION public.predictbot_begin(format integer, scopes bigint[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
    PERFORM set_config('idle_in_transaction_session_timeout', '30s', TRUE), pg_advisory_xact_lock_shared(-486);
    IF (SELECT MAX(version_id) FROM predictbot_migrations) <> format THEN
        RAISE 'the format has changed' USING ERRCODE = 'PB078';
    END IF;
    PERFORM pg_advisory_xact_lock(scope) FROM unnest(scopes) AS scope;
END
$$;
CREATE TABLE public.actions (
    scope bigint NOT NULL,
    id bigint NOT NULL,
    moderator bigint NOT NULL,
    member bigint NOT NULL,
    summary text NOT NULL,
    acted_at bigint NOT NULL,
    phrase text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.answers (
    scope bigint NOT NULL,
    quiz bigint NOT NULL,
    member bigint NOT NULL,
    called integer NOT NULL,
    answered_at bigint NOT NULL
);
CREATE TABLE public.assigned (
    scope bigint NOT NULL,
    homework bigint NOT NULL,
    place integer NOT NULL,
    puzzle bigint NOT NULL,
    title text NOT NULL,
    numbers text NOT NULL
);
CREATE TABLE public.bookmarks (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    lesson integer NOT NULL,
    page integer NOT NULL,
    seed bigint NOT NULL,
    picked integer NOT NULL,
    step integer NOT NULL,
    graduate boolean NOT NULL
);
CREATE TABLE public.claims (
    scope bigint NOT NULL,
    id bigint NOT NULL,
    claimed_at bigint NOT NULL
);
CREATE TABLE public.dailies (
    scope bigint NOT NULL,
    day integer NOT NULL,
    number integer NOT NULL,
    numbers text NOT NULL,
    puzzle bigint NOT NULL,
    title text NOT NULL,
    closes_at bigint NOT NULL
);
CREATE TABLE public.debts (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    day integer NOT NULL,
    round bigint NOT NULL,
    points integer NOT NULL
);
CREATE TABLE public.drills (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    kind text NOT NULL,
    level text NOT NULL,
    seed bigint NOT NULL,
    cell integer NOT NULL,
    picked integer NOT NULL,
    step integer NOT NULL,
    played integer NOT NULL,
    solved integer NOT NULL
);
CREATE TABLE public.duels (
    id bigint NOT NULL,
    scope bigint NOT NULL,
    challenger bigint NOT NULL,
    opponent bigint NOT NULL,
    challenger_picks boolean NOT NULL,
    state text NOT NULL,
    day integer NOT NULL,
    rated boolean NOT NULL,
    numbers text NOT NULL,
    moves text NOT NULL,
    picked integer NOT NULL,
    winner integer NOT NULL,
    challenger_before integer NOT NULL,
    challenger_after integer NOT NULL,
    opponent_before integer NOT NULL,
    opponent_after integer NOT NULL,
    rematch bigint NOT NULL,
    deadline_at bigint NOT NULL,
    level text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.edits (
    scope bigint NOT NULL,
    batch bigint NOT NULL,
    puzzle bigint NOT NULL,
    added boolean NOT NULL,
    old_title text NOT NULL,
    old_day integer NOT NULL,
    new_title text NOT NULL,
    new_day integer NOT NULL,
    made_at bigint NOT NULL
);
CREATE TABLE public.finishers (
    scope bigint NOT NULL,
    day integer NOT NULL,
    points integer NOT NULL,
    played integer NOT NULL,
    solved integer NOT NULL
);
CREATE TABLE public.holders (
    scope bigint NOT NULL,
    role bigint NOT NULL,
    member bigint NOT NULL,
    state text NOT NULL,
    obstacle text DEFAULT ''::text NOT NULL,
    failed_at bigint DEFAULT 0 NOT NULL,
    retry_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.homework (
    scope bigint NOT NULL,
    id bigint NOT NULL,
    title text NOT NULL,
    due_day integer NOT NULL,
    lessons integer NOT NULL,
    problem integer NOT NULL,
    set_at bigint NOT NULL
);
CREATE TABLE public.lessons (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    lesson integer NOT NULL,
    asked integer NOT NULL,
    solved integer NOT NULL,
    finished_at bigint NOT NULL
);
CREATE TABLE public.lookups (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    puzzle bigint NOT NULL,
    moves boolean NOT NULL
);
CREATE TABLE public.marks (
    scope bigint NOT NULL,
    homework bigint NOT NULL,
    member bigint NOT NULL,
    place integer NOT NULL,
    round bigint NOT NULL,
    called integer NOT NULL,
    looked_up boolean NOT NULL,
    answered_at bigint NOT NULL
);
CREATE TABLE public.members (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    name text NOT NULL,
    hidden boolean NOT NULL,
    answer_streak integer NOT NULL,
    best_answer_streak integer NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL,
    streak_day integer NOT NULL,
    freezes integer NOT NULL,
    rounds_day integer NOT NULL,
    rounds_counted integer NOT NULL,
    predict_rating double precision NOT NULL,
    predict_deviation double precision NOT NULL,
    predict_volatility double precision NOT NULL,
    predict_results integer NOT NULL,
    play_rating double precision NOT NULL,
    play_deviation double precision NOT NULL,
    play_volatility double precision NOT NULL,
    play_results integer NOT NULL,
    duel_rating double precision NOT NULL,
    duel_deviation double precision NOT NULL,
    duel_volatility double precision NOT NULL,
    duel_results integer NOT NULL,
    sunday_day integer DEFAULT 0 NOT NULL,
    excused_at bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.misses (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    lesson integer NOT NULL,
    page integer NOT NULL,
    drill text NOT NULL,
    level text NOT NULL,
    id bigint NOT NULL,
    seed bigint NOT NULL,
    step integer NOT NULL,
    due_at bigint NOT NULL
);
CREATE TABLE public.owners (
    scope bigint NOT NULL,
    application bigint NOT NULL
);
CREATE TABLE public.podiums (
    scope bigint NOT NULL,
    first_day integer NOT NULL,
    member bigint NOT NULL,
    place integer NOT NULL,
    points bigint NOT NULL,
    announced boolean NOT NULL
);
CREATE TABLE public.posts (
    scope bigint NOT NULL,
    day integer NOT NULL,
    channel bigint NOT NULL,
    message bigint NOT NULL,
    role bigint NOT NULL,
    states_rules boolean NOT NULL,
    names_week boolean NOT NULL,
    server_streak integer NOT NULL,
    stale boolean NOT NULL,
    edited_at bigint NOT NULL
);
CREATE TABLE public.predictbot_migrations (
    id integer NOT NULL,
    version_id bigint NOT NULL,
    is_applied boolean NOT NULL,
    tstamp timestamp without time zone DEFAULT now() NOT NULL
);
ALTER TABLE public.predictbot_migrations ALTER COLUMN id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME public.predictbot_migrations_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);
CREATE TABLE public.puzzles (
    scope bigint NOT NULL,
    id bigint NOT NULL,
    numbers text NOT NULL,
    title text NOT NULL,
    folded text NOT NULL,
    day integer NOT NULL
);
CREATE TABLE public.quizzes (
    id bigint NOT NULL,
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    message bigint NOT NULL,
    token text NOT NULL,
    level text NOT NULL,
    numbers text NOT NULL,
    closed boolean NOT NULL,
    successor bigint NOT NULL,
    opened_at bigint NOT NULL,
    closes_at bigint NOT NULL,
    series bigint DEFAULT 0 NOT NULL,
    number integer DEFAULT 1 NOT NULL,
    rounds integer DEFAULT 1 NOT NULL,
    seconds integer DEFAULT 0 NOT NULL,
    title text DEFAULT ''::text NOT NULL,
    winner integer DEFAULT 0 NOT NULL,
    puzzle bigint DEFAULT 0 NOT NULL,
    puzzle_set text DEFAULT ''::text NOT NULL,
    starter bigint DEFAULT 0 NOT NULL,
    hosted boolean DEFAULT false NOT NULL,
    ending text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.reminders (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    dm_channel bigint NOT NULL,
    channel bigint NOT NULL,
    minute integer NOT NULL,
    zone text NOT NULL,
    stopped text NOT NULL,
    set_day integer NOT NULL,
    sent_day integer NOT NULL,
    language text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.rests (
    scope bigint NOT NULL,
    first_day integer NOT NULL,
    last_day integer NOT NULL,
    weekdays integer NOT NULL
);
CREATE TABLE public.reviews (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    mode text NOT NULL,
    numbers text NOT NULL,
    step integer NOT NULL,
    due_at bigint NOT NULL
);
CREATE TABLE public.rewards (
    scope bigint NOT NULL,
    role bigint NOT NULL,
    streak_days integer NOT NULL
);
CREATE TABLE public.rounds (
    id bigint NOT NULL,
    scope bigint NOT NULL,
    member bigint NOT NULL,
    mode text NOT NULL,
    source text NOT NULL,
    level text NOT NULL,
    level_chosen boolean NOT NULL,
    puzzle bigint NOT NULL,
    title text NOT NULL,
    day integer NOT NULL,
    numbers text NOT NULL,
    started_at bigint NOT NULL,
    called integer NOT NULL,
    side integer NOT NULL,
    moves text NOT NULL,
    hints integer NOT NULL,
    hinted_move integer NOT NULL,
    spoiled boolean NOT NULL,
    solved boolean NOT NULL,
    shared boolean NOT NULL,
    successor bigint NOT NULL,
    points integer NOT NULL,
    rating_before integer NOT NULL,
    rating_after integer NOT NULL,
    streak integer NOT NULL,
    freezes_spent integer NOT NULL,
    freeze_earned boolean NOT NULL,
    finished_at bigint NOT NULL,
    theme text DEFAULT ''::text NOT NULL,
    replayed integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.runs (
    scope bigint NOT NULL,
    process bigint NOT NULL,
    shard integer NOT NULL,
    shards integer NOT NULL,
    stopped boolean NOT NULL,
    alive_at bigint NOT NULL
);
CREATE TABLE public.rushes (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    first_round bigint NOT NULL,
    previous_round bigint NOT NULL,
    round bigint NOT NULL,
    score integer NOT NULL,
    misses integer NOT NULL,
    best_before integer NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.schedules (
    scope bigint NOT NULL,
    channel bigint NOT NULL,
    minute integer NOT NULL,
    role bigint NOT NULL,
    posting boolean NOT NULL,
    paused text NOT NULL,
    posted_day integer NOT NULL
);
CREATE TABLE public.scores (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    board text NOT NULL,
    score bigint NOT NULL,
    until_day integer NOT NULL,
    hidden boolean NOT NULL
);
CREATE TABLE public.servers (
    scope bigint NOT NULL,
    zone text NOT NULL,
    floor_day integer NOT NULL,
    private boolean NOT NULL,
    moderator_role bigint NOT NULL,
    last_puzzle bigint NOT NULL,
    streak integer NOT NULL,
    streak_day integer NOT NULL,
    left_at bigint NOT NULL,
    language text DEFAULT ''::text NOT NULL,
    locale text DEFAULT ''::text NOT NULL
);
CREATE TABLE public.solutions (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    verdict text NOT NULL,
    tries integer NOT NULL,
    accepted_at bigint NOT NULL
);
CREATE TABLE public.students (
    scope bigint NOT NULL,
    homework bigint NOT NULL,
    member bigint NOT NULL,
    started_at bigint NOT NULL
);
CREATE TABLE public.studies (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    id bigint NOT NULL,
    numbers text NOT NULL,
    asked_at bigint NOT NULL
);
CREATE TABLE public.tasks (
    scope bigint NOT NULL,
    kind text NOT NULL,
    subject bigint NOT NULL,
    due_at bigint NOT NULL,
    tried_at bigint NOT NULL,
    free_at bigint NOT NULL
);
INSERT INTO public.actions VALUES (1099511627776, 2119787824021504000, 103, 0, 'Changed the settings: Channel from none to <#5>; Time zone from UTC to Europe/Lisbon; Posting from off to on; Rest days from none to Saturday, Sunday; Language from en to pt', 1925467201000, '{"format":"Changed the settings: %v","args":[{"format":"%v; %v; %v; %v; %v","args":[{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Channel"},{"context":"a setting","format":"none"},{"format":"%s","args":[{"text":"\u003c#5\u003e"}]}]},{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Time zone"},{"format":"%s","args":[{"text":"UTC"}]},{"format":"%s","args":[{"text":"Europe/Lisbon"}]}]},{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Posting"},{"context":"a setting","format":"off"},{"context":"a setting","format":"on"}]},{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Rest days"},{"format":"%v","args":[{"context":"a setting","format":"none"}]},{"format":"%v","args":[{"format":"%v, %v","args":[{"format":"Saturday"},{"format":"Sunday"}]}]}]},{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Language"},{"format":"%s","args":[{"text":"en"}]},{"format":"%s","args":[{"text":"pt"}]}]}]}]}');
INSERT INTO public.actions VALUES (1099511627776, 2119787828215808000, 103, 0, 'Made rest days of 2031-01-14 to 2031-01-14', 1925467202000, '{"format":"Made rest days of %v to %v","args":[{"text":"2031-01-14"},{"text":"2031-01-14"}]}');
INSERT INTO public.actions VALUES (1099511627776, 2119787832410112000, 103, 0, 'Made <@&77> the reward for first place last week', 1925467203000, '{"format":"Made \u003c@\u0026%v\u003e the reward for %v","args":[{"text":"77"},{"format":"first place last week"}]}');
INSERT INTO public.actions VALUES (1099511627776, 2122324572635136000, 103, 0, 'Imported puzzles: 4 added', 1926072009000, '{"format":"Imported puzzles: %v","args":[{"format":"%v","args":[{"format":"%v","args":[{"format":"%d added","plural":"%d added","count":4,"args":[{"number":4}]}]}]}]}');
INSERT INTO public.actions VALUES (1099511627776, 2122324631355392000, 103, 0, 'Set the homework “Week”, due 2031-01-17', 1926072023000, '{"format":"Set the homework “%s”, due %v","args":[{"text":"Week"},{"text":"2031-01-17"}]}');
INSERT INTO public.answers VALUES (1099511627776, 2122324828487680000, 102, 2, 1926072071000);
INSERT INTO public.assigned VALUES (1099511627776, 2122324631355392000, 0, 1, 'Week 1', '[2, 4, 55, 6, 8]');
INSERT INTO public.assigned VALUES (1099511627776, 2122324631355392000, 1, 2, 'Week 2', '[3, 9, 1, 2, 7]');
INSERT INTO public.bookmarks VALUES (101, 101, 486, 1, 6, 177849251808043, 0, 27, false);
INSERT INTO public.bookmarks VALUES (102, 102, 486, 1, 0, 83436664066685, 0, 1, false);
INSERT INTO public.bookmarks VALUES (102, 102, 1140, 1, 0, 21302403348378, 0, 1, false);
INSERT INTO public.claims VALUES (-1, 1, 1925467200000);
INSERT INTO public.dailies VALUES (1099511627776, 22285, 1, '[3, 2, 3, 8, 8, 9, 4]', 0, '', 1925514000000);
INSERT INTO public.dailies VALUES (1099511627776, 22292, 2, '[5, 4, 1, 4, 9, 5, 5]', 0, '', 1926118800000);
INSERT INTO public.debts VALUES (1099511627776, 101, 22292, 2122324601995264000, 2);
INSERT INTO public.drills VALUES (1099511627776, 101, 'code', 'easy', 37000364682872, 0, 1, 2, 1, 0);
INSERT INTO public.duels VALUES (2122324614578176000, 1099511627776, 101, 102, false, 'picking', 22292, true, '[8, 12, 3, 4, 8, 6, 4]', '', 0, 0, 0, 0, 0, 0, 0, 1926072200000, '');
INSERT INTO public.edits VALUES (1099511627776, 2122324572635136000, 1, true, '', 0, 'Week 1', 0, 1926072009000);
INSERT INTO public.edits VALUES (1099511627776, 2122324572635136000, 2, true, '', 0, 'Week 2', 0, 1926072009000);
INSERT INTO public.edits VALUES (1099511627776, 2122324572635136000, 3, true, '', 0, 'Café', 0, 1926072009000);
INSERT INTO public.edits VALUES (1099511627776, 2122324572635136000, 4, true, '', 0, 'Café 2', 0, 1926072009000);
INSERT INTO public.finishers VALUES (1099511627776, 22285, 30, 1, 1);
INSERT INTO public.finishers VALUES (1099511627776, 22292, 30, 1, 1);
INSERT INTO public.holders VALUES (1099511627776, 77, 101, 'given', '', 0, 0);
INSERT INTO public.homework VALUES (1099511627776, 2122324631355392000, 'Week', 22296, 1, 1406, 1926072023000);
INSERT INTO public.lessons VALUES (101, 101, 486, 1, 63, 55, 1926072064000);
INSERT INTO public.lookups VALUES (1099511627776, 102, 1, true);
INSERT INTO public.marks VALUES (1099511627776, 2122324631355392000, 101, 0, 2122324811710464000, 2, false, 1926072066000);
INSERT INTO public.marks VALUES (1099511627776, 2122324631355392000, 102, 0, 0, 0, true, 0);
INSERT INTO public.members VALUES (101, 101, 'Ada', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0);
INSERT INTO public.members VALUES (102, 102, 'Bob', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0);
INSERT INTO public.members VALUES (1099511627776, 101, 'Ada', false, 0, 0, 1, 1, 22292, 0, 22292, 1, 1400, 328.3477886218426, 0.06000182408641805, 1, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0);
INSERT INTO public.members VALUES (1099511627776, 102, 'Bob', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0);
INSERT INTO public.members VALUES (1099511627776, 103, 'Mod', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0);
INSERT INTO public.misses VALUES (101, 101, 486, 1, 3, '', '', 2122324752990208000, 47780983306844, 0, 1926072052000);
INSERT INTO public.misses VALUES (1099511627776, 101, 0, 0, 0, 'code', 'easy', 2122324627161088000, 140901103884626, 0, 1926072022000);
INSERT INTO public.owners VALUES (-1, 486);
INSERT INTO public.podiums VALUES (1099511627776, 22285, 101, 1, 30, true);
INSERT INTO public.posts VALUES (1099511627776, 22292, 5, 1, 0, true, true, 0, false, 1926072132000);
INSERT INTO public.predictbot_migrations VALUES (1, 0, true, '2026-12-29 22:20:15.559051');
INSERT INTO public.predictbot_migrations VALUES (2, 1, true, '2026-12-29 22:20:15.56286');
INSERT INTO public.predictbot_migrations VALUES (3, 2, true, '2026-12-29 22:20:15.600881');
INSERT INTO public.predictbot_migrations VALUES (4, 3, true, '2026-12-29 22:20:15.663127');
INSERT INTO public.puzzles VALUES (1099511627776, 1, '[2, 4, 55, 6, 8]', 'Week 1', 'week 1', 0);
INSERT INTO public.puzzles VALUES (1099511627776, 2, '[3, 9, 1, 2, 7]', 'Week 2', 'week 2', 0);
INSERT INTO public.puzzles VALUES (1099511627776, 3, '[1, 5, 2]', 'Café', 'cafe', 0);
INSERT INTO public.puzzles VALUES (1099511627776, 4, '[0, 0, 7, 6, 5, 6, 1]', 'Café 2', 'cafe 2', 0);
INSERT INTO public.quizzes VALUES (2122324828487680000, 1099511627776, 5, 2122324828487680000, 'token', 'medium', '[1, 5, 2]', false, 0, 1926072070000, 1926072670000, 2122324828487680000, 1, 2, 45, 'Café', 2, 3, 'Cafe', 103, true, '');
INSERT INTO public.reminders VALUES (1099511627776, 101, 101, 5, 1140, '', '', 22292, 0, 'en');
INSERT INTO public.rests VALUES (1099511627776, 22285, 2147483647, 65);
INSERT INTO public.rests VALUES (1099511627776, 22293, 22293, 127);
INSERT INTO public.reviews VALUES (1099511627776, 101, 'predict', '[4, 7, 9, 2, 4]', 0, 1926072017000);
INSERT INTO public.rewards VALUES (1099511627776, 77, 0);
INSERT INTO public.rounds VALUES (2119787836604416000, 1099511627776, 101, 'daily', 'daily', '', false, 0, '', 22285, '[3, 2, 3, 8, 8, 9, 4]', 1925467204000, 2, 2, 'LLRRRRL', 0, 0, false, true, false, 0, 30, 0, 0, 1, 0, false, 1925467208000, '', 0);
INSERT INTO public.rounds VALUES (2122324576829440000, 1099511627776, 101, 'daily', 'daily', '', false, 0, '', 22292, '[5, 4, 1, 4, 9, 5, 5]', 1926072010000, 1, 1, 'LRLLRRL', 0, 0, false, true, false, 0, 30, 0, 0, 1, 0, false, 1926072014000, '', 0);
INSERT INTO public.rounds VALUES (2122324601995264000, 1099511627776, 101, 'predict', 'rated', 'medium', false, 0, '', 0, '[4, 7, 9, 2, 4]', 1926072016000, 2, 0, '', 0, 0, false, false, false, 0, 0, 1500, 1400, 0, 0, false, 1926072017000, '', 0);
INSERT INTO public.rounds VALUES (2122324610383872000, 1099511627776, 102, 'predict', 'rush', '', false, 0, '', 0, '[1, 7, 2]', 1926072018000, 0, 0, '', 0, 0, false, false, false, 0, 0, 0, 0, 0, 0, false, 0, '', 0);
INSERT INTO public.rounds VALUES (2122324811710464000, 1099511627776, 101, 'predict', 'homework', '', false, 1, 'Week 1', 0, '[2, 4, 55, 6, 8]', 1926072066000, 2, 0, '', 0, 0, false, true, false, 0, 0, 0, 0, 0, 0, false, 1926072066000, '', 0);
INSERT INTO public.rounds VALUES (2122324832681984000, 1099511627776, 102, 'predict', 'quiz', '', false, 3, 'Café', 0, '[1, 5, 2]', 1926072071000, 2, 0, '', 0, 0, false, true, false, 0, 0, 0, 0, 0, 0, false, 1926072071000, '', 0);
INSERT INTO public.runs VALUES (-1, 8757624160447767656, 0, 1, false, 1925467200000);
INSERT INTO public.rushes VALUES (1099511627776, 102, 2122324610383872000, 0, 2122324610383872000, 0, 0, 0, 1926072198000);
INSERT INTO public.schedules VALUES (1099511627776, 5, 540, 0, true, '', 22292);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies', 60, 0, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies day 2031-01-06', 30, 22285, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies day 2031-01-13', 30, 22292, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies month 2031-01-01', 60, 22341, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies week 2031-01-06', 30, 22298, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies week 2031-01-13', 30, 22305, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'day 2031-01-06', 30, 22285, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'day 2031-01-13', 30, 22292, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'month 2031-01-01', 60, 22341, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'points', 60, 0, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'streak', 1, 22294, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'week 2031-01-06', 30, 22298, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'week 2031-01-13', 30, 22305, false);
INSERT INTO public.servers VALUES (1099511627776, 'Europe/Lisbon', 0, false, 0, 4, 1, 22292, 0, 'pt', '');
INSERT INTO public.solutions VALUES (101, 101, 1406, 'accepted', 1, 1926072069000);
INSERT INTO public.students VALUES (1099511627776, 2122324631355392000, 101, 1926072024000);
INSERT INTO public.students VALUES (1099511627776, 2122324631355392000, 102, 1926072068000);
INSERT INTO public.studies VALUES (1099511627776, 102, 2122324824293376000, '[2, 4, 55, 6, 8]', 1926072069000);
INSERT INTO public.tasks VALUES (1099511627776, 'post', 0, 1926147600000, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'quiz', 2122324828487680000, 1926072671000, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'reminder', 101, 1926097200000, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'roles', 0, 1926118800000, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'week', 22292, 1926637200000, 0, 0);
SELECT pg_catalog.setval('public.predictbot_migrations_id_seq', 4, true);
ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (scope, id);
ALTER TABLE ONLY public.answers
    ADD CONSTRAINT answers_pkey PRIMARY KEY (scope, quiz, member);
ALTER TABLE ONLY public.assigned
    ADD CONSTRAINT assigned_pkey PRIMARY KEY (scope, homework, place);
ALTER TABLE ONLY public.bookmarks
    ADD CONSTRAINT bookmarks_pkey PRIMARY KEY (scope, member, problem);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (scope, id);
ALTER TABLE ONLY public.dailies
    ADD CONSTRAINT dailies_pkey PRIMARY KEY (scope, day);
ALTER TABLE ONLY public.debts
    ADD CONSTRAINT debts_pkey PRIMARY KEY (scope, member, day, round);
ALTER TABLE ONLY public.drills
    ADD CONSTRAINT drills_pkey PRIMARY KEY (scope, member, kind);
ALTER TABLE ONLY public.duels
    ADD CONSTRAINT duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.edits
    ADD CONSTRAINT edits_pkey PRIMARY KEY (scope, batch, puzzle);
ALTER TABLE ONLY public.finishers
    ADD CONSTRAINT finishers_pkey PRIMARY KEY (scope, day, points);
ALTER TABLE ONLY public.holders
    ADD CONSTRAINT holders_pkey PRIMARY KEY (scope, role, member);
ALTER TABLE ONLY public.homework
    ADD CONSTRAINT homework_pkey PRIMARY KEY (scope, id);
ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (scope, member, problem, lesson);
ALTER TABLE ONLY public.lookups
    ADD CONSTRAINT lookups_pkey PRIMARY KEY (scope, member, puzzle);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (scope, homework, member, place);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (scope, member);
ALTER TABLE ONLY public.misses
    ADD CONSTRAINT misses_pkey PRIMARY KEY (scope, member, problem, lesson, page, drill, level);
ALTER TABLE ONLY public.owners
    ADD CONSTRAINT owners_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.podiums
    ADD CONSTRAINT podiums_pkey PRIMARY KEY (scope, first_day, member);
ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (scope, day);
ALTER TABLE ONLY public.predictbot_migrations
    ADD CONSTRAINT predictbot_migrations_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.puzzles
    ADD CONSTRAINT puzzles_pkey PRIMARY KEY (scope, id);
ALTER TABLE ONLY public.quizzes
    ADD CONSTRAINT quizzes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reminders
    ADD CONSTRAINT reminders_pkey PRIMARY KEY (scope, member);
ALTER TABLE ONLY public.rests
    ADD CONSTRAINT rests_pkey PRIMARY KEY (scope, first_day, weekdays);
ALTER TABLE ONLY public.reviews
    ADD CONSTRAINT reviews_pkey PRIMARY KEY (scope, member, mode, numbers);
ALTER TABLE ONLY public.rewards
    ADD CONSTRAINT rewards_pkey PRIMARY KEY (scope, role);
ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (scope, process, shard);
ALTER TABLE ONLY public.rushes
    ADD CONSTRAINT rushes_pkey PRIMARY KEY (scope, member);
ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.scores
    ADD CONSTRAINT scores_pkey PRIMARY KEY (scope, member, board);
ALTER TABLE ONLY public.servers
    ADD CONSTRAINT servers_pkey PRIMARY KEY (scope);
ALTER TABLE ONLY public.solutions
    ADD CONSTRAINT solutions_pkey PRIMARY KEY (scope, member, problem);
ALTER TABLE ONLY public.students
    ADD CONSTRAINT students_pkey PRIMARY KEY (scope, homework, member);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT studies_pkey PRIMARY KEY (scope, member, id);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (scope, kind, subject);
CREATE INDEX actions_of_moderator ON public.actions USING btree (scope, moderator);
CREATE INDEX actions_on_member ON public.actions USING btree (scope, member);
CREATE INDEX answers_of_member ON public.answers USING btree (scope, member);
CREATE INDEX assigned_rows ON public.assigned USING btree (scope, numbers);
CREATE INDEX dailies_closing ON public.dailies USING btree (scope, closes_at);
CREATE INDEX duels_of_challenger ON public.duels USING btree (scope, challenger, day);
CREATE INDEX duels_of_day ON public.duels USING btree (scope, day);
CREATE INDEX duels_of_opponent ON public.duels USING btree (scope, opponent, day);
CREATE INDEX duels_running ON public.duels USING btree (scope, deadline_at) WHERE (state = ANY (ARRAY['picking'::text, 'playing'::text]));
CREATE INDEX duels_unfinished ON public.duels USING btree (scope) WHERE (state = ANY (ARRAY['challenged'::text, 'picking'::text, 'playing'::text]));
CREATE INDEX holders_everywhere ON public.holders USING btree (member);
CREATE INDEX marks_of_member ON public.marks USING btree (scope, member);
CREATE INDEX members_everywhere ON public.members USING btree (member);
CREATE INDEX podiums_of_member ON public.podiums USING btree (scope, member, place);
CREATE UNIQUE INDEX puzzles_one_per_day ON public.puzzles USING btree (scope, day) WHERE (day > 0);
CREATE UNIQUE INDEX puzzles_one_per_row ON public.puzzles USING btree (scope, numbers);
CREATE INDEX quizzes_closing ON public.quizzes USING btree (scope, closes_at);
CREATE INDEX quizzes_of_message ON public.quizzes USING btree (scope, message, opened_at);
CREATE INDEX quizzes_of_series ON public.quizzes USING btree (scope, series, number);
CREATE INDEX quizzes_of_starter ON public.quizzes USING btree (scope, starter);
CREATE INDEX reviews_due ON public.reviews USING btree (scope, member, due_at, mode);
CREATE INDEX rounds_finished ON public.rounds USING btree (scope, finished_at) WHERE (finished_at > 0);
CREATE INDEX rounds_followed ON public.rounds USING btree (scope, member, source, mode, id) WHERE (successor <> 0);
CREATE INDEX rounds_of_day ON public.rounds USING btree (scope, day) WHERE (day > 0);
CREATE INDEX rounds_of_member ON public.rounds USING btree (scope, member, id);
CREATE INDEX rounds_of_puzzle ON public.rounds USING btree (scope, puzzle, member) WHERE (puzzle > 0);
CREATE UNIQUE INDEX rounds_one_daily ON public.rounds USING btree (scope, member, day) WHERE (day > 0);
CREATE UNIQUE INDEX rounds_one_open ON public.rounds USING btree (scope, member, mode) WHERE ((source = 'rated'::text) AND (finished_at = 0));
CREATE INDEX rounds_open_on_puzzles ON public.rounds USING btree (scope, member) WHERE ((puzzle > 0) AND (finished_at = 0));
CREATE INDEX rounds_unrated_open ON public.rounds USING btree (scope, started_at) WHERE ((source <> 'rated'::text) AND (day = 0) AND (finished_at = 0));
CREATE INDEX scores_ranked ON public.scores USING btree (scope, board, hidden, score DESC, member, until_day);
CREATE INDEX students_of_member ON public.students USING btree (scope, member);
CREATE INDEX tasks_due ON public.tasks USING btree (kind, due_at);
CREATE INDEX tasks_of_subject ON public.tasks USING btree (subject);
