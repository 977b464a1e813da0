package uptime

import (
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// enoughToExcuse is how long the bot must be down in one day, in all, for that day to be excused.
	enoughToExcuse = time.Hour
	// longestDay allows for clocks that go back.
	longestDay = 26 * time.Hour
)

// A gap is a time in which no process served a shard.
type gap struct{ from, to time.Time }

// gapsIn returns the gaps between one or more uptimes, which are in order of their starts.
// The last gap runs until now. The time before the first uptime is not a gap.
func gapsIn(uptimes []store.Uptime, now time.Time) []gap {
	var gaps []gap
	servedUntil := uptimes[0].To
	for _, u := range uptimes[1:] {
		if u.From.After(servedUntil) {
			gaps = append(gaps, gap{servedUntil, u.From})
		}
		servedUntil = usecase.Later(servedUntil, u.To)
	}
	return append(gaps, gap{servedUntil, now})
}

// downtime returns how much of the time between two instants lies in gaps.
func downtime(gaps []gap, from, to time.Time) time.Duration {
	var total time.Duration
	for _, g := range gaps {
		start := usecase.Later(g.from, from)
		total += max(0, min(g.to.Sub(start), to.Sub(start)))
	}
	return total
}

// daysToExcuse returns the days of the last gap that have had enough downtime. It reports false if there are none.
func daysToExcuse(gaps []gap, calendar usecase.Calendar) (store.Outage, bool) {
	enough := func(day puzzles.Date) bool {
		return downtime(gaps, calendar.At(day, 0), calendar.End(day)) >= enoughToExcuse
	}
	last := gaps[len(gaps)-1]
	days := store.Outage{First: calendar.Date(last.from), Last: calendar.Date(last.to)}
	// Any days between these two were missed whole.
	if !enough(days.First) {
		days.First++
	}
	if !enough(days.Last) {
		days.Last--
	}
	return days, days.First <= days.Last
}

// excuse excuses the days of the gap that runs until now, in every scope of one
// of count shards. It may be cut off, and may run again while the gap grows.
func excuse(ctx context.Context, run *usecase.Runner, shard, count int, now time.Time) error {
	uptimes, err := run.Store.Uptimes(ctx, shard, count, now)
	if err != nil {
		return err
	}
	if len(uptimes) == 0 {
		return nil
	}
	gaps := gapsIn(uptimes, now)
	// Only gaps on the same days as the last one matter.
	since := gaps[len(gaps)-1].from.Add(-longestDay)
	gaps = slices.DeleteFunc(gaps, func(g gap) bool { return g.to.Before(since) })
	if downtime(gaps, since, now) < enoughToExcuse {
		return nil
	}
	scopes, err := run.Store.ExcusableScopes(ctx, shard, count)
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(64) // so that they share commits
	for _, scope := range scopes {
		group.Go(func() error { return excuseScope(ctx, run, scope, gaps, now) })
	}
	return group.Wait()
}

func excuseScope(ctx context.Context, run *usecase.Runner, scope store.ExcusableScope, gaps []gap, now time.Time) error {
	zone, err := run.Zone(scope.Zone)
	if err != nil {
		return err
	}
	days, found := daysToExcuse(gaps, usecase.Calendar{Zone: zone})
	if !found || days.Last <= scope.ExcusedThrough {
		return nil
	}
	return usecase.Change(ctx, run, usecase.Caller{Scope: scope.ID, At: now}, func(a *usecase.Action) error {
		return streaks.AddOutage(a, days)
	})
}
