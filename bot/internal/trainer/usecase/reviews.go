package usecase

import (
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// Missed puts a row at the first step of the caller's review, due at once.
func (a *Action) Missed(mode store.Mode, row puzzles.Row) error {
	return a.Tx.SaveReview(store.Review{Member: a.Member, Mode: mode, Row: row, DueAt: a.At})
}

// NextReview returns when something that has been right so many times in a row, and now
// once more, is to be asked again. It is zero once the thing is learnt.
func (a *Action) NextReview(step int) time.Time {
	days := []time.Duration{1, 3, 7}
	if step >= len(days) {
		return time.Time{}
	}
	return a.At.Add(days[step] * 24 * time.Hour)
}

// SpoilIfLookedUp marks a round on a puzzle whose answer the caller has been told.
func (a *Action) SpoilIfLookedUp(round *store.Round) error {
	if round.Puzzle == 0 {
		return nil
	}
	winner, moves, err := a.Tx.Lookup(a.Member, round.Puzzle)
	round.Spoiled = round.Spoiled || moves || winner && round.Call != 0
	return err
}

// RecordCall saves a call that was made in a quiz or in homework as a finished round,
// so that reports count it, and a miss comes back in review.
func (a *Action) RecordCall(round store.Round) (store.Round, error) {
	round.ID, round.Member, round.Mode, round.StartedAt, round.FinishedAt = a.ID, a.Member, store.ModePredict, a.At, a.At
	if err := a.SpoilIfLookedUp(&round); err != nil {
		return round, err
	}
	round.Solved = round.Call == round.Game.Row.Winner() && !round.Spoiled
	if !round.Solved {
		if err := a.Missed(store.ModePredict, round.Game.Row); err != nil {
			return round, err
		}
	}
	return round, a.Tx.AddRound(round)
}
