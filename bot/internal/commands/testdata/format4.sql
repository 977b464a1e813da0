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
    due_at bigint NOT NULL,
    lessons integer NOT NULL,
    problem integer NOT NULL,
    set_at bigint NOT NULL,
    last_due_at bigint DEFAULT 0 NOT NULL,
    class bigint DEFAULT 0 NOT NULL,
    random_rows integer DEFAULT 0 NOT NULL,
    level text DEFAULT ''::text NOT NULL,
    channel bigint DEFAULT 0 NOT NULL,
    message bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.lesson_runs (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    lesson integer NOT NULL,
    started_at bigint NOT NULL,
    asked integer NOT NULL,
    solved integer NOT NULL,
    finished_at bigint NOT NULL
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
CREATE TABLE public.marks (
    scope bigint NOT NULL,
    homework bigint NOT NULL,
    member bigint NOT NULL,
    place integer NOT NULL,
    round bigint NOT NULL,
    called integer NOT NULL,
    looked_up boolean NOT NULL,
    answered_at bigint NOT NULL,
    shown_at bigint DEFAULT 0 NOT NULL,
    numbers text DEFAULT '[]'::text NOT NULL,
    solved boolean DEFAULT false NOT NULL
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
    excused_at bigint DEFAULT 0 NOT NULL,
    username text DEFAULT ''::text NOT NULL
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
CREATE TABLE public.outages (
    scope bigint NOT NULL,
    first_day integer NOT NULL,
    last_day integer NOT NULL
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
    server_streak integer NOT NULL,
    stale boolean NOT NULL,
    editable_at bigint NOT NULL,
    week_day integer DEFAULT 0 NOT NULL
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
    ending text DEFAULT ''::text NOT NULL,
    by_moderator boolean DEFAULT false NOT NULL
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
    posted_day integer NOT NULL,
    failure text DEFAULT ''::text NOT NULL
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
    locale text DEFAULT ''::text NOT NULL,
    welcomed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.solutions (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    verdict text NOT NULL,
    tries integer NOT NULL,
    accepted_at bigint NOT NULL,
    judged boolean DEFAULT false NOT NULL
);
CREATE TABLE public.students (
    scope bigint NOT NULL,
    homework bigint NOT NULL,
    member bigint NOT NULL,
    started_at bigint NOT NULL,
    due_at bigint DEFAULT 0 NOT NULL,
    restarted boolean DEFAULT false NOT NULL,
    preview boolean DEFAULT false NOT NULL,
    has_role boolean DEFAULT false NOT NULL
);
CREATE TABLE public.studies (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    id bigint NOT NULL,
    numbers text NOT NULL,
    asked_at bigint NOT NULL
);
CREATE TABLE public.submissions (
    scope bigint NOT NULL,
    member bigint NOT NULL,
    problem integer NOT NULL,
    homework bigint NOT NULL,
    language text NOT NULL,
    code text NOT NULL,
    verdict text NOT NULL,
    submitted_at bigint NOT NULL
);
CREATE TABLE public.tasks (
    scope bigint NOT NULL,
    kind text NOT NULL,
    subject bigint NOT NULL,
    due_at bigint NOT NULL,
    tried_at bigint NOT NULL,
    free_at bigint NOT NULL,
    wakes integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.uptimes (
    scope bigint NOT NULL,
    shard integer NOT NULL,
    shards integer NOT NULL,
    from_at bigint NOT NULL,
    to_at bigint NOT NULL
);
INSERT INTO public.actions VALUES (1099511627776, 2119787824021504000, 103, 0, 'Changed the settings: Channel from none to <#5>; Time zone from UTC to Europe/Berlin; Posting from off to on', 1925467201000, '{"format":"Changed the settings: %v","args":[{"format":"%v; %v; %v","args":[{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Channel"},{"context":"a setting","format":"none"},{"format":"%s","args":[{"text":"\u003c#5\u003e"}]}]},{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Time zone"},{"format":"%s","args":[{"text":"UTC"}]},{"format":"%s","args":[{"text":"Europe/Berlin"}]}]},{"context":"a setting''s change","format":"%v from %v to %v","args":[{"format":"Posting"},{"context":"a setting","format":"off"},{"context":"a setting","format":"on"}]}]}]}');
INSERT INTO public.actions VALUES (1099511627776, 2120512624918528000, 103, 0, 'Set the homework “Rows”, due 2031-01-12 17:00 Europe/Berlin', 1925640007000, '{"format":"Set the homework “%s”, due %v","args":[{"text":"Rows"},{"text":"2031-01-12 17:00 Europe/Berlin"}]}');
INSERT INTO public.actions VALUES (1099511627776, 2120512629112832000, 103, 0, 'Set the homework “Code”, due 2031-01-20 23:59 Europe/Berlin', 1925640008000, '{"format":"Set the homework “%s”, due %v","args":[{"text":"Code"},{"text":"2031-01-20 23:59 Europe/Berlin"}]}');
INSERT INTO public.actions VALUES (1099511627776, 2120512633307136000, 103, 0, 'Set the homework “Lesson”, due 2031-01-20 23:59 Europe/Berlin', 1925640009000, '{"format":"Set the homework “%s”, due %v","args":[{"text":"Lesson"},{"text":"2031-01-20 23:59 Europe/Berlin"}]}');
INSERT INTO public.actions VALUES (1099511627776, 2120512658472960000, 103, 102, 'Moved a member''s deadline for “Rows” from 2031-01-12 17:00 Europe/Berlin to 2031-01-15 23:59 Europe/Berlin', 1925640015000, '{"format":"Moved a member''s deadline for “%s” from %s to %s","args":[{"text":"Rows"},{"text":"2031-01-12 17:00 Europe/Berlin"},{"text":"2031-01-15 23:59 Europe/Berlin"}]}');
INSERT INTO public.bookmarks VALUES (101, 101, 486, 1, 0, 115797269537684, 1, 2, false);
INSERT INTO public.dailies VALUES (1099511627776, 22285, 1, '[4, 8, 5, 2, 9, 3, 1]', 0, '', 1925510400000);
INSERT INTO public.dailies VALUES (1099511627776, 22287, 2, '[3, 15, 1, 5, 9, 11, 9, 1, 2]', 0, '', 1925683200000);
INSERT INTO public.finishers VALUES (1099511627776, 22285, 30, 1, 1);
INSERT INTO public.homework VALUES (1099511627776, 2120512629112832000, 'Code', 1926716399999, 0, 486, 1925640008000, 1926716399999, 900, 0, 'medium', 5, 2120512629112832000);
INSERT INTO public.homework VALUES (1099511627776, 2120512633307136000, 'Lesson', 1926716399999, 1, 0, 1925640009000, 1926716399999, 900, 0, 'medium', 5, 2120512633307136000);
INSERT INTO public.homework VALUES (1099511627776, 2120512624918528000, 'Rows', 1926000000000, 0, 0, 1925640007000, 1926284399999, 900, 2, 'medium', 5, 2120512624918528000);
INSERT INTO public.lesson_runs VALUES (101, 101, 486, 1, 1925640023000, 1, 0, 0);
INSERT INTO public.lessons VALUES (101, 101, 486, 1, 1, 0, 0);
INSERT INTO public.marks VALUES (1099511627776, 2120512624918528000, 101, 0, 2120512666861568000, 1, false, 1925640017000, 1925640016000, '[8, 10, 11, 13, 4, 2, 5]', true);
INSERT INTO public.marks VALUES (1099511627776, 2120512624918528000, 101, 1, 0, 0, false, 0, 1925640018000, '[15, 15, 7, 11, 1, 5, 5]', false);
INSERT INTO public.members VALUES (1099511627776, 103, 'Mod', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0, '');
INSERT INTO public.members VALUES (1099511627776, 102, 'Bob', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0, 'bob_b');
INSERT INTO public.members VALUES (1099511627776, 101, 'Ada', false, 0, 0, 1, 1, 22285, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0, 'ada_l');
INSERT INTO public.members VALUES (101, 101, 'Ada', false, 0, 0, 0, 0, 0, 0, 0, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 1500, 350, 0.06, 0, 0, 0, '');
INSERT INTO public.misses VALUES (101, 101, 486, 1, 0, '', '', 2120512692027392000, 179647114467941, 0, 1925640023000);
INSERT INTO public.outages VALUES (1099511627776, 22286, 22286);
INSERT INTO public.posts VALUES (1099511627776, 22285, 5, 1, 0, 0, false, 1925640033000, 0);
INSERT INTO public.posts VALUES (1099511627776, 22287, 5, 2, 0, 1, false, 1925640033000, 0);
INSERT INTO public.predictbot_migrations VALUES (1, 1, true, '2026-12-30 23:34:17.015214');
INSERT INTO public.predictbot_migrations VALUES (2, 2, true, '2026-12-30 23:34:17.015214');
INSERT INTO public.predictbot_migrations VALUES (3, 3, true, '2026-12-30 23:34:17.015214');
INSERT INTO public.predictbot_migrations VALUES (4, 4, true, '2026-12-30 23:34:17.015214');
INSERT INTO public.rests VALUES (1099511627776, 22285, 22285, 127);
INSERT INTO public.rounds VALUES (2119787828215808000, 1099511627776, 101, 'daily', 'daily', '', false, 0, '', 22285, '[4, 8, 5, 2, 9, 3, 1]', 1925467202000, 2, 2, 'LLLRRRL', 0, 0, false, true, false, 0, 30, 0, 0, 1, 0, false, 1925467206000, '', 0);
INSERT INTO public.rounds VALUES (2120512666861568000, 1099511627776, 101, 'predict', 'homework', '', false, 0, '', 0, '[8, 10, 11, 13, 4, 2, 5]', 1925640017000, 1, 0, '', 0, 0, false, true, false, 0, 0, 0, 0, 0, 0, false, 1925640017000, '', 0);
INSERT INTO public.schedules VALUES (1099511627776, 5, 540, 0, true, '', 22287, '');
INSERT INTO public.scores VALUES (1099511627776, 101, 'points', 30, 0, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'month 2031-01-01', 30, 22341, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'week 2031-01-06', 30, 22298, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'day 2031-01-06', 30, 22285, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies', 30, 0, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies month 2031-01-01', 30, 22341, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies week 2031-01-06', 30, 22298, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'dailies day 2031-01-06', 30, 22285, false);
INSERT INTO public.scores VALUES (1099511627776, 101, 'streak', 1, 22287, false);
INSERT INTO public.servers VALUES (1099511627776, 'Europe/Berlin', 0, false, 0, 0, 1, 22285, 0, '', '', false);
INSERT INTO public.solutions VALUES (101, 101, 486, 'wrong', 1, 0, true);
INSERT INTO public.students VALUES (1099511627776, 2120512624918528000, 102, 0, 1926284399999, true, false, false);
INSERT INTO public.students VALUES (1099511627776, 2120512624918528000, 101, 1925640016000, 0, false, false, false);
INSERT INTO public.students VALUES (1099511627776, 2120512629112832000, 101, 1925640019000, 0, false, false, false);
INSERT INTO public.students VALUES (1099511627776, 2120512633307136000, 101, 1925640022000, 0, false, false, false);
INSERT INTO public.submissions VALUES (1099511627776, 101, 486, 2120512629112832000, 'python', 'def predictTheWinner(nums): return False', 'wrong', 1925640021000);
INSERT INTO public.submissions VALUES (101, 101, 486, 0, 'python', 'def predictTheWinner(nums): return False', 'wrong', 1925640021000);
INSERT INTO public.tasks VALUES (1099511627776, 'week', 22285, 1926028800000, 0, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'post', 0, 1925712000000, 0, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'homework', 2120512624918528000, 1925913600000, 0, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'homework', 2120512629112832000, 1926629999999, 0, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'homework', 2120512633307136000, 1926629999999, 0, 0, 0);
INSERT INTO public.tasks VALUES (1099511627776, 'bar', 102, 1925679600000, 0, 0, 0);
INSERT INTO public.uptimes VALUES (-1, 0, 1, 1925636406000, 1925640006000);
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
ALTER TABLE ONLY public.lesson_runs
    ADD CONSTRAINT lesson_runs_pkey PRIMARY KEY (scope, member, problem, lesson, started_at);
ALTER TABLE ONLY public.lessons
    ADD CONSTRAINT lessons_pkey PRIMARY KEY (scope, member, problem, lesson);
ALTER TABLE ONLY public.marks
    ADD CONSTRAINT marks_pkey PRIMARY KEY (scope, homework, member, place);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (scope, member);
ALTER TABLE ONLY public.misses
    ADD CONSTRAINT misses_pkey PRIMARY KEY (scope, member, problem, lesson, page, drill, level);
ALTER TABLE ONLY public.outages
    ADD CONSTRAINT outages_pkey PRIMARY KEY (scope, first_day);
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
ALTER TABLE ONLY public.submissions
    ADD CONSTRAINT submissions_pkey PRIMARY KEY (scope, member, problem, homework);
ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (scope, kind, subject);
ALTER TABLE ONLY public.uptimes
    ADD CONSTRAINT uptimes_pkey PRIMARY KEY (scope, shard, shards, from_at);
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
CREATE INDEX marks_of_row ON public.marks USING btree (scope, numbers) WHERE (called = 0);
CREATE INDEX marks_unanswered ON public.marks USING btree (member) WHERE ((called = 0) AND (shown_at > 0));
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
CREATE INDEX rushes_ending ON public.rushes USING btree (scope, ends_at);
CREATE INDEX scores_ranked ON public.scores USING btree (scope, board, hidden, score DESC, member, until_day);
CREATE INDEX students_everywhere ON public.students USING btree (member);
CREATE INDEX students_of_member ON public.students USING btree (scope, member);
CREATE INDEX submissions_of_homework ON public.submissions USING btree (scope, homework, member);
CREATE INDEX tasks_due ON public.tasks USING btree (kind, due_at);
CREATE INDEX tasks_of_subject ON public.tasks USING btree (subject);
