package deal

import (
	"math"
	"math/rand/v2"
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

// closeMargin keeps a row to predict from being so lopsided that it needs no idea.
const closeMargin = 8

// ThemedPrediction draws a row to predict, on one of [puzzles.Themes]. Player 1 wins half.
// Where a theme has only one winner, the other's rows are look-alikes: near
// misses, whose [ThemeOf] is something else.
func ThemedPrediction(random *rand.Rand, theme puzzles.Theme, level puzzles.Level) puzzles.Row {
	winner := randomPlayer(random)
	if !canWin(winner, theme) {
		return lookAlike(random, theme, level)
	}
	maxMargin := int64(closeMargin)
	if theme == puzzles.Valley {
		maxMargin = math.MaxInt64 // long valleys are seldom close
	}
	return themeSize(random, theme, level).find(random, fillerFor(theme), func(row puzzles.Row) bool {
		return winsNarrowly(row, winner, maxMargin) && ThemeOf(row) == theme
	})
}

// ThemedGame draws a row to play out, whose theme is the given one of [puzzles.Themes].
// The winning side has turns on which one end wins and the other loses, from one
// such turn on easy to four on expert, and above easy it loses by always taking
// the larger end. A valley, whose lesson is to do just that, has one or more.
func ThemedGame(random *rand.Rand, theme puzzles.Theme, level puzzles.Level) puzzles.Row {
	winner := randomPlayer(random)
	if !canWin(winner, theme) {
		winner = winner.Other()
	}
	choices := 1
	if theme != puzzles.Valley {
		choices += slices.Index(puzzles.Levels(), level)
	}
	greedMayWin := level == puzzles.Easy || theme == puzzles.Valley
	return themeSize(random, theme, level).find(random, fillerFor(theme), func(row puzzles.Row) bool {
		if row.Winner() != winner || ThemeOf(row) != theme {
			return false
		}
		return newTrial(row).realChoices() >= choices && (greedMayWin || !GreedyWins(row))
	})
}

// canWin reports whether player wins any row of positive numbers on theme.
func canWin(player puzzles.Player, theme puzzles.Theme) bool {
	switch theme {
	case puzzles.EvenLength, puzzles.Tie, puzzles.Valley:
		return player == puzzles.First
	case puzzles.Parity:
		return player == puzzles.Second
	default:
		return true
	}
}

// levelSize returns a size of odd length that suits level.
func levelSize(random *rand.Rand, level puzzles.Level) size {
	switch level {
	case puzzles.Easy:
		return size{length: 5, largest: 12}
	case puzzles.Medium:
		return size{length: 7, largest: 15}
	case puzzles.Hard:
		return size{length: 9, largest: 20}
	default:
		return size{length: 11 + 2*random.IntN(2), largest: 20}
	}
}

// themeSize is the size nearest to the level's at which theme has rows.
func themeSize(random *rand.Rand, theme puzzles.Theme, level puzzles.Level) size {
	s := levelSize(random, level)
	switch theme {
	case puzzles.EvenLength:
		if level == puzzles.Expert || random.IntN(2) == 0 {
			s.length--
		} else {
			s.length++
		}
	case puzzles.GreedyTrap, puzzles.Peaks:
		// A simpler idea decides every shorter row that player 2 wins.
		s.length = max(s.length, 7)
	default:
	}
	return s
}

func fillerFor(theme puzzles.Theme) filler {
	if theme == puzzles.Valley {
		return valley
	}
	return scatter
}

// valley fills row with different numbers that fall and then rise. Long rows
// are too seldom valleys to wait for one.
func valley(random *rand.Rand, row puzzles.Row, largest int32) {
	numbers := random.Perm(int(largest))[:len(row)]
	slices.Sort(numbers)
	first, last := 0, len(row)-1
	for _, number := range slices.Backward(numbers) {
		if random.IntN(2) == 0 {
			row[first] = int32(number) + 1
			first++
		} else {
			row[last] = int32(number) + 1
			last--
		}
	}
}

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
