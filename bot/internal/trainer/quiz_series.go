package trainer

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A quiz's task edits its message. The first round of a series is shown in a reply,
// and its task reveals it. A later round waits with no OpenedAt, and its task first
// shows it and then reveals it.

const (
	// RevealPause is how long a reveal stands before the next round.
	RevealPause = 8 * time.Second
	// silentRounds is how many rounds in a row without an answer end a series.
	silentRounds = 2
)

// PrepareQuiz returns what a claimed quiz's message is to show now: the open round,
// or its results. It returns the zero Quiz if there is nothing to show after all.
func (t *Trainer) PrepareQuiz(ctx context.Context, c usecase.Claim, now time.Time) (Quiz, error) {
	q, err := usecase.Update(ctx, t.run, c.Caller(now), func(a *usecase.Action) (Quiz, error) {
		q, err := quiz(a, c.Subject)
		switch {
		case err != nil || !usecase.IsDue(q.DueAt, now):
			return Quiz{}, err
		case q.Closed:
			return q, nil
		case q.OpenedAt.IsZero():
			q.ClosesAt = now.Add(q.length())
		default:
			q.Closed = true
			if err := continueSeries(a, &q); err != nil {
				return Quiz{}, err
			}
		}
		return q, a.Tx.SaveQuiz(q.Quiz)
	})
	if err != nil {
		return Quiz{}, err
	}
	return t.withResults(ctx, c.Caller(now), q)
}

// continueSeries draws the round after q, if there is to be one. From then it
// holds the channel, but its task waits until q's reveal is out.
func continueSeries(a *usecase.Action, q *Quiz) error {
	if q.Round.Number >= q.Round.Rounds {
		return nil
	}
	answered, err := a.Tx.SeriesAnswered(q.Round)
	if err != nil || q.Round.Number-answered >= silentRounds {
		return err
	}
	row, err := dealQuiz(a, q.Level)
	if err != nil {
		return err
	}
	next := *q
	// No interaction made it, so it takes an ID that is unlikely to be any's.
	next.ID += 1 + store.ID(a.Random.Int64N(1<<22))
	next.Round.Number++
	next.Row, next.Round.Title, next.Closed = row, "", false
	next.OpenedAt, next.DueAt = time.Time{}, time.Time{}
	next.ClosesAt = a.At.Add(RevealPause + next.length())
	q.Successor = next.ID
	return addQuiz(a, next)
}

// QuizEdited records that the message shows what [Trainer.PrepareQuiz] returned.
func (t *Trainer) QuizEdited(ctx context.Context, c usecase.Claim, shown Quiz, now time.Time) error {
	if !shown.Closed {
		return t.changeQuiz(ctx, c.Caller(now), shown.ID, func(q *Quiz) { q.open(now) })
	}
	return t.endQuiz(ctx, c, func(next *store.Quiz) { next.DueAt = now.Add(RevealPause) })
}

// AbandonQuiz ends a claimed quiz and its series, whose message can't be edited.
func (t *Trainer) AbandonQuiz(ctx context.Context, c usecase.Claim) error {
	return t.endQuiz(ctx, c, func(next *store.Quiz) { next.Closed, next.Token = true, "" })
}

// endQuiz closes a claimed quiz for good, and applies fn to any round that waits behind it.
func (t *Trainer) endQuiz(ctx context.Context, c usecase.Claim, fn func(next *store.Quiz)) error {
	return t.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		q, err := tx.Quiz(c.Subject)
		if err != nil {
			return err
		}
		if q.ID == 0 {
			return tx.SetDue(store.TaskQuiz, c.Subject, time.Time{})
		}
		q.Closed, q.Token, q.DueAt = true, "", time.Time{}
		if err := tx.SaveQuiz(q); err != nil {
			return err
		}
		next, err := tx.Quiz(q.Successor)
		if err != nil || next.ID == 0 || !next.OpenedAt.IsZero() {
			return err
		}
		fn(&next)
		return tx.SaveQuiz(next)
	})
}
