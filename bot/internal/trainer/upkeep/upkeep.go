// Package upkeep removes expired and deleted data from the database.
package upkeep

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// Prune removes what has expired, and is due again in six hours.
func (svc *Service) Prune(ctx context.Context, c tasks.Claim, now time.Time) error {
	err := svc.run.Store.Prune(ctx, store.Cutoffs{
		Abandoned: now.AddDate(0, 0, -7),
		Log:       now.AddDate(0, 0, -90),
		Homework:  now.AddDate(-1, 0, 0),
		Restarts:  now,
		Rests:     now.AddDate(-2, 0, 0),
	})
	if err != nil {
		return err
	}
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return tasks.DueAgain(a, c, now.Add(6*time.Hour)) })
}

// Scrub clears from the disk what members and servers have had deleted.
func (svc *Service) Scrub(ctx context.Context, c tasks.Claim, now time.Time) error {
	if err := svc.run.Store.Scrub(ctx); err != nil {
		return err
	}
	return tasks.New(svc.run).Finish(ctx, c, now)
}
