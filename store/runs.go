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
