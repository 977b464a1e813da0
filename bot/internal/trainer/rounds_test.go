package trainer

import (
	"cmp"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
	"predictbot/store"
)

func TestEightClicksAtOnceCountOnce(t *testing.T) {
	w := newWorld(t)
	round := w.start(ada, store.ModePredict, puzzles.Hard)
	var clicks sync.WaitGroup
	for range 8 {
		clicks.Go(func() { w.call(round, true) })
	}
	clicks.Wait()
	expect(w, "a later, wrong click", w.call(round, false).Solved, true)
	expect(w, "points", w.points(ada), 3)
	expect(w, "answer streak", w.call(w.start(ada, store.ModePredict, ""), true).Streak, 2)
}

func TestOneOpenRatedRoundInEachMode(t *testing.T) {
	w := newWorld(t)
	first, game := w.start(ada, store.ModePredict, ""), w.start(ada, store.ModePlay, puzzles.Expert)
	again := w.start(ada, store.ModePredict, puzzles.Easy)
	expect(w, "round", fmt.Sprint(again.ID, again.Level, !again.Notice.IsZero()), fmt.Sprint(first.ID, puzzles.Medium, true))
	expect(w, "another member's round is resumed", w.start(bob, store.ModePredict, "").Notice.IsZero(), true)
	w.expectRefusal(errorOf(w.Rounds.Predict(t.Context(), w.as(bob), first.ID, puzzles.First)), "someone else's")

	moved := w.move(game, solver.Left)
	expect(w, "moves after a stale click", w.move(game, solver.Right).Game.Moves, moved.Game.Moves)
	expect(w, "a stale resignation", w.resign(game).FinishedAt.IsZero(), true)
	w.resign(moved)
	next := func(after rounds.Round) rounds.Round { return ok(w.Rounds.Next(t.Context(), w.as(ada), after.ID)) }
	second := next(game)
	expect(w, "the next level", second.Level, puzzles.Expert)
	expect(w, "a second click", fmt.Sprint(next(game).ID, !next(game).Notice.IsZero()), fmt.Sprint(second.ID, false))
	third := w.resign(next(w.resign(second)))
	expect(w, "a stale click", next(game).ID, third.ID)
}

func TestOnlyTenRoundsADayEarn(t *testing.T) {
	w := newWorld(t)
	for range 4 {
		w.call(w.start(ada, store.ModePredict, puzzles.Easy), true)
		w.resign(w.start(ada, store.ModePlay, puzzles.Easy))
	}
	w.win(w.start(ada, store.ModePlay, puzzles.Expert))
	for _, capped := range []bool{false, true} {
		expect(w, "capped", w.call(w.start(ada, store.ModePredict, puzzles.Medium), true).Status.(rounds.RatedStatus).Capped, capped)
	}
	expect(w, "debt past the tenth round", w.call(w.start(ada, store.ModePredict, ""), false).Status.(rounds.RatedStatus).Debt, 0)
	expect(w, "points", w.points(ada), 4+4+2)
	w.wait(24 * time.Hour)
	w.call(w.start(ada, store.ModePredict, puzzles.Easy), true)
	expect(w, "today's points", w.standing(ada, store.BoardPoints, boards.PeriodDay).Score, 1)
}

func (w *world) hint(round rounds.Round) rounds.Hint {
	_, hint, err := w.Rounds.Hint(w.t.Context(), w.as(round.Member), round.ID, len(round.Game.Moves))
	w.must(err)
	return hint
}

func TestHints(t *testing.T) {
	w := newWorld(t)
	game := w.start(ada, store.ModePlay, puzzles.Hard)
	expect(w, "first hint", w.hint(game), rounds.HintIdea)
	w.restart()
	expect(w, "second hint", w.hint(game), rounds.HintMove)
	moved := w.move(game, game.Game.Best())
	expect(w, "stale hint", w.hint(game), rounds.NoHint)
	expect(w, "hint after a move", w.hint(moved), rounds.HintIdea)
	won := w.win(moved)
	expect(w, "points and rating of a hinted win", won.Points+won.RatingAfter, 0)

	game = w.start(ada, store.ModePlay, "")
	w.hint(game)
	lost := w.resign(game)
	expect(w, "a hinted loss is rated", lost.RatingAfter < lost.RatingBefore, true)

	game = w.call(w.openDaily(ada), true)
	w.hint(game)
	expect(w, "points of a hinted daily", w.win(game).Points, 20)
}

func TestProvingAWrongCall(t *testing.T) {
	w := newWorld(t)
	w.must(w.Lists.AddPuzzle(t.Context(), w.as(di), puzzles.Puzzle{Row: puzzles.Row{2, 9}, Title: "Pair"}))
	called := w.call(ok(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourcePuzzle, Mode: store.ModePredict, Puzzle: " pair "})), false)
	proof := ok(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourceProof, From: called.ID}))
	expect(w, "side, finished and won", fmt.Sprint(proof.Side, proof.Finished(), rounds.Won(proof.Round)), "Player 2 true false")
	expect(w, "reviews due", ok(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourceReview})).Status.(rounds.ReviewStatus).Due, 1)
}

