package store

import (
	"context"
	"time"
)

// A Run is one process on one of so many shards. Runs are in the scope [Host].
type Run struct {
	Process       int64
	Shard, Shards int
	Stopped       bool
	AliveAt       time.Time
}

var runTable = tableOf[Run]("runs", `process, shard, shards, stopped, alive_at`)

func (r *Run) fields() []any {
	return []any{&r.Process, &r.Shard, &r.Shards, &r.Stopped, (*instant)(&r.AliveAt)}
}

// Overlaps reports whether two runs may serve the same server.
func (r Run) Overlaps(other Run) bool { return r.Shards != other.Shards || r.Shard == other.Shard }

// Runs returns every run that is remembered.
func (s *Store) Runs(ctx context.Context) ([]Run, error) {
	return all[Run](s.everywhere(ctx), `SELECT `+runTable.columns+` FROM runs`)
}

// SaveRun adds or replaces a run, and forgets those on its shard that have been silent for
// some time. It also forgets any as far in the future, which a wrong clock has written.
func (tx *Tx) SaveRun(r Run, silence time.Duration) error {
	err := tx.exec(`DELETE FROM runs WHERE scope = $1 AND shard = $2 AND shards = $3 AND alive_at NOT BETWEEN $4 AND $5`,
		r.Shard, r.Shards, instant(r.AliveAt.Add(-silence)), instant(r.AliveAt.Add(silence)))
	if err != nil {
		return err
	}
	return runTable.save(tx, r)
}

// ClaimInteraction reports whether this is the first claim to an interaction.
func (tx *Tx) ClaimInteraction(id ID, at time.Time) (bool, error) {
	added, err := tx.change(`INSERT INTO claims (scope, id, claimed_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, instant(at))
	if err != nil {
		return false, err
	}
	return added == 1, nil
}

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

// Owner returns the application that the database belongs to. It is in the scope [Host].
func (tx *Tx) Owner() (ID, error) {
	return one[ID](tx, `SELECT application FROM owners WHERE scope = $1`)
}

// SetOwner gives the database to an application.
func (tx *Tx) SetOwner(application ID) error {
	return tx.exec(upsertSQL("owners", "application"), application)
}
