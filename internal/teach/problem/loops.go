package problem

import (
	"slices"

	"predictbot/puzzles"
)

// Loops is the bottom-up solution of a game that takes from either end.
type Loops struct {
	StoneGameVII bool // it solves 1690, and not 486
	Table        bool // it keeps the whole table, and not the rolling line

	// Each of these is a bug.
	LateDiagonal    bool // a line's base case is set only when that line begins
	Upwards         bool // i counts up
	Backwards       bool // j counts down
	LeftReadsBeside bool
	RightReadsBelow bool
	InPlace         bool // the line is the row itself
}

// Version returns the program.
func (l Loops) Version() Version { return each(l.run) }

func (l Loops) run(row puzzles.Row) Answer {
	n, sum := len(row), sumsOf(row)
	a, shared := make([]int64, n), make([]int64, n)
	if l.InPlace {
		shared = a
	}
	// gain is what it scores to take a[end] from the numbers i to j.
	gain := func(i, j, end int) int64 {
		if l.StoneGameVII {
			return sum(i, j+1) - a[end]
		}
		return a[end]
	}
	d := make([][]int64, n) // in the rolling line, every line of the table is the same slice
	for i := range d {
		a[i], d[i] = int64(row[i]), shared
		if l.Table {
			d[i] = make([]int64, n)
		}
		if !l.LateDiagonal {
			d[i][i] = gain(i, i, i)
		}
	}
	for _, i := range counting(0, n, !l.Upwards) {
		if l.LateDiagonal {
			d[i][i] = gain(i, i, i)
		}
		for _, j := range counting(i+1, n, l.Backwards) {
			afterLeft, afterRight := d[i+1][j], d[i][j-1]
			if l.LeftReadsBeside {
				afterLeft = d[i][j-1]
			}
			if l.RightReadsBelow {
				afterRight = d[i+1][j]
			}
			d[i][j] = max(gain(i, j, i)-afterLeft, gain(i, j, j)-afterRight)
		}
	}
	if l.StoneGameVII {
		return number(d[0][n-1])
	}
	return YesOrNo(d[0][n-1] >= 0)
}

// counting returns the numbers from first up to end, or those in reverse.
func counting(first, end int, down bool) (numbers []int) {
	for i := first; i < end; i++ {
		numbers = append(numbers, i)
	}
	if down {
		slices.Reverse(numbers)
	}
	return numbers
}
