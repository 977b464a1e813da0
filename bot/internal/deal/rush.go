package deal

import (
	"math/rand/v2"

	"predictbot/puzzles"
)

// Rush draws the row that follows so many answers in a rush, and gives its
// level. Rows grow from three numbers to expert, which the 20th is. At every
// step and length, player 1 wins half.
func Rush(random *rand.Rand, answered int) (puzzles.Row, puzzles.Level) {
	switch {
	case answered < 3:
		return size{length: 3, largest: 12}.closeCall(random, 5), puzzles.Easy
	case answered < 5:
		return size{length: 3, largest: 20}.closeCall(random, 3), puzzles.Easy
	case answered < 8:
		return size{length: 5, largest: 9}.closeCall(random, 6), puzzles.Easy
	case answered < 11:
		return size{length: 5, largest: 15}.closeCall(random, 5), puzzles.Medium
	case answered < 14:
		return size{length: 7, largest: 15}.closeCall(random, 6), puzzles.Medium
	case answered < 19:
		return puzzles.NewPrediction(random, puzzles.Hard), puzzles.Hard
	default:
		return puzzles.NewPrediction(random, puzzles.Expert), puzzles.Expert
	}
}
