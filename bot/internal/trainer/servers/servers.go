// Package servers follows which servers have the bot, and deletes the data of those that removed it.
package servers

import (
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

// SyncServers takes every server that has the bot on one of count shards. It records which
// servers have removed the bot or invited it back. It starts to delete the data of those
// that removed it 30 days ago. Servers of other shards are never touched.
func (svc *Service) SyncServers(ctx context.Context, shard, count int, present map[store.ID]bool, now time.Time) error {
	known, err := svc.run.Store.ServersOfShard(ctx, shard, count)
	if err != nil {
		return err
	}
	var firstFailure error
	for scope, leftAt := range known {
		if present[scope] == leftAt.IsZero() && !expired(leftAt, now) {
			continue
		}
		err := usecase.Change(ctx, svc.run, usecase.Caller{Scope: scope, At: now}, func(a *usecase.Action) error { return syncServer(a, present[scope]) })
		if firstFailure == nil { // a server that fails must not hold up the others
			firstFailure = err
		}
	}
	return firstFailure
}

func expired(leftAt, now time.Time) bool {
	return !leftAt.IsZero() && now.Sub(leftAt) >= keepAfterRemoval
}

func syncServer(a *usecase.Action, present bool) error {
	purging, err := a.Purging()
	if err != nil {
		return err
	}
	switch {
	case purging, a.NewServer: // if it has no record, its purge has just ended
		return nil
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
		if a.Server.LeftAt.IsZero() { // another process has finished the purge, and the server may be back
			return true, a.Tx.SetDue(store.TaskPurge, 0, time.Time{})
		}
		done, err := a.Tx.ShrinkScope()
		if err != nil {
			return false, err
		}
		if done {
			return true, nil
		}
		return false, a.Tx.SaveTask(c.Task) // the batch may have deleted this task too
	})
}

// Join records that the bot was lately added to a server. If the server has had no welcome, it gets
// one in channel, which is 0 if the bot may post nowhere. Discord repeats a join at each connection.
func (svc *Service) Join(ctx context.Context, server, channel store.ID, locale string, now time.Time) error {
	return usecase.Change(ctx, svc.run, usecase.Caller{Scope: server, At: now, ServerLocale: locale}, func(a *usecase.Action) error {
		if !a.Server.Welcomed && channel != 0 {
			if err := a.Tx.SetDue(store.TaskWelcome, channel, now); err != nil {
				return err
			}
		}
		return a.SaveServer()
	})
}

// WelcomeSent records that a server has had its welcome.
func (svc *Service) WelcomeSent(ctx context.Context, c tasks.Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		a.Server.Welcomed = true
		if err := a.SaveServer(); err != nil {
			return err
		}
		return a.Tx.SetDue(store.TaskWelcome, c.Subject, time.Time{})
	})
}

// WelcomeRefused gives up a claimed welcome. The next [Service.Join] tries again.
func (svc *Service) WelcomeRefused(ctx context.Context, c tasks.Claim) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.SetDue(store.TaskWelcome, c.Subject, time.Time{}) })
}
