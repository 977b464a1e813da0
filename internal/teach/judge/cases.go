package judge

import (
	"fmt"
	"strings"
	"sync"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A testCase is one row of a checker's plan.
type testCase struct {
	role     role
	spelling string
	row      puzzles.Row
	want     func() problem.Answer // solves the row once, and only when asked
}

// A role is why a row is run. In a plan, its letter comes before the row.
type role string

const (
	plain role = ""
	timed role = "r" // repeated, to measure how the time grows
	spare role = "x" // outside LeetCode's limits: it may help to name a bug, and never convicts
)

// plan spells the rows as a checker reads them, with a space between two.
func (c Checker) plan() string {
	words := make([]string, len(c.cases))
	for i, test := range c.cases {
		words[i] = string(test.role) + test.spelling
	}
	return strings.Join(words, " ")
}

// A stretch is a part of a row, which a checker draws for itself so that its file stays
// small. It repeats a pattern, and adds to each number a random one below spread.
//
// In a plan it is PATTERN/LENGTH/SPREAD/SEED, or only the pattern, as in 1,5,2. A plus sign
// joins the stretches of a row.
type stretch struct {
	pattern      puzzles.Row
	length       int
	spread, seed int32
}

// modulus is that of the checkers' random numbers. Their products fit a JavaScript number.
const modulus = 1<<31 - 1

func exactly(row puzzles.Row) stretch { return repeating(len(row), row...) }

func repeating(length int, pattern ...int32) stretch {
	return stretch{pattern: pattern, length: length, spread: 1, seed: 1}
}

func (s stretch) String() string {
	pattern := strings.ReplaceAll(s.pattern.Spaced(), " ", ",")
	if s.length == len(s.pattern) && s.spread == 1 {
		return pattern
	}
	return fmt.Sprintf("%s/%d/%d/%d", pattern, s.length, s.spread, s.seed)
}

func rowOf(stretches ...stretch) (row puzzles.Row) {
	for _, s := range stretches {
		random := int64(s.seed)
		for i := range s.length {
			random = random * 48271 % modulus
			row = append(row, s.pattern[i%len(s.pattern)]+int32(random)%s.spread)
		}
	}
	return row
}

func newCase(p *problem.Problem, stretches ...stretch) testCase {
	spelt := make([]string, len(stretches))
	for i, s := range stretches {
		spelt[i] = s.String()
	}
	row := rowOf(stretches...)
	want := sync.OnceValue(func() problem.Answer { return p.Answer(row) })
	return testCase{spelling: strings.Join(spelt, "+"), row: row, want: want}
}

func (t testCase) as(r role) testCase {
	t.role = r
	return t
}

// only returns the checker with other rows.
func (c Checker) only(rows ...puzzles.Row) Checker {
	c.cases = make([]testCase, len(rows))
	for i, row := range rows {
		c.cases[i] = newCase(c.Problem, exactly(row))
	}
	return c
}
