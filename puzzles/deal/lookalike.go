package deal

import (
	"math/rand/v2"
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

// lookAlike draws a near miss of a theme that has only one winner: a row that the
// other player wins, and that a small change would put on the theme.
func lookAlike(random *rand.Rand, theme puzzles.Theme, level puzzles.Level) puzzles.Row {
	s := levelSize(random, level)
	secondWins := func(row puzzles.Row) bool { return winsNarrowly(row, puzzles.Second, closeMargin) }
	switch theme {
	case puzzles.EvenLength:
		return s.find(random, scatter, secondWins)
	case puzzles.Tie:
		// A margin of -1 would be nearer, but its odd total would give it away.
		return s.find(random, scatter, func(row puzzles.Row) bool { return solver.Margin(row) == -2 })
	case puzzles.Valley:
		return s.find(random, bumpyValley, secondWins)
	default:
		return s.find(random, scatter, func(row puzzles.Row) bool {
			return winsNarrowly(row, puzzles.First, closeMargin) && nearly(row, theme)
		})
	}
}

// bumpyValley fills row with a valley, and then draws one inner number afresh.
func bumpyValley(random *rand.Rand, row puzzles.Row, largest int32) {
	valley(random, row, largest)
	row[1+random.IntN(len(row)-2)] = 1 + random.Int32N(largest)
}

// nearly reports whether changing one number of row, by 4 at most, would put it on theme.
func nearly(row puzzles.Row, theme puzzles.Theme) bool {
	changed := slices.Clone(row)
	for i, number := range row {
		for other := max(1, number-4); other <= number+4; other++ {
			changed[i] = other
			if ThemeOf(changed) == theme {
				return true
			}
		}
		changed[i] = number
	}
	return false
}
