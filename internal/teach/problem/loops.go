package problem

import (
	"slices"

	"predictbot/puzzles"
)

// Loops is the bottom-up solution of a game that takes from either end.
type Loops struct {
	Table bool // it keeps the whole table, and not the rolling line

	// Each of these is a bug.
	LateDiagonal    bool // a line's base case is set only when that line begins
	Upwards         bool // i counts up
	Backwards       bool // j counts down
	LeftReadsBeside bool
	RightReadsBelow bool
	InPlace         bool // the line is the row itself
}

// Version returns the program for 486.
func (l Loops) Version() Version { return l.of(Main().Method) }

// of returns the program for the game of a method.
func (l Loops) of(m Method) Version {
	return each(func(row puzzles.Row) Answer { return m.Answer(l.lead(m, row), row.Sum()) })
}

func (l Loops) lead(m Method, row puzzles.Row) int64 {
	n, sum := len(row), sumsOf(row)
	// gains returns what it scores to take each end of the numbers i to j.
	gains := func(i, j int) (left, right int64) {
		at := position{Lo: i, Hi: j + 1}
		next := eitherEnd(at)
		return m.Gain(sum, at, next[0]), m.Gain(sum, at, next[1])
	}
	d, line := make([][]int64, n), make([]int64, n)
	for i := range d {
		d[i] = line // in the rolling line, every line of the table is the same slice
		if l.Table {
			d[i] = make([]int64, n)
		}
		if !l.LateDiagonal {
			d[i][i], _ = gains(i, i)
		}
	}
	for _, i := range counting(0, n, !l.Upwards) {
		if l.LateDiagonal {
			d[i][i], _ = gains(i, i)
		}
		for _, j := range counting(i+1, n, l.Backwards) {
			left, right := gains(i, j)
			if l.InPlace {
				left, right = line[i], line[j]
			}
			afterLeft, afterRight := d[i+1][j], d[i][j-1]
			if l.LeftReadsBeside {
				afterLeft = d[i][j-1]
			}
			if l.RightReadsBelow {
				afterRight = d[i+1][j]
			}
			d[i][j] = max(left-afterLeft, right-afterRight)
		}
	}
	return d[0][n-1]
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
