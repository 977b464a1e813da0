package deal

import (
	"math/rand/v2"

	"predictbot/puzzles"
)

// Rush draws the row that follows so many answers in a rush. Rows grow from three
// numbers to expert, which the 20th is. At every step and length, player 1 wins half.
func Rush(random *rand.Rand, answered int) puzzles.Row {
	switch {
	case answered < 3:
		return size{length: 3, largest: 12}.closeRow(random, 5)
	case answered < 5:
		return size{length: 3, largest: 20}.closeRow(random, 3)
	case answered < 8:
		return size{length: 5, largest: 9}.closeRow(random, 6)
	case answered < 11:
		return size{length: 5, largest: 15}.closeRow(random, 5)
	case answered < 14:
		return size{length: 7, largest: 15}.closeRow(random, 6)
	case answered < 19:
		return Prediction(random, puzzles.Hard)
	default:
		return Prediction(random, puzzles.Expert)
	}
}
