package course

import (
	"slices"
	"strings"

	"predictbot/bot/internal/teach/explain"
	"predictbot/puzzles"
)

// A version is a wrong solution. Members read its Python, and wins does the same
// in Go, so that rows can be tried on it. The tests hold the two together.
type version struct {
	code string
	wins func(puzzles.Row) bool
}

func firstWins(row puzzles.Row) bool { return row.Winner() == puzzles.First }

func (v version) fails(row puzzles.Row) bool { return v.wins(row) != firstWins(row) }

// failingRow draws a row on which v gives the wrong verdict.
func (v version) failingRow(d dice, length int) puzzles.Row { return rowWhere(d, length, v.fails) }

// smallestFailure returns the shortest row of positive numbers on which v is
// wrong, and of those the one with the least sum.
func (v version) smallestFailure() puzzles.Row {
	// No version here needs more, as the tests show by trying every row of digits.
	const spare = 6
	for length := 1; ; length++ {
		for total := length; total <= length+spare; total++ {
			row := v.failureAfter(nil, length, int32(total))
			if row != nil {
				return row
			}
		}
	}
}

// failureAfter tries every way to extend start by so many positive numbers with a given total.
func (v version) failureAfter(start puzzles.Row, numbers int, total int32) puzzles.Row {
	if numbers == 1 {
		row := append(slices.Clone(start), total)
		if v.fails(row) {
			return row
		}
		return nil
	}
	for next := int32(1); next < total; next++ {
		row := v.failureAfter(append(start, next), numbers-1, total-next)
		if row != nil {
			return row
		}
	}
	return nil
}

// A bug is the rolling line with one line of its code changed.
type bug struct {
	flaw flaw
	line int // of the body, from 1
	code string
	why  string
}

func (b bug) version() version {
	code := strings.Split(snippet("line.py"), "\n")
	sound := code[b.line]
	code[b.line] = strings.TrimSuffix(sound, strings.TrimSpace(sound)) + b.code
	return version{code: lines(code...), wins: b.flaw.wins}
}

// A flaw is what a bug does to the program.
type flaw int

const (
	strictVerdict flaw = iota
	topDown
	rightToLeft
	leftReadsBeside
	rightReadsBelow
)

// wins runs line.py with the flaw in it.
func (f flaw) wins(a puzzles.Row) bool {
	n, d := len(a), slices.Clone(a)
	for pass := range n {
		i := n - 1 - pass
		if f == topDown {
			i = pass
		}
		for step := range n - 1 - i {
			j := i + 1 + step
			if f == rightToLeft {
				j = n - 1 - step
			}
			left, right := a[i]-d[j], a[j]-d[j-1]
			if f == leftReadsBeside {
				left = a[i] - d[j-1]
			}
			if f == rightReadsBelow {
				right = a[j] - d[j]
			}
			d[j] = max(left, right)
		}
	}
	if f == strictVerdict {
		return d[n-1] > 0
	}
	return d[n-1] >= 0
}

func parityShortcut() version {
	return version{code: snippet("parity.py"), wins: func(row puzzles.Row) bool {
		odd, even := explain.Places(row)
		return len(row)%2 == 0 || sum(odd) >= sum(even)
	}}
}

func greedyShortcut() version {
	return version{code: snippet("greedy.py"), wins: func(row puzzles.Row) bool {
		return puzzles.Greedy(row).Leader() == puzzles.First
	}}
}
