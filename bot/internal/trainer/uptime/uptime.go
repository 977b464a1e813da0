// Package uptime keeps the record of which processes serve which shards, and when.
// A [Watch] uses it to excuse the days on which the bot was down. [Rivals] uses it
// to notice another process on the same shard, as in a handover.
package uptime

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

const (
	// CheckEvery is how often [Watch.Check] and [Rivals.Check] must be called.
	CheckEvery = time.Second
	// saveEvery is how often a process records that it is still there.
	saveEvery = 30 * time.Second
	// silence is how long without such a record shows that a process was not serving.
	silence = 3 * saveEvery
)

// A Connection is a process's link to Discord.
type Connection interface {
	// Shards returns the shards of this process, and how many there are in all processes together.
	Shards() (ids []int, count int)
	ShardConnected(id int) bool
	// Now returns the time by Discord's clock. After the machine has slept, it is behind until CheckClock succeeds.
	Now() time.Time
	CheckClock(context.Context) error
}

// A Watch records when a process is connected, and excuses the days on which no
// process was. It is safe for concurrent use.
type Watch struct {
	run       *usecase.Runner
	discord   Connection
	checkedAt atomic.Int64 // of the last check that succeeded, in Unix milliseconds

	checking *semaphore.Weighted // guards shards
	shards   []shard
}

// A shard is what a Watch last recorded of one of its shards.
type shard struct {
	latest    store.Uptime
	connected bool
	savedAt   time.Time
}

// NewWatch returns the Watch of a process.
func NewWatch(run *usecase.Runner, discord Connection) *Watch {
	w := &Watch{run: run, discord: discord, checking: semaphore.NewWeighted(1)}
	ids, count := discord.Shards()
	for _, id := range ids {
		w.shards = append(w.shards, shard{latest: store.Uptime{Shard: id, Shards: count}})
	}
	return w
}

// Check brings the record up to date. The last call should come after the shards have disconnected.
func (w *Watch) Check(ctx context.Context) error {
	if err := w.checking.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.checking.Release(1)
	if err := w.discord.CheckClock(ctx); err != nil {
		return err
	}
	now := w.discord.Now()
	for i := range w.shards {
		if err := w.checkShard(ctx, &w.shards[i], now); err != nil {
			return err
		}
	}
	w.checkedAt.Store(now.UnixMilli())
	return nil
}

// CatchUp must come before any work that reads a streak. If the machine has slept or the
// database has been away, it excuses that time first. Otherwise it returns at once.
func (w *Watch) CatchUp(ctx context.Context) error {
	if err := w.discord.CheckClock(ctx); err != nil {
		return err
	}
	if w.discord.Now().Sub(time.UnixMilli(w.checkedAt.Load())) < silence {
		return nil
	}
	return w.Check(ctx)
}

// checkShard changes s only when it succeeds, so the next check makes up for a failure.
func (w *Watch) checkShard(ctx context.Context, s *shard, now time.Time) error {
	latest := s.latest
	connected := w.discord.ShardConnected(latest.Shard)
	sinceSaved := now.Sub(s.savedAt).Abs()
	if connected == s.connected && sinceSaved < saveEvery {
		return nil
	}
	// A shard can seem connected while the machine sleeps, or while the database is away.
	served := s.connected && sinceSaved < silence
	if !served {
		if err := excuse(ctx, w.run, latest.Shard, latest.Shards, now); err != nil {
			return err
		}
		latest.From = now
	}
	if served || connected {
		latest.To = now
		err := w.run.Store.Update(ctx, store.Host, func(tx *store.Tx) error { return tx.SaveUptime(latest) })
		if err != nil {
			return err
		}
	}
	*s = shard{latest: latest, connected: connected, savedAt: now}
	return nil
}
