// Package servers follows which servers have the bot, and deletes the data of those that removed it.
package servers

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

const keepAfterRemoval = 30 * 24 * time.Hour

// SyncServers takes the full list of the servers on one of count shards that
// have the bot. It notes those that have removed the bot or invited it back, and
// has those that have been gone for 30 days purged. Servers of other shards are
// never touched.
func (svc *Service) SyncServers(ctx context.Context, shard, count int, present map[store.ID]bool, now time.Time) (failure error) {
	known, err := svc.run.Store.ServersOfShard(ctx, shard, count)
	if err != nil {
		return err
	}
	for scope, leftAt := range known {
		if present[scope] == leftAt.IsZero() && !expired(leftAt, now) {
			continue
		}
		err := usecase.Change(ctx, svc.run, usecase.Caller{Scope: scope, At: now}, func(a *usecase.Action) error { return syncServer(a, present[scope]) })
		failure = cmp.Or(failure, err) // one must not hold up the rest
	}
	return failure
}

func expired(leftAt, now time.Time) bool {
	return !leftAt.IsZero() && now.Sub(leftAt) >= keepAfterRemoval
}

func syncServer(a *usecase.Action, present bool) error {
	purging, err := a.Purging()
	switch {
	case err != nil || purging || a.NewServer: // if it is new, its purge has just ended
		return err
	case present:
		a.Server.LeftAt = time.Time{}
	case expired(a.Server.LeftAt, a.At):
		return a.Tx.SetDue(store.TaskPurge, 0, a.At)
	case a.Server.LeftAt.IsZero():
		a.Server.LeftAt = a.At
	}
	// Saving the schedule as it is works out again when the next post is due.
	if err := posts.ChangeSchedule(a, func(*store.Schedule) {}); err != nil {
		return err
	}
	if err := tasks.WakeRoles(a); err != nil {
		return err
	}
	return a.SaveServer()
}

// Purge deletes a small batch of a claimed server's data, and reports whether that was the last.
func (svc *Service) Purge(ctx context.Context, c tasks.Claim, now time.Time) (done bool, err error) {
	return usecase.Update(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (bool, error) {
		if a.Server.LeftAt.IsZero() { // another process has ended it, and the server may be back
			return true, a.Tx.SetDue(store.TaskPurge, 0, time.Time{})
		}
		done, err := a.Tx.ShrinkScope()
		if err != nil || done {
			return done, err
		}
		return false, a.Tx.SaveTask(c.Task) // which the batch may have taken
	})
}

// Join notes that the bot has just been added to a server. One that it has no record of
// gets a welcome in a channel, if there is one where the bot may post.
func (svc *Service) Join(ctx context.Context, server, channel store.ID, locale string, now time.Time) error {
	return usecase.Change(ctx, svc.run, usecase.Caller{Scope: server, At: now, ServerLocale: locale}, func(a *usecase.Action) error {
		if a.NewServer && channel != 0 {
			if err := a.Tx.SetDue(store.TaskWelcome, channel, now); err != nil {
				return err
			}
		}
		return a.SaveServer()
	})
}

// Welcomed records that a claimed welcome is out, or never will be.
func (svc *Service) Welcomed(ctx context.Context, c tasks.Claim) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.SetDue(store.TaskWelcome, c.Subject, time.Time{}) })
}
