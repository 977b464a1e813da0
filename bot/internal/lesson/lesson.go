// Package lesson explains rows and games in plain words, with their own numbers.
// Its texts are Markdown, and its tests check every claim in them by minimax.
package lesson

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"predictbot/puzzles"
	"predictbot/solver"
)

// A Section is one titled paragraph of a lesson.
type Section struct{ Title, Text string }

// Explain returns the lesson of a row: the idea that decides it, its first move
// as the recurrence sees it, and how to solve it by hand.
func Explain(row puzzles.Row) []Section {
	if len(row) == 1 {
		return []Section{{"One number", fmt.Sprintf("Player 1 must take the %d, and Player 2 is left with 0.", row[0])}}
	}
	theme := row.Theme()
	sections := []Section{{Name(theme), idea(row, theme)}, {"The first move", firstMove(row)}}
	if folds, valley := fold(row); len(folds) > 0 {
		sections = append(sections, Section{"By hand", byHand(folds, valley)})
	}
	return sections
}

// Name returns a theme as a heading.
func Name(theme puzzles.Theme) string { return strings.ToUpper(string(theme[:1])) + string(theme[1:]) }

func idea(row puzzles.Row, theme puzzles.Theme) string {
	switch theme {
	case puzzles.EvenLength:
		return evenLength(row)
	case puzzles.Tie:
		return fmt.Sprintf("Perfect play ends level, %s, and a tie goes to Player 1.", score(puzzles.Perfect(row)))
	case puzzles.Valley:
		return "No number is at least as large as both its neighbours, so there is no trap: " +
			fmt.Sprintf("taking the larger end is perfect for both players. That ends %s.", score(puzzles.Greedy(row)))
	case puzzles.PoisonedNeighbour:
		return poisonedNeighbour(row)
	case puzzles.Parity:
		return parity(row)
	case puzzles.GreedyTrap:
		return greedyTrap(row)
	default:
		folds, _ := fold(row)
		return fmt.Sprintf("The %d is a peak between %d and %d. Think of it as a trade: one player uncovers it, the other takes it, "+
			"and the first takes what lay behind. The three count as the one number %d, and the margin stays the same.",
			folds[0].y, folds[0].x, folds[0].z, folds[0].result())
	}
}

func evenLength(row puzzles.Row) string {
	odd, even := alternate(row)
	text := fmt.Sprintf("With an even count, Player 1 can take all of the 1st, 3rd, … numbers (`%s`) "+
		"or all of the 2nd, 4th, … (`%s`), whatever Player 2 does. ", addition(odd), addition(even))
	lead := parityLead(row)
	if lead == 0 {
		text += "They are level, and a tie goes to Player 1."
	} else {
		text += fmt.Sprintf("The better set leads by %d.", lead)
	}
	if margin := solver.Margin(row); margin > lead {
		text += fmt.Sprintf(" Perfect play does better still: %d.", margin)
	}
	return text
}

func poisonedNeighbour(row puzzles.Row) string {
	last := len(row) - 1
	if margin := solver.Margin(row); margin < 0 {
		return fmt.Sprintf("Both ends are bait: the left %d uncovers the %d, and the right %d uncovers the %d. "+
			"Player 2 takes what is uncovered, and ends at least %d ahead.", row[0], row[1], row[last], row[last-1], -margin)
	}
	if row[0] < row[last] {
		row = slices.Clone(row)
		slices.Reverse(row)
	}
	table := solver.NewTable(row)
	return fmt.Sprintf("The larger end is bait: the %d uncovers the %d, and Player 1 then loses by %d. Taking the %d wins by %d.",
		row[0], row[1], -table.Value(0, last, solver.Left), row[last], table.Value(0, last, solver.Right))
}

func parity(row puzzles.Row) string {
	last := len(row) - 1
	return fmt.Sprintf("Either end leaves Player 2 an even count, so they can take every other number, starting from either end. "+
		"After the left %d that gains them %d; after the right %d it gains them %d. Both times it is more than Player 1 took.",
		row[0], parityLead(row[1:]), row[last], parityLead(row[:last]))
}

func greedyTrap(row puzzles.Row) string {
	greedy := puzzles.Greedy(row)
	moves := greedy.Review()
	slip := moves[slices.IndexFunc(moves, func(m puzzles.Move) bool { return m.Grade == puzzles.Blunder })]
	return fmt.Sprintf("If both always took the larger end, it would end %s, in favour of %v. But at `%v`, %v grabs the %v %d, "+
		"and the %s is %d better.", score(greedy), greedy.Leader(), slip.From, slip.Player, slip.End, slip.Number, Alternative(slip), slip.Cost)
}

func firstMove(row puzzles.Row) string {
	table, last := solver.NewTable(row), len(row)-1
	option := func(end solver.End, taken int32, i, j int) string {
		return fmt.Sprintf("Take %v: `%d - d[%d][%d]` = `%s`\n", end, taken, i, j,
			equation([]int64{int64(taken), table.Margin(i, j)}, "-", table.Value(0, last, end)))
	}
	return "`d[i][j]` is the mover's lead on numbers i to j, counted from 0. What you leave is your opponent's lead, so subtract it.\n" +
		option(solver.Left, row[0], 1, last) + option(solver.Right, row[last], 0, last-1) +
		fmt.Sprintf("The larger is `d[0][%d] = %d`, and Player 1 needs 0 or more.", last, table.Margin(0, last))
}

// Alternative names the end that a move did not take, as "right 7".
func Alternative(m puzzles.Move) string {
	if m.End == solver.Left {
		return fmt.Sprint(solver.Right, " ", m.From[len(m.From)-1])
	}
	return fmt.Sprint(solver.Left, " ", m.From[0])
}

func score(game puzzles.Game) string {
	return fmt.Sprintf("%d to %d", game.Total(puzzles.First), game.Total(puzzles.Second))
}

// alternate splits a row into its 1st, 3rd, … numbers and its 2nd, 4th, ….
func alternate(row puzzles.Row) (odd, even []int64) {
	for pair := range slices.Chunk(row, 2) {
		odd, even = append(odd, int64(pair[0])), append(even, int64(pair[1]))
	}
	return odd, even
}

// parityLead is what the even-length rule guarantees the mover on an even row.
func parityLead(row puzzles.Row) int64 {
	odd, even := alternate(row)
	return max(sum(odd)-sum(even), sum(even)-sum(odd))
}

func sum(terms []int64) (total int64) {
	for _, term := range terms {
		total += term
	}
	return total
}

func addition(terms []int64) string { return equation(terms, "+", sum(terms)) }

// equation writes terms with the signs between them in rotation: 5 - (-3) + 1 = 9.
func equation(terms []int64, signs string, result int64) string {
	text := strconv.FormatInt(terms[0], 10)
	if len(terms) == 1 {
		return text
	}
	for i, term := range terms[1:] {
		format := " %c %d"
		if term < 0 {
			format = " %c (%d)"
		}
		text += fmt.Sprintf(format, signs[i%len(signs)], term)
	}
	return fmt.Sprintf("%s = %d", text, result)
}
