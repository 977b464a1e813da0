package rounds

import (
	"fmt"
	"math/rand/v2"

	"predictbot/bot/internal/trainer/ratings"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// steps says what a round asks for: a prediction, a game, or one after the other.
type steps struct{ prediction, game bool }

func stepsOf(mode store.Mode) (steps, error) {
	switch mode {
	case store.ModePredict:
		return steps{prediction: true}, nil
	case store.ModePlay:
		return steps{game: true}, nil
	case store.ModeDaily:
		return steps{prediction: true, game: true}, nil
	default:
		return steps{}, fmt.Errorf("no round has the mode %q", mode)
	}
}

// A ratedMode is a mode that has a rating, and rows at every level.
type ratedMode struct {
	rating func(*store.Member) *store.Rating
	row    func(*rand.Rand, puzzles.Level) puzzles.Row
	themed func(*rand.Rand, puzzles.Theme, puzzles.Level) puzzles.Row
	// A guess is right half the time. So a right one moves the rating less, a
	// streak of them counts towards the level, and a wrong one is owed.
	guessable bool
}

func ratedModeOf(mode store.Mode) (ratedMode, error) {
	switch mode {
	case store.ModePredict:
		rating := func(m *store.Member) *store.Rating { return &m.Predict }
		return ratedMode{rating: rating, row: deal.Prediction, themed: deal.ThemedPrediction, guessable: true}, nil
	case store.ModePlay:
		rating := func(m *store.Member) *store.Rating { return &m.Play }
		return ratedMode{rating: rating, row: deal.Game, themed: deal.ThemedGame}, nil
	default:
		return ratedMode{}, fmt.Errorf("the mode %q has no rating", mode)
	}
}

// level returns the level for a rating and an answer streak. Right predictions move a
// rating slowly, so without the streak the best players would wait longest.
func (l ratedMode) level(rating, streak int) puzzles.Level {
	const perRightPrediction = 15
	if l.guessable {
		rating += perRightPrediction * streak
	}
	return puzzles.LevelFor(float64(rating))
}

// levelOf returns the level that a member's results give them.
func (l ratedMode) levelOf(m store.Member) puzzles.Level {
	return l.level(ratings.Shown(*l.rating(&m)), m.AnswerStreak)
}

func (l ratedMode) luck() float64 {
	if l.guessable {
		return 0.5
	}
	return 0
}
