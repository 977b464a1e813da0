package trainer

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

const keepAfterRemoval = 30 * 24 * time.Hour

// SyncServers takes the full list of the servers on one of count shards that
// have the bot. It notes those that have removed the bot or invited it back, and
// has those that have been gone for 30 days purged. Servers of other shards are
// never touched.
func (t *Trainer) SyncServers(ctx context.Context, shard, count int, present map[store.ID]bool, now time.Time) (failure error) {
	known, err := t.store.ServersOfShard(ctx, shard, count)
	if err != nil {
		return err
	}
	for scope, leftAt := range known {
		if present[scope] == leftAt.IsZero() && !expired(leftAt, now) {
			continue
		}
		err := change(ctx, t, usecase.Caller{Scope: scope, At: now}, func(a *action) error { return a.syncServer(present[scope]) })
		failure = cmp.Or(failure, err) // one must not hold up the rest
	}
	return failure
}

func expired(leftAt, now time.Time) bool {
	return !leftAt.IsZero() && now.Sub(leftAt) >= keepAfterRemoval
}

func (a *action) syncServer(present bool) error {
	purging, err := a.purging()
	switch {
	case err != nil || purging || a.newServer: // if it is new, its purge has just ended
		return err
	case present:
		a.server.LeftAt = time.Time{}
	case expired(a.server.LeftAt, a.At):
		return a.tx.SetDue(TaskPurge, 0, a.At)
	case a.server.LeftAt.IsZero():
		a.server.LeftAt = a.At
	}
	if err := a.changeSchedule(func(*store.Schedule) {}); err != nil {
		return err
	}
	if err := a.wakeRoles(); err != nil {
		return err
	}
	return a.saveServer()
}

// purging reports whether the server's purge has begun. It then runs to its end,
// even if the bot is invited back, since half a history is worse than none.
func (a *action) purging() (bool, error) {
	if a.server.LeftAt.IsZero() {
		return false, nil
	}
	task, err := a.tx.Task(TaskPurge, 0)
	return !task.DueAt.IsZero(), err
}

func (a *action) requireNoPurge() error {
	purging, err := a.purging()
	if purging {
		return usecase.Refuse("I was away from this server for 30 days, and am still deleting its old data. Try again in a few minutes.")
	}
	return err
}

// Purge deletes a small batch of a claimed server's data, and reports whether that was the last.
func (t *Trainer) Purge(ctx context.Context, c Claim, now time.Time) (done bool, err error) {
	return update(ctx, t, c.caller(now), func(a *action) (bool, error) {
		if a.server.LeftAt.IsZero() { // another process has ended it, and the server may be back
			return true, a.tx.SetDue(TaskPurge, 0, time.Time{})
		}
		done, err := a.tx.ShrinkScope()
		if err != nil || done {
			return done, err
		}
		return false, a.tx.SaveTask(c.Task) // which the batch may have taken
	})
}
