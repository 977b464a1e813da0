package gateway

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"predictbot/store"
)

// rosterTimeout leaves time to delete a large server's data.
const rosterTimeout = 5 * time.Minute

// A roster is the servers of one shard. It is always reported whole, so a
// removal that happened offline, or a report that failed, is never lost.
type roster struct {
	mu      sync.Mutex
	servers map[store.ID]bool
	changed chan struct{}
}

func newRoster() *roster { return &roster{changed: make(chan struct{}, 1)} }

func (r *roster) reset(guilds []*discordgo.Guild) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.servers = map[store.ID]bool{}
	for _, guild := range guilds {
		r.servers[parseID(guild.ID)] = true
	}
	signal(r.changed)
}

func (r *roster) set(guild *discordgo.Guild, present bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if guild != nil && r.servers != nil && r.servers[parseID(guild.ID)] != present {
		r.servers[parseID(guild.ID)] = present
		signal(r.changed)
	}
}

// snapshot returns nil before the first READY.
func (r *roster) snapshot() map[store.ID]bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.servers)
}

func (s *shard) reportRoster(ctx context.Context) {
	for pause := time.Hour; ; {
		select {
		case <-ctx.Done():
			return
		case <-s.roster.changed:
		case <-time.After(pause):
			if !s.connected.Load() { // the roster may be out of date
				continue
			}
		}
		reporting, cancel := context.WithTimeout(ctx, rosterTimeout)
		err := s.Roster(reporting, s.id, s.ShardCount, s.roster.snapshot())
		cancel()
		if pause = time.Hour; err != nil && ctx.Err() == nil {
			s.Log.Warn("recording the list of servers failed, and will be tried again", "shard", s.id, "error", err)
			pause = s.timing.lastRetry
		}
	}
}
