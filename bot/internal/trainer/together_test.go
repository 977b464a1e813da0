package trainer

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/duels"
	"predictbot/bot/internal/trainer/quizzes"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
	"predictbot/store"
)

const (
	moveTime      = 3 * time.Minute
	challengeTime = 15 * time.Minute
)

func (w *world) challenge(from, to store.ID) (duels.Duel, error) {
	return w.Duels.Challenge(w.t.Context(), w.as(from), usecase.Person{ID: to}, "")
}

func (w *world) duel(challenger, opponent store.ID) duels.Duel {
	return ok(w.Duels.Accept(w.t.Context(), w.as(opponent), ok(w.challenge(challenger, opponent)).ID))
}

func TestWhoMayDuel(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	w.expectRefusal(errorOf(w.challenge(ada, ada)), "yourself")
	w.expectRefusal(errorOf(w.Duels.Challenge(ctx, w.as(ada), usecase.Person{ID: bob, Bot: true}, "")), "challenge a bot")
	w.expectRefusal(errorOf(w.Duels.Challenge(ctx, usecase.Caller{Scope: ada, Member: ada}, usecase.Person{}, "")), "server")

	waiting := ok(w.challenge(cy, ada))
	w.expectRefusal(errorOf(w.Duels.Accept(ctx, w.as(cy), waiting.ID)), "your own")
	w.expectRefusal(errorOf(w.Duels.Accept(ctx, w.as(bob), waiting.ID)), "two other members")
	w.expectRefusal(errorOf(w.Duels.Withdraw(ctx, w.as(ada), waiting.ID)), "Decline")
	idle := w.duel(ada, bob)
	w.expectRefusal(errorOf(w.challenge(cy, bob)), "another duel")
	w.expectRefusal(errorOf(w.Duels.Accept(ctx, w.as(ada), waiting.ID)), "already in a duel")

	w.wait(moveTime) // which abandons it
	expect(w, "state", w.duel(bob, di).State, store.DuelPicking)
	w.expectRefusal(errorOf(w.Duels.Pick(ctx, w.as(bob), idle.ID, puzzles.First)), "already in a duel")
	expect(w, "state", ok(w.Duels.Decline(ctx, w.as(ada), waiting.ID)).State, store.DuelDeclined)
	expect(w, "state", ok(w.Duels.Withdraw(ctx, w.as(ada), ok(w.challenge(ada, 0)).ID)).State, store.DuelWithdrawn)
	late := ok(w.challenge(ada, 0))
	w.wait(challengeTime)
	expect(w, "expired", ok(w.Duels.Accept(ctx, w.as(cy), late.ID)).Expired, true)
	w.wait(time.Second)
	w.expectRefusal(errorOf(w.Duels.Pick(ctx, w.as(bob), idle.ID, puzzles.First)), "long ago")
	ok(w.Rounds.Solve(ctx, w.as(cy), idle.Game.Row))
}

func TestManyAcceptingAtOnceGivesOneDuel(t *testing.T) {
	w := newWorld(t)
	open := ok(w.challenge(ada, 0))
	var members sync.WaitGroup
	var accepted atomic.Int64
	for member := range store.ID(8) {
		members.Go(func() {
			if errorOf(w.Duels.Accept(t.Context(), w.as(10+member), open.ID)) == nil {
				accepted.Add(1)
			}
		})
	}
	members.Wait()
	expect(w, "acceptances", accepted.Load(), 1)
}

func TestADuelToTheEndAndItsRematch(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	d := w.duel(ada, bob)
	expect(w, "a row that defeats greed", !deal.GreedyWins(d.Game.Row), true)
	w.expectRefusal(errorOf(w.Duels.Pick(ctx, w.as(ada), d.ID, puzzles.First)), "picks")
	d = ok(w.Duels.Pick(ctx, w.as(bob), d.ID, d.Game.Row.Winner()))
	for d.Winner == 0 {
		w.restart()
		mover, moves := d.Seated(d.Game.Turn()), len(d.Game.Moves)
		w.expectRefusal(errorOf(w.Duels.Move(ctx, w.as(ada+bob-mover), d.ID, moves, solver.Left)), "opponent's move")
		d = ok(w.Duels.Move(ctx, w.as(mover), d.ID, moves, d.Game.Best()))
		expect(w, "moves after a second click", ok(w.Duels.Move(ctx, w.as(mover), d.ID, moves, solver.Left)).Game.Moves, d.Game.Moves)
	}
	expect(w, "winner", d.Seated(d.Winner), bob)
	expect(w, "ratings", w.standing(bob, store.BoardDuels, "").Score-1500, 1500-w.standing(ada, store.BoardDuels, "").Score)

	for i, asker := range []store.ID{ada, ada, bob} {
		rematch := ok(w.Duels.Rematch(ctx, w.as(asker), d.ID))
		expect(w, "a second rematch", ok(w.Duels.Rematch(ctx, w.as(ada+bob-asker), d.ID)).Rematch, rematch.ID)
		rematch = ok(w.Duels.Accept(ctx, w.as(ada+bob-asker), rematch.ID))
		expect(w, "the same picker", rematch.Picker() == d.Picker(), false)
		d = ok(w.Duels.Resign(ctx, w.as(ada), rematch.ID))
		expect(w, "winner, and whether it is rated", fmt.Sprint(d.Seated(d.Winner), d.Opponent.RatingAfter != 0), fmt.Sprint(bob, i < 2))
	}
	w.wait(24 * time.Hour)
	expect(w, "rated the next day", w.duel(bob, ada).Rated, true)
}

