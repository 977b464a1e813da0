// Package explain explains rows and games in plain words, with their own numbers.
//
// It takes rows of 1 to [puzzles.MaxLength] numbers. Its texts are Markdown of
// under 1,500 characters, and its tests check every claim in them by minimax.
package explain

import (
	"fmt"
	"strings"

	"predictbot/puzzles"
	"predictbot/solver"
)

// A Section is one titled paragraph of a lesson.
type Section struct{ Title, Text string }

// Name returns a theme as a heading.
func Name(theme puzzles.Theme) string { return strings.ToUpper(string(theme[:1])) + string(theme[1:]) }

// Alternative names the end that a move did not take, as "right 7".
func Alternative(m puzzles.Move) string { return endName(m.From, opposite(m.End)) }

// endName names an end with its number, as "right 7".
func endName(row puzzles.Row, end solver.End) string {
	return fmt.Sprint(end, " ", inFrom(row, end, 0))
}

// inFrom returns the number that is some places in from an end.
func inFrom(row puzzles.Row, end solver.End, places int) int64 {
	if end == solver.Left {
		return int64(row[places])
	}
	return int64(row[len(row)-1-places])
}

// without returns what taking an end leaves.
func without(row puzzles.Row, end solver.End) puzzles.Row {
	return puzzles.Game{Row: row}.Take(end).Rest()
}

// value returns the mover's lead on a row after taking an end, with perfect play from there.
func value(row puzzles.Row, end solver.End) int64 {
	return inFrom(row, end, 0) - solver.Margin(without(row, end))
}

func opposite(end solver.End) solver.End {
	if end == solver.Left {
		return solver.Right
	}
	return solver.Left
}

// Places splits a row into the numbers in its odd places and those in its even
// ones, counting from 1.
func Places[Row ~[]N, N int32 | int64](row Row) (odd, even Row) {
	for i, number := range row {
		if i%2 == 0 {
			odd = append(odd, number)
		} else {
			even = append(even, number)
		}
	}
	return odd, even
}

// ParityLead is what the even-length rule guarantees the mover on an even row:
// by how much the better set of places beats the other.
func ParityLead(row puzzles.Row) int64 {
	odd, even := Places(widen(row))
	return abs(sum(odd) - sum(even))
}
