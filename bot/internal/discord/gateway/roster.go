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
	joins   []api.Join // that are not reported yet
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

// snapshot returns nil before the first READY.
func (r *roster) snapshot() map[store.ID]bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.servers)
}

func (s *shard) reportRoster(ctx context.Context) {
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
		servers := s.roster.snapshot()
		if servers == nil {
			continue
		}
		reporting, cancel := context.WithTimeout(ctx, rosterTimeout)
		err := errors.Join(s.reportJoins(reporting), s.listeners.Roster(reporting, s.id, s.ShardCount, servers))
		cancel()
		wait = time.Hour
		if err != nil && ctx.Err() == nil {
			s.Log.Warn("recording the list of servers failed, and will be tried again", "shard", s.id, "error", err)
			wait = s.timing.lastRetry
		}
	}
}

func (r *roster) addJoin(join api.Join) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.joins = append(r.joins, join)
	signal(r.changed)
}

// reportJoins keeps those that fail for the next report.
func (s *shard) reportJoins(ctx context.Context) (failure error) {
	r := s.roster
	r.mu.Lock()
	joins := r.joins
	r.joins = nil
	r.mu.Unlock()
	for _, join := range joins {
		if err := s.listeners.Joined(ctx, join); err != nil {
			failure = err
			r.mu.Lock()
			r.joins = append(r.joins, join)
			r.mu.Unlock()
		}
	}
	return failure
}
