package blocks

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A member who deletes their answer to an open quiz round can't give another. That block
// is a task too, which is due when the round closes.

// HasAnswered reports whether the caller may have deleted an answer to a quiz round.
func HasAnswered(a *usecase.Action, q store.Quiz) (bool, error) {
	task, err := a.Tx.Task(store.TaskAnswered, a.Member)
	if err != nil {
		return false, err
	}
	return !q.ClosesAt.After(task.DueAt), nil
}

// AnsweredUntil returns when the last quiz round that a member has answered closes, counting
// answers that they have deleted. It has passed, or is zero, if no such round is open.
func AnsweredUntil(a *usecase.Action, member store.ID) (time.Time, error) {
	task, err := a.Tx.Task(store.TaskAnswered, member)
	if err != nil {
		return time.Time{}, err
	}
	open, err := a.Tx.OpenQuizzes(a.At)
	if err != nil {
		return time.Time{}, err
	}
	until := task.DueAt
	for _, q := range open {
		answer, err := a.Tx.Answer(q.ID, member)
		if err != nil {
			return time.Time{}, err
		}
		if answer.Member != 0 {
			until = usecase.Later(until, q.ClosesAt)
		}
	}
	return until, nil
}

// ForgetAnswer forgets a deleted answer, once its round has closed.
func (svc *Service) ForgetAnswer(ctx context.Context, c tasks.Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return tasks.DueAgain(a, c, time.Time{}) })
}
