// Package admin holds the use cases of running a server: its settings, rewards,
// report and log, and what moderators do to members.
package admin

import "predictbot/bot/internal/trainer/usecase"

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }
