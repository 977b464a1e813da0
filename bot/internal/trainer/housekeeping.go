package trainer

import (
	"cmp"
	"context"
	"time"

	"predictbot/store"
)

const (
	keepAfterRemoval = 30 * 24 * time.Hour
	keepAbandoned    = 7 * 24 * time.Hour
)

// Prune removes abandoned unrated rounds and duels, and the scores of past periods.
func (t *Trainer) Prune(ctx context.Context, now time.Time) error {
	return t.store.Prune(ctx, now.Add(-keepAbandoned))
}

// SyncServers takes the full list of the servers on one of count shards that
// have the bot. It notes those that have removed the bot or invited it back, and
// deletes the data of those that have been gone for 30 days, which it returns.
// Servers of other shards are never touched.
func (t *Trainer) SyncServers(ctx context.Context, shard, count int, present map[store.ID]bool, now time.Time) (deleted []store.ID, failure error) {
	known, err := t.store.ServersOfShard(ctx, shard, count)
	if err != nil {
		return nil, err
	}
	for scope, leftAt := range known {
		if present[scope] == leftAt.IsZero() && !expired(leftAt, now) {
			continue
		}
		gone, err := update(ctx, t, Caller{Scope: scope, At: now}, func(a *action) (bool, error) { return a.syncServer(present[scope]) })
		if failure = cmp.Or(failure, err); gone && err == nil { // one failure must not hold up the rest
			deleted = append(deleted, scope)
		}
	}
	return deleted, failure
}

func expired(leftAt, now time.Time) bool {
	return !leftAt.IsZero() && now.Sub(leftAt) >= keepAfterRemoval
}

func (a *action) syncServer(present bool) (deleted bool, err error) {
	switch {
	case a.newServer: // another process has just deleted it
		return false, nil
	case present:
		a.server.LeftAt = time.Time{}
	case expired(a.server.LeftAt, a.At):
		return true, a.tx.DeleteScope()
	case a.server.LeftAt.IsZero():
		a.server.LeftAt = a.At
	}
	schedule, err := a.schedule()
	if err == nil {
		err = a.reschedule(&schedule)
	}
	if err != nil {
		return false, err
	}
	return false, a.saveServer()
}
