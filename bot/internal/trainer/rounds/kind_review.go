package rounds

import (
	"slices"
	"time"

	"predictbot/bot/internal/trainer/reviews"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A review asks again the missed row that has been due longest.

// ManyReviews is where counting the reviews that are due stops.
const ManyReviews = 50

// A ReviewStatus is what surrounds a review.
type ReviewStatus struct {
	Due   int       // up to ManyReviews
	Again time.Time // when this row returns; zero if it is learnt
}

// NothingDue is the error for a member with no review due.
type NothingDue struct {
	Next time.Time // zero if none is waiting
}

func (NothingDue) Error() string { return "no review is due" }

func startReview(a *usecase.Action, _ Wanted) (Round, error) {
	first, err := firstReviews(a)
	switch {
	case err != nil:
		return Round{}, err
	case len(first) == 0:
		return Round{}, NothingDue{}
	case first[0].DueAt.After(a.At):
		return Round{}, NothingDue{Next: first[0].DueAt}
	}
	return add(a, store.Round{Mode: first[0].Mode, Source: store.SourceReview, Game: puzzles.Game{Row: first[0].Row}})
}

func nextReview(store.Round) Wanted { return Wanted{Source: store.SourceReview} }

// reviewIfMissed is all that most unrated rounds earn.
func reviewIfMissed(a *usecase.Action, round *store.Round) error {
	if round.Solved {
		return nil
	}
	return reviews.Add(a, round.Mode, round.Game.Row)
}

func finishReview(a *usecase.Action, round *store.Round) error {
	if !round.Solved || round.Hints > 0 {
		return reviewIfMissed(a, round)
	}
	review, err := a.Tx.Review(a.Member, round.Mode, round.Game.Row)
	if err != nil || review.Member == 0 || review.DueAt.After(round.StartedAt) {
		return err // another copy of this review was answered first
	}
	review.DueAt = reviews.NextDue(a, review.Step)
	if review.DueAt.IsZero() {
		return a.Tx.DeleteReview(review)
	}
	review.Step++
	return a.Tx.SaveReview(review)
}

func describeReview(a *usecase.Action, shown *Round) error {
	review, err := a.Tx.Review(a.Member, shown.Mode, shown.Game.Row)
	if err != nil {
		return err
	}
	due, err := reviewsDue(a)
	if err != nil {
		return err
	}
	shown.Heading, shown.HintCost = phrase.In("heading", "Review"), phrase.New("row comes back")
	shown.Status = ReviewStatus{Due: due, Again: review.DueAt}
	return nil
}

// reviewsDue counts the caller's reviews that are due, up to ManyReviews.
func reviewsDue(a *usecase.Action) (int, error) {
	first, err := firstReviews(a)
	if err != nil {
		return 0, err
	}
	due := slices.DeleteFunc(first, func(r store.Review) bool { return r.DueAt.After(a.At) })
	return len(due), nil
}

// firstReviews returns the ManyReviews that are due first, which may be later than now.
// It passes over the rows that are in play for the caller.
func firstReviews(a *usecase.Action) ([]store.Review, error) {
	first, err := a.Tx.FirstReviews(a.Member, ManyReviews)
	if err != nil || len(first) == 0 {
		return nil, err
	}
	inPlay, err := secrecy.InPlayForCaller(a)
	if err != nil {
		return nil, err
	}
	isSecret := func(r store.Review) bool { return inPlay.Has(r.Row) }
	if !slices.ContainsFunc(first, isSecret) {
		return first, nil
	}
	first, err = a.Tx.FirstReviews(a.Member, ManyReviews+len(inPlay))
	if err != nil {
		return nil, err
	}
	first = slices.DeleteFunc(first, isSecret)
	return first[:min(len(first), ManyReviews)], nil
}
