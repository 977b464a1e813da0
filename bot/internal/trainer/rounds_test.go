package trainer

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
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
	w.expectRefusal(errorOf(w.Call(t.Context(), w.as(bob), first.ID, puzzles.First)), "someone else's")

	moved := w.move(game, solver.Left)
	expect(w, "moves after a stale click", w.move(game, solver.Right).Game.Moves, moved.Game.Moves)
	expect(w, "a stale resignation", w.resign(game).FinishedAt.IsZero(), true)
	w.resign(moved)
	next := func(after Round) Round { return ok(w.Next(t.Context(), w.as(ada), after.ID)) }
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
		expect(w, "capped", w.call(w.start(ada, store.ModePredict, puzzles.Medium), true).Status.(RatedStatus).Capped, capped)
	}
	expect(w, "debt past the tenth round", w.call(w.start(ada, store.ModePredict, ""), false).Status.(RatedStatus).Debt, 0)
	expect(w, "points", w.points(ada), 4+4+2)
	w.wait(24 * time.Hour)
	w.call(w.start(ada, store.ModePredict, puzzles.Easy), true)
	expect(w, "today's points", w.standing(ada, store.BoardPoints, usecase.PeriodDay).Score, 1)
}

func (w *world) hint(round Round) Hint {
	_, hint, err := w.Hint(w.t.Context(), w.as(round.Member), round.ID, len(round.Game.Moves))
	w.must(err)
	return hint
}

func TestHints(t *testing.T) {
	w := newWorld(t)
	game := w.start(ada, store.ModePlay, puzzles.Hard)
	expect(w, "first hint", w.hint(game), HintIdea)
	w.restart()
	expect(w, "second hint", w.hint(game), HintMove)
	moved := w.move(game, game.Game.Best())
	expect(w, "stale hint", w.hint(game), NoHint)
	expect(w, "hint after a move", w.hint(moved), HintIdea)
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
	w.must(w.AddPuzzle(t.Context(), w.as(di), puzzles.Puzzle{Row: puzzles.Row{2, 9}, Title: "Pair"}))
	called := w.call(ok(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourcePuzzle, Mode: store.ModePredict, Puzzle: " pair "})), false)
	proof := ok(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceProof, From: called.ID}))
	expect(w, "side, finished and won", fmt.Sprint(proof.Side, proof.Finished(), Won(proof.Round)), "Player 2 true false")
	expect(w, "reviews due", ok(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceReview})).Status.(ReviewStatus).Due, 1)
}

func TestContestedRowsCannotBeLookedUp(t *testing.T) {
	w := newWorld(t)
	solve := func(member store.ID, row puzzles.Row) error { return errorOf(w.Solve(t.Context(), w.as(member), row)) }
	game := w.call(w.openDaily(ada), true)
	game = w.move(game, game.Game.Best())
	w.expectRefusal(solve(bob, game.Game.Row.Mirror()), "daily")
	w.expectRefusal(solve(ada, game.Game.Rest()), "daily")
	w.expectRefusal(errorOf(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceTyped, Mode: store.ModePlay, Row: game.Game.Row})), "daily")
	w.win(game)
	w.must(solve(ada, game.Game.Row))

	quiz := ok(w.StartQuiz(t.Context(), w.as(ada), Stage{}, oneMinute))
	duel := ok(w.Accept(t.Context(), w.as(bob), ok(w.Challenge(t.Context(), w.as(ada), usecase.Person{}, "")).ID))
	w.expectRefusal(solve(cy, quiz.Row), "quiz")
	w.expectRefusal(solve(cy, duel.Game.Row.Mirror()), "duel")
	w.wait(time.Minute)
	ok(w.ResignDuel(t.Context(), w.as(ada), duel.ID))
	w.must(errors.Join(solve(cy, quiz.Row), solve(cy, duel.Game.Row)))
}

func TestALookedUpRoundIsAMiss(t *testing.T) {
	w := newWorld(t)
	w.call(w.start(ada, store.ModePredict, ""), true)
	round := w.start(ada, store.ModePredict, puzzles.Hard)
	expect(w, "notice to another", ok(w.Solve(t.Context(), w.as(bob), round.Game.Row)).IsZero(), true)
	expect(w, "a notice", ok(w.Solve(t.Context(), w.as(ada), round.Game.Row.Mirror())).IsZero(), false)
	round = w.call(round, true)
	expect(w, "points, streak, debt and a lower rating", fmt.Sprint(round.Points, round.Streak, round.Status.(RatedStatus).Debt, round.RatingAfter < round.RatingBefore), "0 0 3 true")

	game := w.start(ada, store.ModePlay, puzzles.Hard)
	game = w.move(game, game.Game.Best())
	w.hint(game)
	ok(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceTyped, Mode: store.ModePlay, Row: game.Game.Rest()}))
	game = w.win(game)
	expect(w, "points and a lower rating", fmt.Sprint(game.Points, game.RatingAfter < game.RatingBefore), "0 true")
}

