// Package deal draws every row: to predict, to play, for a daily, a rush or a theme. It
// also rates a row and names its theme, which is what the drawing aims at.
//
// It keeps no state, so it is safe for concurrent use if the source of randomness is.
package deal

import (
	"math/rand/v2"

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

// rows returns a function that draws rows of this size. Each overwrites the one before.
func (s size) rows(random *rand.Rand, fill filler) func() puzzles.Row {
	row := make(puzzles.Row, s.length)
	return func() puzzles.Row {
		fill(random, row, s.largest)
		return row
	}
}

// find fills a row until it fits.
func (s size) find(random *rand.Rand, fill filler, fits func(puzzles.Row) bool) puzzles.Row {
	return Until(s.rows(fork(random), fill), fits)
}

func winsNarrowly(row puzzles.Row, winner puzzles.Player, maxMargin int64) bool {
	margin := solver.Margin(row)
	return puzzles.Winner(margin) == winner && -maxMargin <= margin && margin <= maxMargin
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomPlayer(random *rand.Rand) puzzles.Player {
	return pick(random, puzzles.First, puzzles.Second)
}

// maxDraws bounds a search. The rarest kind of row takes tens of thousands of draws,
// so only a condition that can't be met gets this far.
const maxDraws = 1_000_000

// Until draws until the result fits, and is how every row is searched for. It panics if
// nothing does: that is a bug, and costs one reply where going on would hold a core.
func Until[T any](draw func() T, fits func(T) bool) T {
	found, ok := within(maxDraws, draw, fits)
	if !ok {
		panic("deal: no draw meets the condition")
	}
	return found
}

// within is [Until] for one stage of a search, which may give up.
func within[T any](draws int, draw func() T, fits func(T) bool) (found T, ok bool) {
	for range draws {
		found = draw()
		if fits(found) {
			return found, true
		}
	}
	return found, false
}

// fork seeds a generator for one search, which takes thousands of numbers. It is
// quick even if random takes a lock, and the search ends even if random is stuck.
func fork(random *rand.Rand) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
}
