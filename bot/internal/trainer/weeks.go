package trainer

import (
	"context"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// A week in which points were earned has a task until it is settled, which
// records its first three places for good.

func (a *action) scheduleWeek(first puzzles.Date) error {
	if a.Personal() {
		return nil
	}
	return a.tx.SetDue(TaskWeek, store.ID(first), a.calendar.closing(first+6))
}

// SettleWeek settles the week of a claim, or puts that off if a change of zone has made it longer.
func (t *Trainer) SettleWeek(ctx context.Context, c Claim, now time.Time) error {
	return change(ctx, t, c.caller(now), func(a *action) error { return a.settleWeek(puzzles.Date(c.Subject)) })
}

// settleWeek does nothing to a week that is settled, or whose last daily is still open.
func (a *action) settleWeek(first puzzles.Date) error {
	task, err := a.tx.Task(TaskWeek, store.ID(first))
	if err != nil || task.DueAt.IsZero() {
		return err
	}
	sunday, err := a.tx.Daily(first + 6)
	if err != nil {
		return err
	}
	over := later(a.calendar.closing(first+6), sunday.ClosesAt)
	if a.At.Before(over) {
		return a.tx.SetDue(TaskWeek, store.ID(first), over)
	}
	if err := a.tx.SettleWeek(first, PeriodWeek.wholeBoard(first)); err != nil {
		return err
	}
	if err := a.tx.SetDue(TaskWeek, store.ID(first), time.Time{}); err != nil {
		return err
	}
	return a.wakeRoles()
}
