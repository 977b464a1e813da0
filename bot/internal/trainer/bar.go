package trainer

import (
	"context"
	"time"

	"predictbot/store"
)

// A member who deletes their data on a day when they have played is barred in that
// server: nothing of theirs earns or is rated until the next day. The bar is a task
// and no more, so it goes by itself.

const barredNotice = "You deleted your data after playing here today, so nothing earns or is rated until tomorrow."

func (a *action) barred(member store.ID) (bool, error) {
	bar, err := a.tx.Task(TaskBar, member)
	return a.At.Before(bar.DueAt), err
}

// deservesBar reports whether a member has played today, or is barred already.
func (a *action) deservesBar(member store.ID) (bool, error) {
	barred, err := a.barred(member)
	if err != nil || barred {
		return barred, err
	}
	m, err := a.tx.Member(member)
	if err != nil || m.RoundsDay >= a.today {
		return true, err
	}
	latest, err := a.latestRounds(member, 1)
	if err != nil || len(latest) > 0 && a.calendar.day(latest[0].StartedAt) >= a.today {
		return true, err
	}
	return a.tx.Duelled(member, a.today)
}

// LiftBar forgets a bar whose day has ended.
func (t *Trainer) LiftBar(ctx context.Context, c Claim, now time.Time) error {
	return change(ctx, t, c.caller(now), func(a *action) error { return a.dueAgain(c, time.Time{}) })
}
