package usecase

import (
	"context"

	"predictbot/store"
)

// Purging reports whether the server's purge has begun. It then runs to its end,
// even if the bot is invited back, since half a history is worse than none.
func (a *Action) Purging() (bool, error) {
	if a.Server.LeftAt.IsZero() {
		return false, nil
	}
	task, err := a.Tx.Task(store.TaskPurge, 0)
	if err != nil {
		return false, err
	}
	return !task.DueAt.IsZero(), nil
}

func (a *Action) requireNoPurge() error {
	purging, err := a.Purging()
	if err != nil {
		return err
	}
	if purging {
		return Refuse("I was away from this server for 30 days, and am still deleting its old data. Try again in a few minutes.")
	}
	return nil
}

// Server returns the caller's server, without waiting for any write.
func (r *Runner) Server(ctx context.Context, c Caller) (store.Server, error) {
	return View(ctx, r, c, func(a *Action) (store.Server, error) { return a.Server, nil })
}
