package quizzes

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// A quiz's task edits its message. The first round of a series is shown in a reply, and its
// task shows each new count of answers, and then reveals it. A later round waits behind that
// reveal with no OpenedAt, until its own task or the host shows it.

const (
	// RevealPause is how long a reveal stands before the next round.
	RevealPause = 8 * time.Second
	// HostTime is how long a hosted quiz waits for its host.
	HostTime = 45 * time.Minute
	// revealDelay lets answers that were given in time, and are on their way, arrive.
	revealDelay = time.Second
	// silentRounds is how many rounds in a row without an answer end a series that has no host.
	silentRounds = 2
)

// openQuiz gives a quiz its full time from an instant, and has it revealed after that.
func openQuiz(q *store.Quiz, at time.Time) {
	q.OpenedAt, q.ClosesAt = at, at.Add(lengthOf(*q))
	q.DueAt = q.ClosesAt.Add(revealDelay)
}

func lengthOf(q store.Quiz) time.Duration {
	if q.Hosted {
		return HostTime
	}
	return time.Duration(q.Seconds) * time.Second
}

// PrepareQuiz returns what a claimed quiz's message is to show now: the open round,
// or its results. It returns the zero Quiz if there is nothing to show after all.
func (svc *Service) PrepareQuiz(ctx context.Context, c tasks.Claim, now time.Time) (Quiz, error) {
	following, err := svc.planNext(ctx, c.Caller(now), c.Subject)
	if err != nil {
		return Quiz{}, err
	}
	return svc.onQuiz(ctx, c.Caller(now), func(a *usecase.Action) (store.Quiz, error) {
		q, err := a.Tx.Quiz(c.Subject)
		if err != nil || !tasks.IsDue(q.DueAt, now) {
			return store.Quiz{}, err
		}
		if err := moveOn(a, &q, following); err != nil {
			return q, err
		}
		return q, a.Tx.SaveQuiz(q)
	})
}

// moveOn does to a quiz what the time calls for.
func moveOn(a *usecase.Action, q *store.Quiz, following store.Puzzle) error {
	waiting, err := waitingBehind(a, *q)
	switch {
	case err != nil:
		return err
	case q.Closed && q.Hosted && tasks.IsDue(waiting.ClosesAt, a.At):
		q.Ending, q.Successor = store.QuizLeftAlone, 0
		return a.Tx.DeleteQuiz(waiting.ID)
	case q.Closed:
	case q.OpenedAt.IsZero():
		q.ClosesAt = a.At.Add(lengthOf(*q))
	case a.At.Before(q.ClosesAt.Add(revealDelay)):
		q.DueAt = q.ClosesAt.Add(revealDelay)
	case q.Hosted:
		q.Closed, q.Ending = true, store.QuizLeftAlone
	default:
		return reveal(a, q, following)
	}
	return nil
}

// waitingBehind returns the round that is to follow a quiz's reveal, if any.
func waitingBehind(a *usecase.Action, q store.Quiz) (store.Quiz, error) {
	next, err := a.Tx.Quiz(q.Successor)
	if err != nil {
		return store.Quiz{}, err
	}
	if !next.OpenedAt.IsZero() || next.Closed {
		return store.Quiz{}, nil
	}
	return next, nil
}

// planNext returns the puzzle for the round after a quiz, which has only a row if it was drawn.
// It is zero if there is none, as when the set has changed.
func (svc *Service) planNext(ctx context.Context, c usecase.Caller, id store.ID) (store.Puzzle, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (store.Puzzle, error) {
		q, err := a.Tx.Quiz(id)
		if err != nil || q.Closed || q.Number >= q.Rounds {
			return store.Puzzle{}, err
		}
		if q.Set == "" {
			return store.Puzzle{Row: deal.Prediction(a.Random, q.Level)}, nil
		}
		later, err := secrecy.LaterRounds(a, q)
		if err != nil || len(later) == 0 {
			return store.Puzzle{}, err
		}
		if err := secrecy.CheckForQuiz(a, later[0], q.Series); err != nil {
			return store.Puzzle{}, usecase.UnlessRefusal(err)
		}
		return later[0], nil
	})
}

// reveal closes a quiz, and puts any next round behind it. From then that holds the channel.
func reveal(a *usecase.Action, q *store.Quiz, following store.Puzzle) error {
	q.Closed = true
	if following.Row == nil {
		return nil
	}
	answered, err := a.Tx.SeriesAnswered(*q)
	if err != nil || !q.Hosted && q.Number-answered >= silentRounds {
		return err
	}
	next := *q
	// No interaction made it, so it takes an ID that is unlikely to be any's.
	next.ID += 1 + store.ID(a.Random.Int64N(1<<22))
	next.Number++
	next.Row, next.Puzzle, next.Title, next.Closed = following.Row, following.ID, following.Title, false
	next.OpenedAt, next.DueAt = time.Time{}, time.Time{}
	next.ClosesAt = a.At.Add(RevealPause + lengthOf(next))
	q.Successor = next.ID
	return a.Tx.SaveQuiz(next)
}

// QuizEdited records that the message shows what [Service.PrepareQuiz] returned.
func (svc *Service) QuizEdited(ctx context.Context, c tasks.Claim, shown Quiz, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		q, err := a.Tx.Quiz(shown.ID)
		switch {
		case err != nil || q.ID == 0 || q.Closed != shown.Closed || q.Successor != shown.Successor:
			return err // a click has moved it on, and has set its task
		case q.Closed:
			if err := afterReveal(a, &q); err != nil {
				return err
			}
		case q.OpenedAt.IsZero():
			openQuiz(&q, now)
		}
		return a.Tx.SaveQuiz(q)
	})
}

// afterReveal hands over to the next round's task, or waits for the host.
func afterReveal(a *usecase.Action, q *store.Quiz) error {
	waiting, err := waitingBehind(a, *q)
	if err != nil {
		return err
	}
	if q.Hosted && waiting.ID != 0 {
		q.DueAt = waiting.ClosesAt
		return nil
	}
	q.Token, q.DueAt = "", time.Time{}
	if waiting.ID == 0 {
		return nil
	}
	return a.Tx.SetDue(store.TaskQuiz, waiting.ID, a.At.Add(RevealPause))
}

// EditRefused records that Discord would not show what [Service.PrepareQuiz] returned. That ends
// a quiz only if it can't go on without the edit. It can do without a new count of answers,
// and a hosted quiz can do without any edit, since the host's clicks redraw it.
func (svc *Service) EditRefused(ctx context.Context, c tasks.Claim, shown Quiz, now time.Time) error {
	onlyACount := !shown.Closed && !shown.OpenedAt.IsZero()
	if onlyACount || shown.Hosted {
		return svc.QuizEdited(ctx, c, shown, now)
	}
	return svc.AbandonQuiz(ctx, c.Scope, c.Subject)
}

// AbandonQuiz ends the series of a quiz whose message can't be edited.
func (svc *Service) AbandonQuiz(ctx context.Context, scope, id store.ID) error {
	return svc.run.Store.Update(ctx, scope, func(tx *store.Tx) error {
		gone, err := tx.Quiz(id)
		if err != nil {
			return err
		}
		if gone.ID == 0 {
			return tx.SetDue(store.TaskQuiz, id, time.Time{})
		}
		series, err := tx.Series(gone.Series)
		if err != nil {
			return err
		}
		for _, q := range series {
			q.Closed, q.Token, q.DueAt = true, "", time.Time{}
			if err := tx.SaveQuiz(q); err != nil {
				return err
			}
		}
		return nil
	})
}