func TestWrongCallsAreOwedForTheDay(t *testing.T) {
	w := newWorld(t)
	for _, c := range []struct {
		level        puzzles.Level
		right        bool
		points, debt int
	}{
		{puzzles.Hard, true, 3, 0}, {puzzles.Expert, false, 0, 4}, {puzzles.Easy, true, 0, -1},
		{puzzles.Expert, true, 1, -3}, {puzzles.Medium, true, 2, 0}, {puzzles.Expert, false, 0, 4},
	} {
		round := w.call(w.start(ada, store.ModePredict, c.level), c.right)
		expect(w, "points and debt", fmt.Sprint(round.Points, round.Status.(RatedStatus).Debt), fmt.Sprint(c.points, c.debt))
	}
	expect(w, "points of a game, which pays nothing off", w.win(w.start(ada, store.ModePlay, puzzles.Easy)).Points, 1)
	w.wait(24 * time.Hour)
	for range 2 {
		expect(w, "points the next day", w.call(w.start(ada, store.ModePredict, puzzles.Hard), true).Points, 3)
	}
}

func TestAnUnknownKindOrModeIsAnError(t *testing.T) {
	w := newWorld(t)
	for _, want := range []Wanted{{Source: "new", Mode: store.ModePlay}, {Source: store.SourceRated, Mode: "new"}, {Source: store.SourceTyped, Mode: "new", Row: puzzles.Row{1, 2}}} {
		err := errorOf(w.Start(t.Context(), w.as(ada), want))
		_, refused := errors.AsType[*usecase.Refusal](err)
		expect(w, fmt.Sprint("an error for ", want), err != nil && !refused, true)
	}
}

func TestReviewSteps(t *testing.T) {
	w := newWorld(t)
	review := func() (Round, error) { return w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceReview}) }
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
		none, _ := errors.AsType[NothingDue](errorOf(review()))
		expect(w, "next review", none.Next.Sub(w.now), time.Second)
		w.wait(time.Second)
	}
	w.call(ok(review()), true)
	expect(w, "after the last step", errorOf(review()), error(NothingDue{}))
}

func TestReviewIsOldestFirstAndWaitsForADailyToClose(t *testing.T) {
	w := newWorld(t)
	w.resign(w.call(w.openDaily(ada), false))
	w.wait(time.Minute)
	lost := w.resign(w.start(ada, store.ModePlay, ""))
	round := ok(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceReview}))
	expect(w, "review", fmt.Sprint(round.Mode, round.Game.Row, round.Status.(ReviewStatus).Due), fmt.Sprint(lost.Mode, lost.Game.Row, 1))
	w.wait(13 * time.Hour)
	round = ok(w.Start(t.Context(), w.as(ada), Wanted{Source: store.SourceReview}))
	expect(w, "review", fmt.Sprint(round.Status.(ReviewStatus).Due, slices.Equal(round.Game.Row, lost.Game.Row)), "3 false")
}

func TestHiddenMembersKeepEarningOffTheBoards(t *testing.T) {
	w := newWorld(t)
	w.daily(ada)
	w.win(w.call(w.openDaily(bob), false))
	w.must(w.SetHidden(t.Context(), w.as(di), usecase.Person{ID: ada}, true))
	w.wait(24 * time.Hour)
	w.daily(ada)
	expect(w, "Bob's rank", w.standing(bob, store.BoardPoints, usecase.PeriodAll).Rank, 1)
	expect(w, "today's board", len(ok(w.Leaderboard(t.Context(), w.as(bob), store.BoardPoints, usecase.PeriodDay, 0)).Standings), 0)
	w.must(w.SetHidden(t.Context(), w.as(di), usecase.Person{ID: ada}, false))
	expect(w, "Ada's points", w.points(ada), 60)
	w.must(w.DeleteData(t.Context(), w.as(ada), w.now))
	expect(w, "Bob's rank", w.standing(bob, store.BoardPoints, usecase.PeriodAll).Rank, 1)
}

func TestAHintedWinUsesOneOfTheDaysRounds(t *testing.T) {
	w := newWorld(t)
	for range EarningRounds {
		game := w.start(ada, store.ModePlay, puzzles.Easy)
		w.hint(game)
		w.win(game)
	}
	expect(w, "points", w.call(w.start(ada, store.ModePredict, ""), true).Points, 0)
}

func TestAPuzzleThatWasLookedUpIsNeverRight(t *testing.T) {
	w, p := newWorld(t), puzzles.Puzzle{Row: puzzles.Row{3, 9, 1, 2, 7}, Title: "Ours"}
	w.must(w.AddPuzzle(t.Context(), w.as(di), p))
	start := func(member store.ID) Round {
		return ok(w.Start(t.Context(), w.as(member), Wanted{Source: store.SourcePuzzle, Mode: store.ModePredict, Puzzle: p.Title}))
	}
	ok(w.Solve(t.Context(), w.as(ada), p.Row.Mirror()))
	before, during := start(ada), start(bob)
	ok(w.Solve(t.Context(), w.as(bob), p.Row))
	for _, round := range []Round{before, during, start(cy)} {
		w.call(round, true)
	}
	expect(w, "tally", ok(w.PuzzlePage(t.Context(), w.as(di), 0)).Tallies[0], store.Tally{Played: 3, Right: 1})
}
