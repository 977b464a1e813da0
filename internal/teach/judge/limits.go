package judge

import (
	"math/rand/v2"
	"slices"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

// usualCases holds each problem's plan, which is the same for everyone.
var usualCases = oncePerProblem(func(p *problem.Problem) []testCase { return drawCases(p, 0) })

// drawCases returns the listed rows, the rows at LeetCode's limits, the timed rows and
// last the spare ones. So whatever happens on a spare row, the verdict is already known.
func drawCases(p *problem.Problem, seed uint64) []testCase {
	var cases, spares []testCase
	for _, row := range ListedRows(p) {
		switch {
		case p.Limits.Allow(row):
			cases = append(cases, newCase(p, exactly(row)))
		case len(row) <= shortRow:
			spares = append(spares, newCase(p, exactly(row)).as(spare))
		}
	}
	d := drawing{Problem: p, random: rand.New(rand.NewPCG(seed, 2))}
	return slices.Concat(cases, d.largeNumbers(), d.longRows(), d.timedRows(), spares)
}

// largeNumbers returns short rows over the whole range of numbers. Where the answer is
// only a winner they are near-ties, which a rounding error decides wrongly.
func (d drawing) largeNumbers() (cases []testCase) {
	for _, length := range []int{5, 7, 9, 11, 13} {
		for _, lead := range []int64{-1, 0, -1, 1, -1} {
			cases = append(cases, d.closeGame(length, lead))
		}
	}
	return cases
}

// longRows returns the rows where tables, stacks, integers and stand-ins for infinity give way.
func (d drawing) longRows() []testCase {
	low, high, longest := d.Limits.Low, d.Limits.High, d.Limits.Longest
	long := longest - 1 // odd, since some solutions to 486 answer an even row at once
	// A right solution may need a second for a row of 1,000 numbers or more, so those are few.
	if longest > longestListed {
		long /= 4
	}
	cases := []testCase{
		newCase(d.Problem, repeating(long, low)),
		newCase(d.Problem, repeating(long, low, high)),
		d.closeGame(long, -1),
		newCase(d.Problem, repeating(longest, high)),
		newCase(d.Problem, d.anyNumbers(longest)),
	}
	if low < 0 {
		// On random rows the lead stays small. Here it falls by millions from the back, and then
		// climbs to just below 0. A best move that starts from too high a number ends above 0.
		half := longest / 8 * 4
		swing := newCase(d.Problem, repeating(half-8, high, 0, 0, low), repeating(half, low, 0, 0, high))
		cases = append(cases, newCase(d.Problem, repeating(long, 0)), swing)
	}
	return cases
}

func (d drawing) anyNumbers(length int) stretch {
	low, high := d.Limits.Low, d.Limits.High
	return stretch{pattern: puzzles.Row{low}, length: length, spread: high - low + 1, seed: 1 + d.random.Int32N(modulus-1)}
}

// closeGame draws a row. Where the answer is only a winner, it sets the first number so
// that the first player has the given lead.
func (d drawing) closeGame(length int, lead int64) testCase {
	if d.Returns == problem.Int {
		return newCase(d.Problem, d.anyNumbers(length))
	}
	draw := func() []stretch {
		first, rest := rowOf(d.anyNumbers(1)), d.anyNumbers(length-1)
		_, drawn := d.Solve(rowOf(exactly(first), rest))
		first[0] += int32(lead - drawn) // which works if the first player takes that number
		return []stretch{exactly(first), rest}
	}
	fits := func(stretches []stretch) bool {
		row := rowOf(stretches...)
		if !d.Limits.Allow(row) {
			return false
		}
		_, got := d.Solve(row)
		return got == lead
	}
	return newCase(d.Problem, deal.Until(draw, fits)...)
}
