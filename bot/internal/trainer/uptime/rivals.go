package uptime

import (
	"context"
	"slices"
	"sync"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

const (
	// Notice is how long a new process with a rival must wait before it connects. By
	// then the rival has either seen it, or has gone so long without looking that it assumes one.
	Notice = 3 * CheckEvery
	// linger is how long claims go on after a rival has gone, since the two may get an interaction at different moments.
	linger = 15 * time.Second
)

// Rivals tells a process whether another one serves any of its shards. Discord then
// sends each interaction to both, and only one may act. It is safe for concurrent
// use, but Check and Stop must be called one at a time.
type Rivals struct {
	store   *store.Store
	now     func() time.Time
	own     []store.Run
	savedAt time.Time

	mu       sync.Mutex
	lookedAt time.Time
	until    time.Time // when the last rival stops counting
}

// NewRivals returns the Rivals of a process.
func NewRivals(run *usecase.Runner, discord Connection) *Rivals {
	r := &Rivals{store: run.Store, now: discord.Now}
	process := run.Random.Int64()
	ids, count := discord.Shards()
	for _, id := range ids {
		r.own = append(r.own, store.Run{Process: process, Shard: id, Shards: count})
	}
	return r
}

// Check records that this process is running, and looks for others. It does
// so in that order, so that of two processes that start together, one sees the other.
func (r *Rivals) Check(ctx context.Context) error {
	if r.now().Sub(r.savedAt).Abs() >= saveEvery {
		if err := r.save(ctx, false); err != nil {
			return err
		}
	}
	now := r.now()
	runs, err := r.store.Runs(ctx)
	if err != nil {
		return err
	}
	found := slices.ContainsFunc(runs, func(other store.Run) bool { return r.isRival(other, now) })

	r.mu.Lock()
	defer r.mu.Unlock()
	// After the database has been away, a rival's record may be too old to show it.
	wasAway := !r.lookedAt.IsZero() && now.Sub(r.lookedAt) > saveEvery
	if found || wasAway {
		r.until = now.Add(linger)
	}
	r.lookedAt = now
	return nil
}

func (r *Rivals) isRival(other store.Run, now time.Time) bool {
	running := !other.Stopped && now.Sub(other.AliveAt).Abs() < silence
	return running && slices.ContainsFunc(r.own, func(own store.Run) bool {
		return own.Process != other.Process && own.Overlaps(other)
	})
}

// Stop records that this process has ended.
func (r *Rivals) Stop(ctx context.Context) error { return r.save(ctx, true) }

func (r *Rivals) save(ctx context.Context, stopped bool) error {
	now := r.now()
	err := r.store.Update(ctx, store.Host, func(tx *store.Tx) error {
		for _, own := range r.own {
			own.AliveAt, own.Stopped = now, stopped
			if err := tx.SaveRun(own, silence); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	r.savedAt = now
	return nil
}

// Possible reports whether there may be a rival: one was seen lately, or the last look is too old to tell.
func (r *Rivals) Possible() bool {
	now := r.now()
	r.mu.Lock()
	defer r.mu.Unlock()
	return now.Before(r.until) || now.Sub(r.lookedAt).Abs() >= Notice
}

// Claim reports whether this process is the first to claim an interaction.
func (r *Rivals) Claim(ctx context.Context, id store.ID) (first bool, err error) {
	now := r.now()
	err = r.store.Update(ctx, store.Host, func(tx *store.Tx) (err error) {
		first, err = tx.ClaimInteraction(id, now)
		return err
	})
	if err != nil {
		return false, err
	}
	return first, nil
}
