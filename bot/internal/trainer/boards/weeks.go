package boards

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A week in which a daily earned points has a task until it is settled, which
// records its first three places for good.

func ScheduleWeek(a *usecase.Action, first puzzles.Date) error {
	if a.Personal() {
		return nil
	}
	return a.Tx.SetDue(store.TaskWeek, store.ID(first), a.Calendar.Closing(first+6))
}

// SettleWeek settles the week of a claim, or puts that off if a change of zone has made it longer.
func (svc *Service) SettleWeek(ctx context.Context, c tasks.Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return SettleWeek(a, puzzles.Date(c.Subject)) })
}

// SettleWeek does nothing to a week that is settled, or whose last daily is still open.
func SettleWeek(a *usecase.Action, first puzzles.Date) error {
	task, err := a.Tx.Task(store.TaskWeek, store.ID(first))
	if err != nil || task.DueAt.IsZero() {
		return err
	}
	sunday, err := a.Tx.Daily(first + 6)
	if err != nil {
		return err
	}
	over := usecase.Later(a.Calendar.Closing(first+6), sunday.ClosesAt)
	if a.At.Before(over) {
		return a.Tx.SetDue(store.TaskWeek, store.ID(first), over)
	}
	if err := a.Tx.SettleWeek(first, PeriodWeek.WholeBoard(store.BoardDailies, first), PeriodWeek.WholeBoard(store.BoardPoints, first)); err != nil {
		return err
	}
	if err := a.Tx.SetDue(store.TaskWeek, store.ID(first), time.Time{}); err != nil {
		return err
	}
	return tasks.WakeRoles(a)
}
