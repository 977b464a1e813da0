package gateway

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"predictbot/bot/internal/discord/api"
	"predictbot/store"
)

// rosterTimeout leaves time for a transaction for each server that has come or gone.
const rosterTimeout = 5 * time.Minute

// A roster is the servers of one shard. It is always reported whole, so a
// removal that happened offline, or a report that failed, is never lost.
type roster struct {
	mu      sync.Mutex
	servers map[store.ID]bool
	joins   []api.Join
	changed chan struct{}
}

// A guild is what the roster needs of a server in an event.
type guild struct {
	ID          store.ID `json:"id,string"`
	Unavailable bool     `json:"unavailable"`
}

func newRoster() *roster { return &roster{changed: make(chan struct{}, 1)} }

func (r *roster) reset(guilds []guild) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.servers = map[store.ID]bool{}
	for _, g := range guilds {
		r.servers[g.ID] = true
	}
	signal(r.changed)
}

func (r *roster) set(server store.ID, present bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.servers == nil || r.servers[server] == present {
		return
	}
	r.servers[server] = present
	signal(r.changed)
}

func (r *roster) addJoin(join api.Join) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.joins = append(r.joins, join)
	signal(r.changed)
}

// take returns a copy of the servers, which is nil before the first READY, and the joins since its last call.
func (r *roster) take() (servers map[store.ID]bool, joins []api.Join) {
	r.mu.Lock()
	defer r.mu.Unlock()
	joins, r.joins = r.joins, nil
	return maps.Clone(r.servers), joins
}

func (s *shard) reportRoster(ctx context.Context) {
	var unreported []api.Join
	wait := time.Hour
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.roster.changed:
		case <-time.After(wait):
			if !s.connected.Load() { // the roster may be out of date
				continue
			}
		}
		servers, joins := s.roster.take()
		unreported = append(unreported, joins...)
		if servers == nil {
			continue
		}
		var err error
		unreported, err = s.report(ctx, servers, unreported)
		wait = time.Hour
		if err != nil && ctx.Err() == nil {
			s.Log.Warn("recording the list of servers failed, and will be tried again", "shard", s.id, "error", err)
			wait = s.timing.lastRetry
		}
	}
}

// report tells the listeners of the joins and then of the servers. It returns the joins that failed.
func (s *shard) report(ctx context.Context, servers map[store.ID]bool, joins []api.Join) (failed []api.Join, failure error) {
	ctx, cancel := context.WithTimeout(ctx, rosterTimeout)
	defer cancel()
	for _, join := range joins {
		if err := s.listeners.Joined(ctx, join); err != nil {
			failed, failure = append(failed, join), err
		}
	}
	err := s.listeners.Roster(ctx, s.id, s.ShardCount, servers)
	return failed, errors.Join(failure, err)
}
