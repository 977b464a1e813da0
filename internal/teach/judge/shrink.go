package judge

import (
	"cmp"
	"slices"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// shrink looks for a smaller row on which a solution is wrong or crashes: first among the
// small rows, and then by changing the row a little, until no change fails.
func (c Checker) shrink(v Verdict, run Runner) (Verdict, error) {
	alone, err := c.only(v.Row).try(run)
	if err != nil {
		return Verdict{}, err
	}
	if alone.Outcome == Accepted {
		v.Cause = phrase.New("It gets this row right when the row runs alone. " +
			"So it probably keeps something from one row to the next, such as a global variable or a field of the class.")
		return v, nil
	}
	const mostRuns = 40 // each starts a program
	rows := append(c.smallRows(v.Row), c.neighbours(v.Row)...)
	for runs := 0; runs < mostRuns && len(rows) > 0; runs++ {
		slices.SortStableFunc(rows, problem.Size)
		smaller, err := c.only(rows...).try(run)
		if err != nil {
			return Verdict{}, err
		}
		if smaller.Outcome != v.Outcome {
			break
		}
		v.Failure, v.Error = smaller.Failure, smaller.Error
		rows = c.neighbours(v.Row)
	}
	return v, nil
}

// smallRows returns the first small rows that are smaller than one.
func (c Checker) smallRows(than puzzles.Row) (rows []puzzles.Row) {
	const most = 1500
	for row := range c.Problem.Limits.SmallRows() {
		if problem.Size(row, than) >= 0 || len(rows) == most {
			break
		}
		rows = append(rows, row)
	}
	return rows
}

// neighbours returns the smaller rows, within the limits, that one step leads to.
func (c Checker) neighbours(row puzzles.Row) (rows []puzzles.Row) {
	const short = 2 * shortRow
	switch n := len(row); {
	case n > longestListed: // nobody reads such a row, so it is worth few runs
		return cuts(row, short, longestListed, n/8, n/2)
	case n > short: // it has too many neighbours to try
		return cuts(row, short, n/2, n*3/4, n-4, n-2, n-1)
	}
	least := max(c.Problem.Limits.Low, 0)
	steps := []func(int32) int32{
		func(int32) int32 { return least },
		func(n int32) int32 { return n - int32(cmp.Compare(n, 0)) },
	}
	for _, part := range []int32{2, 16, 256, 4096, 65536} { // so that a large number comes down in few runs
		steps = append(steps, func(n int32) int32 { return n - n/part })
	}
	changed := func(from, to int, step func(int32) int32) puzzles.Row {
		next := slices.Clone(row)
		for i := from; i < min(to, len(row)); i++ {
			next[i] = step(next[i])
		}
		return next
	}
	for i := range row {
		rows = append(rows, slices.Concat(row[:i], row[i+1:]), slices.Concat(row[:i], row[min(i+2, len(row)):]))
	}
	for _, step := range steps {
		rows = append(rows, changed(0, len(row), step))
		for i := range row {
			rows = append(rows, changed(i, i+1, step), changed(i, i+2, step))
		}
	}
	return slices.DeleteFunc(rows, func(next puzzles.Row) bool { return !c.Problem.Limits.Allow(next) || problem.Size(next, row) >= 0 })
}

// cuts returns the start and the end of a row, at each length.
func cuts(row puzzles.Row, lengths ...int) (rows []puzzles.Row) {
	for _, length := range lengths {
		rows = append(rows, row[:length], row[len(row)-length:])
	}
	return rows
}
