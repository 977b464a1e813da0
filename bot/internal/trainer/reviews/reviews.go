// Package reviews schedules the rows that a member got wrong, so that /review asks them again.
package reviews

import (
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Add puts a row at the first step of the caller's review, due at once.
func Add(a *usecase.Action, mode store.Mode, row puzzles.Row) error {
	return a.Tx.SaveReview(store.Review{Member: a.Member, Mode: mode, Row: row, DueAt: a.At})
}

// NextDue returns when something that has been right so many times in a row, and now
// once more, is to be asked again. It is zero once the thing is learnt.
func NextDue(a *usecase.Action, step int) time.Time {
	days := []time.Duration{1, 3, 7}
	if step >= len(days) {
		return time.Time{}
	}
	return a.At.Add(days[step] * 24 * time.Hour)
}
