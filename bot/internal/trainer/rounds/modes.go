package rounds

import (
	"fmt"
	"math/rand/v2"

	"predictbot/bot/internal/trainer/ratings"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// steps says what a round asks for: a call, a game, or one after the other.
type steps struct{ call, game bool }

func stepsOf(mode store.Mode) (steps, error) {
	switch mode {
	case store.ModePredict:
		return steps{call: true}, nil
	case store.ModePlay:
		return steps{game: true}, nil
	case store.ModeDaily:
		return steps{call: true, game: true}, nil
	default:
		return steps{}, fmt.Errorf("no round has the mode %q", mode)
	}
}

// A ladder is a mode that has a rating, and rows at every level.
type ladder struct {
	rating func(*store.Member) *store.Rating
	row    func(*rand.Rand, puzzles.Level) puzzles.Row
	themed func(*rand.Rand, puzzles.Theme, puzzles.Level) puzzles.Row
	// A guess is right half the time. So a right one moves the rating less, a
	// streak of them counts towards the level, and a wrong one is owed.
	guessable bool
}

func ladderOf(mode store.Mode) (ladder, error) {
	switch mode {
	case store.ModePredict:
		rating := func(m *store.Member) *store.Rating { return &m.Predict }
		return ladder{rating: rating, row: deal.Prediction, themed: deal.ThemedPrediction, guessable: true}, nil
	case store.ModePlay:
		rating := func(m *store.Member) *store.Rating { return &m.Play }
		return ladder{rating: rating, row: deal.Game, themed: deal.ThemedGame}, nil
	default:
		return ladder{}, fmt.Errorf("the mode %q has no rating", mode)
	}
}

// level returns the level for a rating and an answer streak. Right calls move a
// rating slowly, so without the streak the best players would wait longest.
func (l ladder) level(rating, streak int) puzzles.Level {
	const perRightCall = 15
	if l.guessable {
		rating += perRightCall * streak
	}
	return puzzles.LevelFor(float64(rating))
}

// levelOf returns the level that a member's results give them.
func (l ladder) levelOf(m store.Member) puzzles.Level {
	return l.level(ratings.Shown(*l.rating(&m)), m.AnswerStreak)
}

func (l ladder) luck() float64 {
	if l.guessable {
		return 0.5
	}
	return 0
}
