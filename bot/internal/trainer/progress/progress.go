// Package progress holds the use cases of a learner's progress: the courses and the drills.
package progress

import "predictbot/bot/internal/trainer/usecase"

// A Tracker keeps learners' progress. It is safe for concurrent use.
type Tracker struct{ run *usecase.Runner }

// New returns a Tracker.
func New(run *usecase.Runner) *Tracker { return &Tracker{run} }
