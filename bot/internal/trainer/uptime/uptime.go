// Package uptime keeps the record of which processes serve which shards. From it a process
// learns two things: that the bot was down, which makes rest days, and that another process
// serves its shards too, as in a handover, so that each interaction must be claimed.
package uptime

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// CheckEvery is how often [Watch.Check] is to be called.
	CheckEvery = time.Second

	beatEvery = 30 * time.Second
	// silence is how long without a beat shows that a process has died.
	silence = 3 * beatEvery
	// afterglow is how long claims go on once a rival has gone, since the two may get an interaction at different moments.
	afterglow = 15 * time.Second
	// shortestOutage is under half of the shortest day.
	shortestOutage = 11 * time.Hour
)

// A Watch is one process's. Claim and Contested are safe for concurrent use.
type Watch struct {
	run        *usecase.Runner
	own        []store.Run
	beatAt     time.Time
	contested  atomic.Bool
	rivalUntil time.Time
}

// New returns the Watch of a process that serves some of so many shards.
func New(run *usecase.Runner, shards []int, count int) *Watch {
	w := &Watch{run: run}
	process := run.Random.Int64()
	for _, shard := range shards {
		w.own = append(w.own, store.Run{Process: process, Shard: shard, Shards: count})
	}
	return w
}

// Check looks for rivals, makes up for any time in which nobody served a shard, and says
// now and then that this process is alive. The first call must come before any other work.
func (w *Watch) Check(ctx context.Context, now time.Time) error {
	now = now.Round(0) // by the wall clock, which goes on while a machine sleeps
	runs, err := w.run.Store.Runs(ctx)
	if err != nil {
		return err
	}
	for _, own := range w.own {
		var lastAlive time.Time
		for _, r := range runs {
			if !r.Overlaps(own) {
				continue
			}
			lastAlive = usecase.Later(lastAlive, r.AliveAt)
			if r.Process != own.Process && !r.Stopped && now.Sub(r.AliveAt) < silence {
				w.rivalUntil = now.Add(afterglow)
			}
		}
		if !lastAlive.IsZero() && now.Sub(lastAlive) > shortestOutage {
			if err := w.excuse(ctx, own, lastAlive, now); err != nil {
				return err
			}
		}
	}
	w.contested.Store(now.Before(w.rivalUntil))
	if now.Sub(w.beatAt).Abs() < beatEvery {
		return nil
	}
	return w.beat(ctx, now, false)
}

// Stop says that this process has ended.
func (w *Watch) Stop(ctx context.Context, now time.Time) error { return w.beat(ctx, now, true) }

func (w *Watch) beat(ctx context.Context, now time.Time, stopped bool) error {
	err := w.run.Store.Update(ctx, store.Host, func(tx *store.Tx) (err error) {
		for _, own := range w.own {
			own.AliveAt, own.Stopped = now, stopped
			err = cmp.Or(err, tx.SaveRun(own, now.Add(-silence)))
		}
		return err
	})
	if err == nil {
		w.beatAt = now
	}
	return err
}

// Contested reports whether another process may be serving one of this one's shards.
func (w *Watch) Contested() bool { return w.contested.Load() }

// Claim reports whether an interaction is this process's to answer. It is needed only while [Watch.Contested].
func (w *Watch) Claim(ctx context.Context, id store.ID, now time.Time) (mine bool, err error) {
	err = w.run.Store.Update(ctx, store.Host, func(tx *store.Tx) (err error) {
		mine, err = tx.ClaimInteraction(id, now)
		return err
	})
	return mine && err == nil, err
}

// excuse gives the scopes of a shard the rest days of an outage. It may be cut off, and run again.
func (w *Watch) excuse(ctx context.Context, shard store.Run, from, to time.Time) error {
	servers, personal, err := w.run.Store.ScopesWithHabits(ctx)
	if err != nil {
		return err
	}
	var callers []usecase.Caller
	for _, server := range servers {
		if int(server>>22)%shard.Shards == shard.Shard {
			callers = append(callers, usecase.Caller{Scope: server, At: to})
		}
	}
	if shard.Shard == 0 { // which gets the DMs
		for _, member := range personal {
			callers = append(callers, usecase.Caller{Scope: member, At: to})
		}
	}
	var group errgroup.Group
	group.SetLimit(64) // so that they share commits
	for _, c := range callers {
		group.Go(func() error {
			return usecase.Change(ctx, w.run, c, func(a *usecase.Action) error { return restThrough(a, from, to) })
		})
	}
	return group.Wait()
}

// restThrough makes rest days of those that fell more than half between two instants.
func restThrough(a *usecase.Action, from, to time.Time) error {
	middle := func(day puzzles.Date) time.Time {
		start := a.Calendar.At(day, 0)
		return start.Add(a.Calendar.End(day).Sub(start) / 2)
	}
	rest := store.Rest{First: a.Calendar.Date(from), Last: a.Calendar.Date(to), Weekdays: store.AllWeek}
	if rest.First == rest.Last && 2*to.Sub(from) <= a.Calendar.End(rest.First).Sub(a.Calendar.At(rest.First, 0)) {
		return nil
	}
	if !from.Before(middle(rest.First)) {
		rest.First++
	}
	if !to.After(middle(rest.Last)) {
		rest.Last--
	}
	if rest.First > rest.Last {
		return nil
	}
	return streaks.AddRest(a, rest)
}
