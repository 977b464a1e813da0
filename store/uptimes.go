package store

import (
	"context"
	"time"
)

// An Uptime is a time for which a process was connected to one of so many shards. Uptimes are in the scope [Host].
type Uptime struct {
	Shard, Shards int
	From, To      time.Time
}

var uptimeTable = tableOf[Uptime]("uptimes", `shard, shards, from_at, to_at`)

func (u *Uptime) fields() []any {
	return []any{&u.Shard, &u.Shards, (*instant)(&u.From), (*instant)(&u.To)}
}

// SaveUptime adds an uptime, or moves the end of one.
func (tx *Tx) SaveUptime(u Uptime) error { return uptimeTable.save(tx, u) }

// Uptimes returns those that may have served the servers of one of count shards, in order
// of their starts. It leaves out any that start after now, which only a wrong clock can have written.
func (s *Store) Uptimes(ctx context.Context, shard, count int, now time.Time) ([]Uptime, error) {
	return all[Uptime](s.everywhere(ctx), `SELECT `+uptimeTable.columns+` FROM uptimes
		WHERE (shard = $1 OR shards <> $2) AND from_at <= $3 ORDER BY from_at`, shard, count, instant(now))
}
