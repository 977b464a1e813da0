// Package trainer holds the bot's use cases: rounds, dailies, streaks, points,
// ratings, duels, quizzes and scheduled work. It calls nothing of Discord's, though
// it keeps the IDs and tokens by which messages are found again.
package trainer

import "predictbot/bot/internal/trainer/usecase"

// A Trainer runs the use cases of play. It is safe for concurrent use.
type Trainer struct{ run *usecase.Runner }

// New returns a Trainer.
func New(run *usecase.Runner) *Trainer { return &Trainer{run} }