func TestALookedUpRoundIsAMiss(t *testing.T) {
	w := newWorld(t)
	w.call(w.start(ada, store.ModePredict, ""), true)
	round := w.start(ada, store.ModePredict, puzzles.Hard)
	expect(w, "notice to another", ok(w.Rounds.Solve(t.Context(), w.as(bob), round.Game.Row)).IsZero(), true)
	expect(w, "a notice", ok(w.Rounds.Solve(t.Context(), w.as(ada), round.Game.Row.Mirror())).IsZero(), false)
	round = w.call(round, true)
	expect(w, "points, streak, debt and a lower rating", fmt.Sprint(round.Points, round.Streak, round.Status.(rounds.RatedStatus).Debt, round.RatingAfter < round.RatingBefore), "0 0 3 true")

	game := w.start(ada, store.ModePlay, puzzles.Hard)
	game = w.move(game, game.Game.Best())
	w.hint(game)
	ok(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourceTyped, Mode: store.ModePlay, Row: game.Game.Remaining()}))
	game = w.win(game)
	expect(w, "points and a lower rating", fmt.Sprint(game.Points, game.RatingAfter < game.RatingBefore), "0 true")
}

func TestWrongPredictionsMustBeEarnedBackThatDay(t *testing.T) {
	w := newWorld(t)
	for _, c := range []struct {
		level        puzzles.Level
		right        bool
		points, debt int
	}{
		{puzzles.Hard, true, 3, 0}, {puzzles.Expert, false, 0, 4}, {puzzles.Easy, true, 0, 3},
		{puzzles.Expert, true, 1, 0}, {puzzles.Medium, true, 2, 0}, {puzzles.Expert, false, 0, 4},
	} {
		round := w.call(w.start(ada, store.ModePredict, c.level), c.right)
		expect(w, "points and debt", fmt.Sprint(round.Points, round.Status.(rounds.RatedStatus).Debt), fmt.Sprint(c.points, c.debt))
	}
	expect(w, "points of a game, which pays nothing off", w.win(w.start(ada, store.ModePlay, puzzles.Easy)).Points, 1)
	w.wait(24 * time.Hour)
	for range 2 {
		expect(w, "points the next day", w.call(w.start(ada, store.ModePredict, puzzles.Hard), true).Points, 3)
	}
}

func TestAnUnknownKindOrModeIsAnError(t *testing.T) {
	w := newWorld(t)
	for _, want := range []rounds.Wanted{{Source: "new", Mode: store.ModePlay}, {Source: store.SourceRated, Mode: "new"}, {Source: store.SourceTyped, Mode: "new", Row: puzzles.Row{1, 2}}} {
		err := errorOf(w.Rounds.Start(t.Context(), w.as(ada), want))
		_, refused := errors.AsType[*usecase.Refusal](err)
		expect(w, fmt.Sprint("an error for ", want), err != nil && !refused, true)
	}
}

func TestReviewSteps(t *testing.T) {
	w := newWorld(t)
	review := func() (rounds.Round, error) {
		return w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourceReview})
	}
	missed := w.call(w.start(ada, store.ModePredict, ""), false)
	w.call(ok(review()), true)
	w.wait(24 * time.Hour)
	w.call(ok(review()), false) // back to the start
	for _, days := range []time.Duration{1, 3, 7} {
		round, twin := ok(review()), ok(review())
		expect(w, "row", round.Game.Row.String(), missed.Game.Row.String())
		expect(w, "rating change", w.call(round, true).RatingAfter, 0)
		w.call(twin, true)
		w.wait(days*24*time.Hour - time.Second)
		none, _ := errors.AsType[rounds.NothingDue](errorOf(review()))
		expect(w, "next review", none.Next.Sub(w.now), time.Second)
		w.wait(time.Second)
	}
	w.call(ok(review()), true)
	expect(w, "after the last step", errorOf(review()), error(rounds.NothingDue{}))
}

func TestReviewIsOldestFirstAndWaitsForADailyToBeFinished(t *testing.T) {
	w := newWorld(t)
	review := func() string {
		round := ok(w.Rounds.Start(t.Context(), w.as(ada), rounds.Wanted{Source: store.SourceReview}))
		return fmt.Sprint(round.Mode, round.Game.Row, round.Status.(rounds.ReviewStatus).Due)
	}
	daily := w.call(w.openDaily(ada), false)
	w.wait(time.Minute)
	lost := w.resign(w.start(ada, store.ModePlay, ""))
	expect(w, "review", review(), fmt.Sprint(lost.Mode, lost.Game.Row, 1))
	w.resign(daily)
	expect(w, "review", review(), fmt.Sprint(store.ModePredict, daily.Game.Row, 3))
}

