package judge

import (
	"math/rand/v2"
	"slices"
	"sync"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

const (
	shortRow      = 10  // the most numbers of a row that a learner can follow by hand
	longestListed = 120 // where a table that is too small, or keys that collide, first give way
)

// oncePerProblem returns, for each problem, a function that draws on its first use.
func oncePerProblem[T any](draw func(*problem.Problem) T) map[*problem.Problem]func() T {
	drawn := map[*problem.Problem]func() T{}
	for _, p := range problem.All() {
		drawn[p] = sync.OnceValue(func() T { return draw(p) })
	}
	return drawn
}

var listedRows = oncePerProblem(drawRows)

// ListedRows returns the rows from which every checker starts. Released buttons name one
// by its place here, so they must not change.
func ListedRows(p *problem.Problem) []puzzles.Row { return listedRows[p]() }

// drawRows returns short rows, smallest first, and then a ladder of longer ones.
// Some are outside LeetCode's limits.
func drawRows(p *problem.Problem) []puzzles.Row {
	d := drawing{Problem: p, random: rand.New(rand.NewPCG(uint64(p.Number), 1))}
	rows := d.tiny()
	// A yes or a no tells less than a number does, so it takes more rows.
	count := 128
	if p.Returns == problem.Int {
		count = 64
	}
	for i := 0; len(rows) < count; i++ {
		length := 3 + i%(shortRow-2)
		largest := []int32{3, 9, 9, 20, 99, 9, p.Limits.High}[i%7]
		rows = append(rows, d.row(length, max(p.Limits.Low, -largest), largest))
	}
	if p.Limits.Low < 0 {
		for i := range 4 {
			rows = append(rows, d.pastTheFloor(5+i))
		}
	}
	slices.SortStableFunc(rows, problem.Size)

	if p.Returns == problem.Bool { // wrong loop orders differ from each other only on these
		for i := range 32 {
			rows = append(rows, d.row(3+i%7, -9, 9))
		}
	}
	for _, length := range []int{11, 13, 15, 17, 19, 20, 21, 23, 25, 27, 29, 31, 33, 37, 41, 45, 49, 53, 57, 61} {
		rows = append(rows, d.row(length, max(p.Limits.Low, -99), 99))
	}
	if p.Limits.Longest >= 100 {
		longest := min(p.Limits.Longest, longestListed)
		rows = append(rows, d.row(longest, max(p.Limits.Low, -9), 9), d.row(longest, max(p.Limits.Low, -99), 99))
	}
	return rows
}

type drawing struct {
	*problem.Problem
	random *rand.Rand
}

// tiny returns the first few rows of each short length, so that a failure is easy to follow by hand.
func (d drawing) tiny() (rows []puzzles.Row) {
	wanted := map[int]int{1: 3, 2: 5, 3: 10}
	for row := range d.Limits.SmallRows() {
		if len(row) > 3 {
			break
		}
		if wanted[len(row)] > 0 {
			wanted[len(row)]--
			rows = append(rows, row)
		}
	}
	return rows
}

// row draws a row. Where the answer is only a winner, it keeps the closest of a few
// games, and mostly odd ones of 486, since a slip can't change a foregone result.
func (d drawing) row(length int, low, high int32) puzzles.Row {
	tries := 1 + d.random.IntN(12)
	if d.Returns == problem.Int {
		tries = 1
	}
	if d.Returns == problem.Bool && length%2 == 0 && length <= shortRow && d.random.IntN(3) > 0 {
		length--
	}
	var closest puzzles.Row
	var least int64
	for range tries {
		row := make(puzzles.Row, length)
		for i := range row {
			row[i] = low + d.random.Int32N(high-low+1)
		}
		if tries == 1 {
			return row
		}
		_, margin := d.Solve(row)
		if gap := max(margin, -margin); closest == nil || gap < least {
			closest, least = row, gap
		}
	}
	return closest
}

// pastTheFloor draws a row on which the lowest number is too high a stand-in for minus infinity.
func (d drawing) pastTheFloor(length int) puzzles.Row {
	floored := d.Method.But(problem.Method{Best: func(worths []int64) int64 { return max(slices.Max(worths), int64(d.Limits.Low)) }})
	draw := func() puzzles.Row {
		row := d.row(length, -2, 2)
		for i := range row {
			row[i] *= d.Limits.High / 2
		}
		return row
	}
	return deal.Until(draw, func(row puzzles.Row) bool { return floored.On(row) != d.Answer(row) })
}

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
