package trainer

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// All scheduled work is a task in the store. A process claims a task that is due,
// runs the use cases of its kind, and releases it. Those use cases say when it is
// next due, if ever. A claim lapses by itself, so work that a crash cut off is done
// by whoever comes next.

// The kinds of task, with their subjects. These values are stored.
const (
	TaskPost                    = store.TaskPost // none: the server's daily post
	TaskQuiz                    = store.TaskQuiz // a quiz: showing it, or revealing it
	TaskReminder store.TaskKind = "reminder"     // a member: their DM
	TaskRoles    store.TaskKind = "roles"        // none: bringing reward roles up to date
	TaskWeek     store.TaskKind = "week"         // a Monday: settling its week
	TaskPurge    store.TaskKind = "purge"        // none: deleting a server that has left
	TaskErase    store.TaskKind = "erase"        // a member: deleting their data
	TaskBar      store.TaskKind = "bar"          // a member: they are barred until it is due
)

// ClaimTime is how long a claim keeps other processes away.
const ClaimTime = 20 * time.Second

// A Claim is a task that this process holds.
type Claim struct {
	Scope store.ID
	store.Task
}

// caller returns the bot itself, acting on the claim.
func (c Claim) caller(now time.Time) usecase.Caller { return usecase.Caller{Scope: c.Scope, At: now} }

// Due returns the tasks of a kind that may be claimed, longest waiting first.
func (t *Trainer) Due(ctx context.Context, kind store.TaskKind, now time.Time) ([]store.DueTask, error) {
	return t.store.DueTasks(ctx, kind, now)
}

// Claim takes a task, and reports false if it is no longer due or another process has it.
func (t *Trainer) Claim(ctx context.Context, kind store.TaskKind, due store.DueTask, now time.Time) (claim Claim, claimed bool, err error) {
	err = t.store.Update(ctx, due.Scope, func(tx *store.Tx) error {
		task, err := tx.Task(kind, due.Subject)
		claimed = isDue(task.DueAt, now) && !task.FreeAt.After(now)
		if err != nil || !claimed {
			return err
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
func (t *Trainer) Release(ctx context.Context, c Claim) error {
	return t.changeClaim(ctx, c, func(task *store.Task) { task.TriedAt, task.FreeAt = time.Time{}, time.Time{} })
}

// Retry ends a claim whose work failed for now. The task is free again soon at
// first, and less often the longer it has been failing.
func (t *Trainer) Retry(ctx context.Context, c Claim, now time.Time) error {
	pause := min(max(now.Sub(c.TriedAt)/4, 5*time.Second), time.Minute)
	return t.changeClaim(ctx, c, func(task *store.Task) { task.FreeAt = now.Add(pause) })
}

func (t *Trainer) changeClaim(ctx context.Context, c Claim, fn func(*store.Task)) error {
	return t.store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		task, err := tx.Task(c.Kind, c.Subject)
		if err != nil || !task.FreeAt.Equal(c.FreeAt) { // it is gone, or is another's by now
			return err
		}
		fn(&task)
		return tx.SaveTask(task)
	})
}

// dueAgain sets a claimed task's next time, unless it was given one since the claim.
func (a *action) dueAgain(c Claim, at time.Time) error {
	task, err := a.tx.Task(c.Kind, c.Subject)
	if err != nil || !task.DueAt.Equal(c.DueAt) {
		return err
	}
	return a.tx.SetDue(c.Kind, c.Subject, at)
}

func isDue(at, now time.Time) bool { return !at.IsZero() && !at.After(now) }