func TestHiddenMembersKeepEarningOffTheBoards(t *testing.T) {
	w := newWorld(t)
	w.daily(ada)
	w.win(w.call(w.openDaily(bob), false))
	w.must(w.Admin.SetHidden(t.Context(), w.as(di), usecase.Person{ID: ada}, true))
	w.wait(24 * time.Hour)
	w.daily(ada)
	expect(w, "Bob's rank", w.standing(bob, store.BoardPoints, boards.PeriodAll).Rank, 1)
	expect(w, "today's board", len(ok(w.Boards.Leaderboard(t.Context(), w.as(bob), store.BoardPoints, boards.PeriodDay, 0)).Standings), 0)
	w.must(w.Admin.SetHidden(t.Context(), w.as(di), usecase.Person{ID: ada}, false))
	expect(w, "Ada's points", w.points(ada), 60)
	w.must(w.Privacy.DeleteData(t.Context(), w.as(ada), w.now))
	expect(w, "Bob's rank", w.standing(bob, store.BoardPoints, boards.PeriodAll).Rank, 1)
}

func TestAHintedWinUsesOneOfTheDaysRounds(t *testing.T) {
	w := newWorld(t)
	for range rounds.EarningRounds {
		game := w.start(ada, store.ModePlay, puzzles.Easy)
		w.hint(game)
		w.win(game)
	}
	expect(w, "points", w.call(w.start(ada, store.ModePredict, ""), true).Points, 0)
}

func TestOnlyAPuzzleThatIsOpenIsGivenUpByALookUp(t *testing.T) {
	w, p := newWorld(t), puzzles.Puzzle{Row: puzzles.Row{3, 9, 1, 2, 7}, Title: "Ours"}
	w.must(w.Lists.AddPuzzle(t.Context(), w.as(di), p))
	start := func(member store.ID) rounds.Round {
		return ok(w.Rounds.Start(t.Context(), w.as(member), rounds.Wanted{Source: store.SourcePuzzle, Mode: store.ModePredict, Puzzle: p.Title}))
	}
	ok(w.Rounds.Solve(t.Context(), w.as(ada), p.Row.Mirror()))
	before, during := start(ada), start(bob)
	ok(w.Rounds.Solve(t.Context(), w.as(bob), p.Row))
	for _, round := range []rounds.Round{before, during, start(cy)} {
		w.call(round, true)
	}
	expect(w, "tally", ok(w.Lists.PuzzlePage(t.Context(), w.as(di), 0)).Tallies[0], store.Tally{Played: 3, Right: 2})
}

func TestLevelsFollowTheRatingAndTheBoardWaitsForIt(t *testing.T) {
	w := newWorld(t)
	var round rounds.Round
	for range ratings.ProvisionalResults {
		expect(w, "rank while provisional", w.standing(ada, store.BoardRating, "").Rank, 0)
		round = w.call(w.start(ada, store.ModePredict, ""), true)
	}
	expect(w, "rating on the board", w.standing(ada, store.BoardRating, "").Score, int64(round.RatingAfter))
	expect(w, "a harder level", round.Level == puzzles.Hard || round.Level == puzzles.Expert, true)
	expect(w, "level in the other mode", w.start(ada, store.ModePlay, "").Level, puzzles.Medium)

	missed := w.call(w.start(ada, store.ModePredict, ""), false)
	stats := ok(w.Stats.Stats(t.Context(), w.as(bob), usecase.Person{ID: ada}))
	expect(w, "weakest theme", stats.Themes[0].Theme, deal.ThemeOf(missed.Game.Row))
	expect(w, "rounds in the history", len(stats.Rated), ratings.ProvisionalResults+1)
	expect(w, "best answer streak", stats.Member.BestAnswerStreak, ratings.ProvisionalResults)
}

func TestANewcomerStartsShortAndRisesFast(t *testing.T) {
	w := newWorld(t)
	for member := range store.ID(3) {
		for _, mode := range []store.Mode{store.ModePredict, store.ModePlay} {
			level, played := puzzles.Medium, 0
			for ; level != puzzles.Expert; played++ {
				round := w.start(member+1, mode, "")
				expect(w, "the level that was announced", round.Level, level)
				if mode == store.ModePlay {
					round = w.win(round)
				} else {
					expect(w, "a long opening row", played < 3 && len(round.Game.Row) > 5, false)
					round = w.call(round, true)
				}
				level = cmp.Or(round.Status.(rounds.RatedStatus).NewLevel, level)
			}
			t.Logf("%s: expert after %d rounds", mode, played)
			expect(w, "expert within 30 rounds", played < 30, true)
		}
	}
}
