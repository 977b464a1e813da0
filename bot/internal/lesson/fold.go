package lesson

import (
	"fmt"
	"slices"
	"strings"

	"predictbot/puzzles"
)

// A peak is a number y that is at least as large as its neighbours x and z.
type peak struct{ x, y, z int64 }

func (p peak) result() int64 { return p.x - p.y + p.z }

// fold works as a person would, on the leftmost peak each time, until none is left.
func fold(row puzzles.Row) (folds []peak, valley []int64) {
	for _, number := range row {
		valley = append(valley, int64(number))
		for n := len(valley); n >= 3 && valley[n-2] == slices.Max(valley[n-3:]); n = len(valley) {
			p := peak{valley[n-3], valley[n-2], valley[n-1]}
			folds, valley = append(folds, p), append(valley[:n-3], p.result())
		}
	}
	return folds, valley
}

func byHand(folds []peak, valley []int64) string {
	const shown = 6 // all that 13 numbers can need
	lines := []string{"A peak is at least as large as both its neighbours. Fold each with them, leftmost first:"}
	for _, p := range folds[:min(len(folds), shown)] {
		lines = append(lines, "`"+equation([]int64{p.x, p.y, p.z}, "-+", p.result())+"`")
	}
	if len(folds) > shown {
		lines = append(lines, fmt.Sprintf("and %d more.", len(folds)-shown))
	}
	if len(valley) == 1 {
		return strings.Join(append(lines, fmt.Sprintf("One number is left, and it is the margin: %d.", valley[0])), "\n")
	}

	// With no peak the largest number is always at an end, so they go in descending order.
	taken := slices.Sorted(slices.Values(valley))
	var margin int64
	for _, number := range taken {
		margin = number - margin
	}
	slices.Reverse(taken)
	return strings.Join(append(lines, fmt.Sprintf("That leaves `%s`, with no peak, where the larger end is always best: `%s`.",
		strings.ReplaceAll(fmt.Sprint(valley), " ", ", "), equation(taken, "-+", margin))), "\n")
}
