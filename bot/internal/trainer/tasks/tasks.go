// Package tasks lets processes share scheduled work.
package tasks

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// All scheduled work is a task in the store. A process claims a task that is due,
// runs the use cases of its kind, and releases it. Those use cases say when it is
// next due, if ever. A claim lapses by itself, so work that a crash cut off is done
// by whoever comes next.

// ClaimTime is how long a claim keeps other processes away.
const ClaimTime = 20 * time.Second

// A Claim is a task that this process holds.
type Claim struct {
	Scope store.ID
	store.Task
}

// Caller returns the bot itself, acting on the claim.
func (c Claim) Caller(now time.Time) usecase.Caller { return usecase.Caller{Scope: c.Scope, At: now} }

// Due returns the tasks of a kind that may be claimed, longest waiting first.
func (svc *Service) Due(ctx context.Context, kind store.TaskKind, now time.Time) ([]store.DueTask, error) {
	return svc.run.Store.DueTasks(ctx, kind, now)
}

// Claim takes a task, and reports false if it is no longer due or another process has it.
func (svc *Service) Claim(ctx context.Context, kind store.TaskKind, due store.DueTask, now time.Time) (claim Claim, claimed bool, err error) {
	err = svc.run.Store.Update(ctx, due.Scope, func(tx *store.Tx) error {
		task, err := tx.Task(kind, due.Subject)
		if err != nil {
			return err
		}
		claimed = IsDue(task.DueAt, now) && !task.FreeAt.After(now)
		if !claimed {
			return nil
		}
		if task.TriedAt.IsZero() {
			task.TriedAt = now
		}
		task.FreeAt = now.Add(ClaimTime).Truncate(time.Millisecond) // as it is stored
		claim = Claim{Scope: due.Scope, Task: task}
		return tx.SaveTask(task)
	})
	return claim, claimed && err == nil, err
}

// Release ends a claim whose work is done, or given up.
func (svc *Service) Release(ctx context.Context, c Claim) error {
	return svc.changeClaim(ctx, c, func(task *store.Task) { task.TriedAt, task.FreeAt = time.Time{}, time.Time{} })
}

// Retry ends a claim whose work failed for now. The task is free again soon at
// first, and less often the longer it has been failing.
func (svc *Service) Retry(ctx context.Context, c Claim, now time.Time) error {
	pause := min(max(now.Sub(c.TriedAt)/4, 5*time.Second), time.Minute)
	return svc.changeClaim(ctx, c, func(task *store.Task) { task.FreeAt = now.Add(pause) })
}

func (svc *Service) changeClaim(ctx context.Context, c Claim, fn func(*store.Task)) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		task, err := tx.Task(c.Kind, c.Subject)
		if err != nil || !task.FreeAt.Equal(c.FreeAt) { // it is gone, or is another's by now
			return err
		}
		fn(&task)
		return tx.SaveTask(task)
	})
}

// DueAgain sets a claimed task's next time, unless it was given one or was woken since the claim.
func DueAgain(a *usecase.Action, c Claim, at time.Time) error {
	task, err := a.Tx.Task(c.Kind, c.Subject)
	if err != nil {
		return err
	}
	if !task.DueAt.Equal(c.DueAt) || task.Wakes != c.Wakes {
		return nil
	}
	return a.Tx.SetDue(c.Kind, c.Subject, at)
}

// Finish ends a claimed task for good, unless it was given a new time or was woken since the claim.
func (svc *Service) Finish(ctx context.Context, c Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return DueAgain(a, c, time.Time{}) })
}

// IsDue reports whether a due time is set, and has come.
func IsDue(at, now time.Time) bool { return !at.IsZero() && !at.After(now) }

// WakeHost has some of the host's own work done at once. If that work is under way, it is done again.
func (svc *Service) WakeHost(ctx context.Context, kind store.TaskKind) error {
	return svc.run.Store.Update(ctx, store.Host, func(tx *store.Tx) error {
		task, err := tx.Task(kind, 0)
		if err != nil {
			return err
		}
		task.Kind = kind
		task.DueAt = time.UnixMilli(1) // which has passed by any clock
		task.Wakes++
		return tx.SaveTask(task)
	})
}

// WakeRoles has the server's reward roles looked at, after a change to who may deserve them.
func WakeRoles(a *usecase.Action) error {
	rewards, err := a.Tx.Rewards()
	if err != nil || len(rewards) == 0 {
		return err
	}
	return a.Tx.SetDue(store.TaskRoles, 0, a.At)
}
