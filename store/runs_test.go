package store

import (
	"cmp"
	"slices"
	"testing"
	"time"
)

func TestSavingARunForgetsTheSilentOnesOnItsShard(t *testing.T) {
	now := time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC)
	silent := Run{Process: 1, Shard: 0, Shards: 2, AliveAt: now.Add(-time.Hour)}
	otherShard := Run{Process: 2, Shard: 1, Shards: 2, AliveAt: now.Add(-time.Hour)}
	current := Run{Process: 3, Shard: 0, Shards: 2, AliveAt: now}
	if !current.Overlaps(silent) || current.Overlaps(otherShard) || !current.Overlaps(Run{Shard: 3, Shards: 4}) {
		t.Error("runs overlap if they have the same shard, or split the servers differently")
	}

	onBothEngines(t, func(t *testing.T, f fixture) {
		for _, run := range []Run{silent, otherShard, current} {
			f.write(Host, func(tx *Tx) error { return tx.SaveRun(run, time.Minute) })
		}
		runs, err := f.Runs(t.Context())
		must(t, err)
		slices.SortFunc(runs, func(a, b Run) int { return cmp.Compare(a.Process, b.Process) })
		expectSame(t, runs, []Run{otherShard, current})
	})
}
