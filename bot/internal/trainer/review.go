package trainer

import (
	"context"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// reviewWaits are the days until a row returns, after each time in a row that
// it is right. Once it has been right after the last of them, it is learnt.
var reviewWaits = [...]time.Duration{1, 3, 7}

// NothingDue is the error for a member with no review due.
type NothingDue struct {
	Next time.Time // zero if none is waiting
}

func (NothingDue) Error() string { return "no review is due" }

// Review begins a round on the row that has been due longest.
func (t *Trainer) Review(ctx context.Context, c Caller) (Round, error) {
	return update(ctx, t, c, (*action).startReview)
}

func (a *action) startReview() (Round, error) {
	next, due, err := a.tx.NextReview(a.Member, a.At)
	if err != nil {
		return Round{}, err
	}
	if due == 0 {
		return Round{}, NothingDue{Next: next.DueAt}
	}
	return a.start(store.Round{Mode: next.Mode, Source: store.SourceReview, Game: puzzles.Game{Row: next.Row}})
}

// missed puts a row at the first step of review, due at once.
func (a *action) missed(mode store.Mode, row puzzles.Row) error {
	return a.tx.SaveReview(store.Review{Member: a.Member, Mode: mode, Row: row, DueAt: a.At})
}

func (a *action) finishReview(round *store.Round) error {
	if !round.Solved {
		return a.missed(round.Mode, round.Game.Row)
	}
	review, err := a.tx.Review(a.Member, round.Mode, round.Game.Row)
	switch {
	case err != nil || review.Member == 0 || review.DueAt.After(round.StartedAt):
		return err // another copy of this review was answered first
	case review.Step == len(reviewWaits):
		return a.tx.DeleteReview(review)
	}
	review.DueAt = a.At.Add(reviewWaits[review.Step] * 24 * time.Hour)
	review.Step++
	return a.tx.SaveReview(review)
}

func (a *action) showReview(shown *Round) error {
	review, err := a.tx.Review(a.Member, shown.Mode, shown.Game.Row)
	if err != nil {
		return err
	}
	shown.ReviewAgain = review.DueAt
	_, shown.ReviewsDue, err = a.tx.NextReview(a.Member, a.At)
	return err
}
