// Package trainer gathers the bot's use cases, which are in the packages below it, one
// for each job. None of them calls Discord, though they keep the IDs and tokens by which
// messages are found again.
package trainer

import (
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/duels"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/privacy"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/bot/internal/trainer/quizzes"
	"predictbot/bot/internal/trainer/reminders"
	"predictbot/bot/internal/trainer/rewards"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/servers"
	"predictbot/bot/internal/trainer/stats"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/upkeep"
	"predictbot/bot/internal/trainer/usecase"
)

// UseCases is every package of use cases, on one database.
type UseCases struct {
	Runner    *usecase.Runner
	Admin     *admin.Service
	Blocks    *blocks.Service
	Boards    *boards.Service
	Duels     *duels.Service
	Homework  *homework.Service
	Lists     *lists.Service
	Posts     *posts.Service
	Privacy   *privacy.Service
	Progress  *progress.Service
	Quizzes   *quizzes.Service
	Reminders *reminders.Service
	Rewards   *rewards.Service
	Rounds    *rounds.Service
	Servers   *servers.Service
	Stats     *stats.Service
	Tasks     *tasks.Service
	Upkeep    *upkeep.Service
}

// New returns the use cases that a Runner runs.
func New(run *usecase.Runner) UseCases {
	return UseCases{
		Runner:    run,
		Admin:     admin.New(run),
		Blocks:    blocks.New(run),
		Boards:    boards.New(run),
		Duels:     duels.New(run),
		Homework:  homework.New(run),
		Lists:     lists.New(run),
		Posts:     posts.New(run),
		Privacy:   privacy.New(run),
		Progress:  progress.New(run),
		Quizzes:   quizzes.New(run),
		Reminders: reminders.New(run),
		Rewards:   rewards.New(run),
		Rounds:    rounds.New(run),
		Servers:   servers.New(run),
		Stats:     stats.New(run),
		Tasks:     tasks.New(run),
		Upkeep:    upkeep.New(run),
	}
}
