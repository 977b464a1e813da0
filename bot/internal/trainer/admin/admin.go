// Package admin holds the use cases of running a server: its settings, rewards,
// report and log, and what moderators do to members.
package admin

import "predictbot/bot/internal/trainer/usecase"

// An Office runs servers. It is safe for concurrent use.
type Office struct{ run *usecase.Runner }

// New returns an Office.
func New(run *usecase.Runner) *Office { return &Office{run} }
