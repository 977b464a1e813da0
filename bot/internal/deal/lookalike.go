package deal

import (
	"math/rand/v2"
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

// lookAlike draws a near miss of a theme that has only one winner: a row that is
// one number away from the theme, and that the other player wins.
func lookAlike(random *rand.Rand, theme puzzles.Theme, level puzzles.Level) puzzles.Row {
	s := sizeFor(random, theme, level)
	switch theme {
	case puzzles.EvenLength:
		s.length = oddNeighbour(s.length, level)
		return s.find(random, scatter, secondWins)
	case puzzles.Tie:
		// A margin of -1 would be nearer, but its odd total would give it away.
		return s.find(random, scatter, func(row puzzles.Row) bool { return solver.Margin(row) == -2 })
	case puzzles.Valley:
		return s.find(random, bumpyValley, secondWins)
	default:
		return s.find(random, scatter, func(row puzzles.Row) bool {
			return winsNarrowly(row, puzzles.First, 3) && nearly(row, theme, s.largest)
		})
	}
}

func secondWins(row puzzles.Row) bool { return row.Winner() == puzzles.Second }

func oddNeighbour(length int, level puzzles.Level) int {
	if level == puzzles.Expert {
		return length + 1
	}
	return length - 1
}

// bumpyValley fills row with a valley, and then draws one inner number afresh.
func bumpyValley(random *rand.Rand, row puzzles.Row, largest int32) {
	valley(random, row, largest)
	row[1+random.IntN(len(row)-2)] = 1 + random.Int32N(largest)
}

// nearly reports whether changing one number of row, within 1 to largest, would put it on theme.
func nearly(row puzzles.Row, theme puzzles.Theme, largest int32) bool {
	changed := slices.Clone(row)
	for i := range row {
		for number := range largest {
			changed[i] = number + 1
			if changed.Theme() == theme {
				return true
			}
		}
		changed[i] = row[i]
	}
	return false
}
