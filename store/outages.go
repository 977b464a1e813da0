package store

import (
	"context"

	"predictbot/puzzles"
)

// An Outage is a span of days that are excused because the bot was down. Missing one costs
// a streak nothing. Unlike a rest day, it stops no reminder or ping.
type Outage struct{ First, Last puzzles.Date }

var saveOutage = upsertSQL("outages", `first_day, last_day`)

// SaveOutage adds an outage, or replaces the one that starts on the same day.
func (tx *Tx) SaveOutage(o Outage) error { return tx.exec(saveOutage, o.First, o.Last) }

// An ExcusableScope is a scope in which an outage could cost a streak or a reminder.
type ExcusableScope struct {
	ID             ID
	Zone           string
	ExcusedThrough puzzles.Date // the last day of its latest outage, if it has had one
}

func (e *ExcusableScope) fields() []any { return []any{&e.ID, &e.Zone, &e.ExcusedThrough} }

// ExcusableScopes returns the servers on one of count shards. Shard 0 gets the
// DMs, so it also has every member with a personal streak or reminder.
func (s *Store) ExcusableScopes(ctx context.Context, shard, count int) ([]ExcusableScope, error) {
	scopes := `SELECT scope, zone FROM servers WHERE (scope >> 22) % $2 = $1`
	if shard == 0 {
		scopes += ` UNION SELECT scope, 'UTC' FROM members WHERE scope = member AND streak > 0
			UNION SELECT scope, 'UTC' FROM reminders WHERE scope = member`
	}
	return all[ExcusableScope](s.everywhere(ctx), `SELECT scope, zone,
		(SELECT COALESCE(MAX(last_day), 0) FROM outages WHERE outages.scope = found.scope)
		FROM (`+scopes+`) AS found`, shard, count)
}
