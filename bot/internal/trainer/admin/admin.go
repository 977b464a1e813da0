// Package admin holds the use cases of running a server: its settings, rewards,
// report and log, and what moderators do to members.
package admin

import (
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// A Log is part of the moderators' log, newest first.
type Log struct {
	Actions []store.Action
	Names   map[store.ID]string // that its people have now, unless they have deleted their data
}

// Log returns part of the moderators' log.
func (svc *Service) Log(ctx context.Context, c usecase.Caller, offset, limit int) (Log, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Log, error) {
		actions, err := a.Tx.Actions(offset, limit)
		if err != nil {
			return Log{}, err
		}
		var people []store.ID
		for _, logged := range actions {
			people = append(people, logged.Moderator, logged.Member)
		}
		names, err := a.Tx.Names(people...)
		return Log{Actions: actions, Names: names}, err
	})
}
