package trainer

import (
	"context"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// A member who deletes their data on a day when they have played is barred in that
// server: nothing of theirs earns or is rated until the next day. The bar is a task
// and no more, so it goes by itself.

const barredNotice = "You deleted your data after playing here today, so nothing earns or is rated until tomorrow."

func (a *action) barred(member store.ID) (bool, error) {
	end, err := a.barEnd(member)
	return a.At.Before(end), err
}

// barEnd returns zero if the member has no bar. A change of zone may have made its day longer.
func (a *action) barEnd(member store.ID) (time.Time, error) {
	bar, err := a.tx.Task(TaskBar, member)
	if bar.DueAt.IsZero() || a.today != a.server.Floor {
		return bar.DueAt, err
	}
	return later(bar.DueAt, a.calendar.end(a.today)), err
}

// deservedBar returns the end of the bar that a member has, or has earned by playing
// today. It is zero if there is neither.
func (a *action) deservedBar(member store.ID) (time.Time, error) {
	end, err := a.barEnd(member)
	if err != nil {
		return end, err
	}
	// A deletion that waited in line past midnight finds play on the day after its own.
	for _, day := range []puzzles.Date{a.today + 1, a.today} {
		played, err := a.playedSince(member, day)
		if err != nil || played {
			return later(end, a.calendar.end(day)), err
		}
	}
	return end, nil
}

// playedSince reports whether a member has played a round or a duel on a day, or since.
func (a *action) playedSince(member store.ID, day puzzles.Date) (bool, error) {
	m, err := a.tx.Member(member)
	if err != nil || m.RoundsDay >= day {
		return true, err
	}
	latest, err := a.latestRounds(member, 1)
	if err != nil || len(latest) > 0 && a.calendar.day(latest[0].StartedAt) >= day {
		return true, err
	}
	return a.tx.Duelled(member, day)
}

// LiftBar forgets a bar whose day has ended.
func (t *Trainer) LiftBar(ctx context.Context, c Claim, now time.Time) error {
	return change(ctx, t, c.caller(now), func(a *action) error {
		end, err := a.barEnd(c.Subject)
		if err != nil {
			return err
		}
		if now.Before(end) {
			return a.dueAgain(c, end)
		}
		return a.dueAgain(c, time.Time{})
	})
}
