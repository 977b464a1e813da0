package puzzles

import "predictbot/internal/phrase"

// A Level is a band of difficulty.
type Level string

// The levels, from easy to hard.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
	Expert Level = "expert"
)

// LevelFor returns the level whose rows suit a rating. 1500 is medium.
func LevelFor(rating float64) Level {
	switch {
	case rating < 1250:
		return Easy
	case rating < 1650:
		return Medium
	case rating < 2050:
		return Hard
	default:
		return Expert
	}
}

// Levels returns the levels, easiest first. Buttons name one by its place here.
func Levels() []Level {
	return []Level{Easy, Medium, Hard, Expert}
}

// Phrase returns the level's name, which is empty for no level.
func (l Level) Phrase() phrase.Phrase {
	return map[Level]phrase.Phrase{
		Easy:   phrase.New("easy"),
		Medium: phrase.New("medium"),
		Hard:   phrase.New("hard"),
		Expert: phrase.New("expert"),
	}[l]
}
