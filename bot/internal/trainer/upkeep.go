package trainer

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// Prune removes what has expired, and is due again in six hours.
func (t *Trainer) Prune(ctx context.Context, c usecase.Claim, now time.Time) error {
	err := t.run.Store.Prune(ctx, store.Cutoffs{
		Abandoned: now.AddDate(0, 0, -7),
		Log:       now.AddDate(0, 0, -90),
		Homework:  now.AddDate(-1, 0, 0),
		Rests:     now.AddDate(-2, 0, 0),
	})
	if err != nil {
		return err
	}
	return usecase.Change(ctx, t.run, c.Caller(now), func(a *usecase.Action) error { return a.DueAgain(c, now.Add(6*time.Hour)) })
}

// Scrub clears from the disk what members and servers have had deleted.
func (t *Trainer) Scrub(ctx context.Context, c usecase.Claim, now time.Time) error {
	if err := t.run.Store.Scrub(ctx); err != nil {
		return err
	}
	return usecase.Change(ctx, t.run, c.Caller(now), func(a *usecase.Action) error { return a.DueAgain(c, time.Time{}) })
}
