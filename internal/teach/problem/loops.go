package problem

import (
	"slices"

	"predictbot/puzzles"
)

// loops is the bottom-up solution of a game that takes from either end. Its zero value is the right rolling line.
type loops struct {
	table bool // it keeps the whole table, and sets a line's base case only when that line begins

	// Each of these is a bug.
	upwards         bool // i counts up
	backwards       bool // j counts down
	leftReadsBeside bool
	rightReadsBelow bool
	inPlace         bool // the line is the row itself
}

// version returns the program for 486.
func (l loops) version() Version { return l.of(Main().Method) }

// of returns the program for the game of a method.
func (l loops) of(m Method) Version {
	return each(func(row puzzles.Row) Answer { return m.Answer(l.lead(m, row), row.Sum()) })
}

func (l loops) lead(m Method, row puzzles.Row) int64 {
	n, sum := len(row), sumsOf(row)
	// gains returns what it scores to take each end of the numbers i to j.
	gains := func(i, j int) (left, right int64) {
		at := position{Lo: i, Hi: j + 1}
		next := eitherEnd(at)
		return m.Gain(sum, at, next[0]), m.Gain(sum, at, next[1])
	}
	d, line := make([][]int64, n), make([]int64, n)
	for i := range d {
		line[i], _ = gains(i, i)
		d[i] = line // in the rolling line, every line of the table is the same slice
		if l.table {
			d[i] = make([]int64, n)
		}
	}
	for _, i := range counting(0, n, !l.upwards) {
		if l.table {
			d[i][i] = line[i]
		}
		for _, j := range counting(i+1, n, l.backwards) {
			left, right := gains(i, j)
			if l.inPlace {
				left, right = line[i], line[j]
			}
			afterLeft, afterRight := d[i+1][j], d[i][j-1]
			if l.leftReadsBeside {
				afterLeft = d[i][j-1]
			}
			if l.rightReadsBelow {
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
