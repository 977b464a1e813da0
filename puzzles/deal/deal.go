// Package deal draws every row: to predict, to play, for a daily, a rush or a theme. It
// also rates a row and names its theme, which is what the drawing aims at.
//
// It keeps no state, so it is safe for concurrent use if the source of randomness is.
package deal

import (
	"math/rand/v2"
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

// A size is how much there is to a row.
type size struct {
	length  int
	largest int32 // numbers run from 1 to this
}

// A filler overwrites row with numbers from 1 to largest.
type filler func(random *rand.Rand, row puzzles.Row, largest int32)

// scatter is the filler that makes every row equally likely.
func scatter(random *rand.Rand, row puzzles.Row, largest int32) {
	for i := range row {
		row[i] = 1 + random.Int32N(largest)
	}
}

// find fills a row until it fits.
func (s size) find(random *rand.Rand, fill filler, fits func(puzzles.Row) bool) puzzles.Row {
	random = fork(random)
	row := make(puzzles.Row, s.length)
	draw := func() puzzles.Row {
		fill(random, row, s.largest)
		return row
	}
	return Until(draw, fits)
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

func winsNarrowly(row puzzles.Row, winner puzzles.Player, maxMargin int64) bool {
	margin := solver.Margin(row)
	return puzzles.Winner(margin) == winner && -maxMargin <= margin && margin <= maxMargin
}

func randomPlayer(random *rand.Rand) puzzles.Player {
	return puzzles.First + puzzles.Player(random.IntN(2))
}

// Opening draws one of a newcomer's first predictions: three or, more often,
// five small numbers, too close to predict at a glance. Player 1 wins half.
func Opening(random *rand.Rand) puzzles.Row {
	if random.IntN(4) == 0 {
		return size{length: 3, largest: 15}.closeRow(random, 4)
	}
	return size{length: 5, largest: 9}.closeRow(random, 4)
}
