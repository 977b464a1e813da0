package deal

import (
	"math/rand/v2"
	"slices"

	"predictbot/puzzles"
)

// Opening draws one of a newcomer's first predictions: three or, more often,
// five small numbers, too close to predict at a glance. Player 1 wins half.
func Opening(random *rand.Rand) puzzles.Row {
	if random.IntN(4) == 0 {
		return size{length: 3, largest: 15}.closeRow(random, 4)
	}
	return size{length: 5, largest: 9}.closeRow(random, 4)
}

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

// closeRow draws a row that either player is as likely to win, and by no more
// than maxMargin. It is no valley and has three different numbers at least, so that
// it takes some adding up. The length must be odd.
func (s size) closeRow(random *rand.Rand, maxMargin int64) puzzles.Row {
	winner := randomPlayer(random)
	return s.find(random, scatter, func(row puzzles.Row) bool {
		return winsNarrowly(row, winner, maxMargin) && ThemeOf(row) != puzzles.Valley && differentNumbers(row) >= 3
	})
}

func differentNumbers(row puzzles.Row) int {
	return len(slices.Compact(slices.Sorted(slices.Values(row))))
}