func TestClaimingAWin(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	d := w.duel(ada, bob)
	w.wait(moveTime - time.Second)
	w.expectRefusal(errorOf(w.Duels.ClaimWin(ctx, w.as(ada), d.ID)), "(1 s)")
	w.wait(time.Second)
	w.expectRefusal(errorOf(w.Duels.ClaimWin(ctx, w.as(bob), d.ID)), "your turn")
	w.expectRefusal(errorOf(w.Duels.ClaimWin(ctx, w.as(cy), d.ID)), "not in this duel")
	d = ok(w.Duels.ClaimWin(ctx, w.as(ada), d.ID))
	expect(w, "winner", d.Seated(d.Winner), ada)
	expect(w, "results after a second claim", ok(w.Duels.ClaimWin(ctx, w.as(ada), d.ID)).Members[ada].Duel.Results, 1)
}

func TestADuelIsRatedOnlyOnceTheLoserHasActed(t *testing.T) {
	for _, c := range []struct {
		seat  puzzles.Player // that Bob picks
		moves int
		rated bool
	}{{puzzles.Second, 0, false}, {puzzles.First, 1, false}, {puzzles.Second, 2, true}, {puzzles.First, 3, true}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			w, ctx := newWorld(t), t.Context()
			d := ok(w.Duels.Pick(ctx, w.as(bob), w.duel(ada, bob).ID, c.seat))
			for moves := range c.moves {
				d = ok(w.Duels.Move(ctx, w.as(d.Seated(d.Game.Turn())), d.ID, moves, solver.Left))
			}
			w.wait(moveTime)
			d = ok(w.Duels.ClaimWin(ctx, w.as(bob), d.ID))
			expect(w, "rated, on the board and unseen", fmt.Sprint(d.Rated, w.standing(ada, store.BoardDuels, "").Rank > 0, d.Unseen()), fmt.Sprint(c.rated, c.rated, !c.rated))
		})
	}
}

func TestADuelSuitsTheLowerRated(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	for range 12 {
		w.win(w.start(ada, store.ModePlay, puzzles.Expert))
		w.win(w.start(cy, store.ModePlay, puzzles.Expert))
	}
	d := w.duel(ada, bob)
	expect(w, "a short row with a newcomer", len(d.Game.Row) <= 8, true)
	ok(w.Duels.Resign(ctx, w.as(bob), d.ID))
	expect(w, "a long row between experts", len(w.duel(ada, cy).Game.Row) >= 11, true)
}

var oneMinute = quizzes.WantedQuiz{Level: puzzles.Hard, Seconds: 60, Rounds: 1}

func TestAQuizAndItsNextRound(t *testing.T) {
	w, ctx, here := newWorld(t), t.Context(), quizzes.Host{Channel: 5, Message: 6, Token: "secret"}
	w.expectRefusal(errorOf(w.Quizzes.StartQuiz(ctx, usecase.Caller{Scope: ada, Member: ada}, here, oneMinute)), "server")
	q := ok(w.Quizzes.StartQuiz(ctx, w.as(ada), here, oneMinute))
	expect(w, "busy", errors.As(errorOf(w.Quizzes.StartQuiz(ctx, w.as(bob), here, oneMinute)), new(quizzes.ChannelBusy)), true)
	w.expectRefusal(errorOf(w.Quizzes.ClosedQuiz(ctx, w.as(bob), q.ID)), "still open")
	ok(w.Quizzes.StartQuiz(ctx, w.as(bob), quizzes.Host{Channel: 6}, quizzes.WantedQuiz{Seconds: 600, Rounds: 1}))

	winner := q.Row.Winner()
	for member, call := range []puzzles.Player{winner.Other(), winner, winner} {
		w.wait(time.Second)
		ok(w.Quizzes.AnswerQuiz(ctx, w.as(cy-store.ID(member)), q.ID, call))
	}
	expect(w, "the answer that stands", ok(w.Quizzes.AnswerQuiz(ctx, w.as(cy), q.ID, winner)), winner.Other())
	w.wait(57 * time.Second)
	w.expectRefusal(errorOf(w.Quizzes.AnswerQuiz(ctx, w.as(di), q.ID, winner)), "closed")

	w.wait(time.Second)
	claim, _ := w.claim(store.TaskQuiz)
	q = ok(w.Quizzes.PrepareQuiz(ctx, claim, w.now))
	expect(w, "results", fmt.Sprint(q.Tally, q.Fastest[0].Member, w.points(bob)), "{3 2} 2 0")
	w.must(w.Quizzes.QuizEdited(ctx, claim, q, w.now))
	expect(w, "token", ok(w.Quizzes.ClosedQuiz(ctx, w.as(di), q.ID)).Token, "")

	next := ok(w.Quizzes.NextQuiz(ctx, w.as(di), q.ID, here))
	expect(w, "next round", fmt.Sprint(next.Level, next.ClosesAt.Sub(w.now)), fmt.Sprint(puzzles.Hard, time.Minute))
	expect(w, "a second click", ok(w.Quizzes.NextQuiz(ctx, w.as(ada), q.ID, here)).ID, next.ID)

	w.must(w.Quizzes.QuizShown(ctx, w.as(di), next.ID, here.Message, 2*time.Second))
	w.wait(time.Minute + time.Second)
	ok(w.Quizzes.AnswerQuiz(ctx, w.as(ada), next.ID, winner)) // it was shown late
}

func TestWalkingAwayIsExcusedOnceInSevenDays(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	for _, c := range []struct {
		daysLater time.Duration
		rated     bool
	}{{0, false}, {1, true}, {5, true}, {1, false}} {
		w.wait(c.daysLater * 24 * time.Hour)
		d := ok(w.Duels.Pick(ctx, w.as(bob), w.duel(ada, bob).ID, puzzles.Second))
		w.wait(moveTime)
		expect(w, "rated", ok(w.Duels.ClaimWin(ctx, w.as(bob), d.ID)).Rated, c.rated)
	}
}
