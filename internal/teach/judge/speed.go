package judge

import (
	"math/rand/v2"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/solver"
)

// A growth says how much longer a long row may take than a short one. A ratio is the
// same on any computer, and in any language.
type growth struct {
	short, long int // the rows' lengths
	most        int
}

// growths has a growth only where right and wrong ones are far apart. On 486 a right
// solution's ratio is about 4, and plain recursion's 900. On 1406 they are about 90 and 2,000.
// On 1690, a hash map's cache misses cost as much as an extra loop, so only the time limit counts.
var growths = map[int]growth{
	486:  {short: 9, long: 19, most: 16},
	1406: {short: 400, long: 20_000, most: 600},
}

// timedRows returns two rows of each length, since any one timing may be disturbed.
func (d drawing) timedRows() []testCase {
	g := growths[d.Number]
	if g.most == 0 {
		return nil
	}
	// A search that stops early is quick on some rows by luck, so these are the same every time.
	if d.Problem == problem.Main() {
		d.random = rand.New(rand.NewPCG(0, 3))
	}
	var cases []testCase
	for _, length := range []int{g.short, g.long, g.short, g.long} {
		cases = append(cases, d.closeGame(length, -1).as(timed))
	}
	return cases
}

// growsTooFast says why a solution that answered every row is too slow, if it is.
func (c Checker) growsTooFast(r Result) phrase.Phrase {
	g := growths[c.Problem.Number]
	ratio := int(r.quickest[g.long] / max(r.quickest[g.short], 1))
	switch {
	case ratio <= g.most:
		return phrase.Phrase{}
	case c.Problem == problem.Main():
		return phrase.Join(" ", exponential(), phrase.New("A row of %d numbers takes about %d times as long as a row of %d.", g.long, ratio, g.short))
	}
	return phrase.New("Every answer is right, but the time grows too fast. A row of %d numbers takes about %d times as long as a row of %d. "+
		"Look for work that is repeated in every state, such as adding up a part of the row.", g.long, ratio, g.short)
}

func exponential() phrase.Phrase {
	return phrase.New("Every answer is right, and LeetCode would let this pass, because its rows have at most 20 numbers. " +
		"But the time is exponential, and this task asks you to solve each state only once.")
}

// outOfTime says why a solution gave no answer to a row.
func outOfTime(length int) phrase.Phrase {
	if length <= shortRow {
		return phrase.New("It gave no answer to this short row in time. Look for a loop or a recursion that never ends.")
	}
	return phrase.New("Its answers were right until it ran out of time on this row of %d numbers. "+
		"Check that it solves each state only once, and does little work in each.", length)
}

// endurance returns a checker with so many rows of 486 that plain recursion needs well over
// five seconds for them, and a right solution under one.
func (c Checker) endurance(l problem.Language, seed uint64) Checker {
	count := 12_000
	if l.Extension == "py" {
		count = 200
	}
	d := drawing{Problem: c.Problem, random: rand.New(rand.NewPCG(seed, 4))}
	c.cases = make([]testCase, count)
	for i := range c.cases {
		test := newCase(c.Problem, d.anyNumbers(growths[c.Problem.Number].long))
		test.want = func() problem.Answer { return problem.YesOrNo(solver.Margin(test.row) >= 0) } // quicker than a search
		c.cases[i] = test
	}
	return c
}
