package homework

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// planReminder has a class reminded a day before its deadline. A nearer deadline gets no reminder.
func planReminder(a *usecase.Action, h store.Homework) error {
	at := h.DueAt.Add(-24 * time.Hour)
	if h.Class == 0 || at.Before(a.At) {
		at = time.Time{}
	}
	return a.Tx.SetDue(store.TaskHomework, h.ID, at)
}

// EndReminder records that a claimed reminder was sent, or is not needed.
func (svc *Service) EndReminder(ctx context.Context, c tasks.Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return tasks.DueAgain(a, c, time.Time{}) })
}
