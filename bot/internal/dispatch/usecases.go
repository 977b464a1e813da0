package dispatch

import (
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/class"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/bot/internal/trainer/usecase"
)

// UseCases is every package of use cases, on one database.
type UseCases struct {
	Runner   *usecase.Runner
	Trainer  *trainer.Trainer
	Lists    *lists.Keeper
	Admin    *admin.Office
	Progress *progress.Tracker
	Class    *class.Teacher
}

// NewUseCases returns the use cases that a Runner runs.
func NewUseCases(run *usecase.Runner) UseCases {
	return UseCases{
		Runner:   run,
		Trainer:  trainer.New(run),
		Lists:    lists.New(run),
		Admin:    admin.New(run),
		Progress: progress.New(run),
		Class:    class.New(run),
	}
}
