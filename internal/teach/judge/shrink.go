package judge

import (
	"cmp"
	"slices"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A Runner runs a solution under a checker, and returns what that printed.
type Runner func(Checker) (string, error)

// Shrink looks for a smaller row on which a solution is wrong or crashes: first among
// the small rows, and then by changing the row a little until no change fails, or that has taken too long.
func (c Checker) Shrink(v Verdict, run Runner) (Verdict, error) {
	if v.Outcome != Wrong && v.Outcome != Crashed {
		return v, nil
	}
	alone, err := c.try([]puzzles.Row{v.Row}, run)
	if err != nil {
		return v, err
	}
	if alone.Outcome == Accepted { // so no row is at fault by itself
		v.Cause = phrase.New("It gets this row right when that comes first, so it keeps something, such as a memo, from one call to the next.")
		return v, nil
	}
	const mostRuns = 40 // each starts a program
	rows := append(c.smallRows(v.Row), c.neighbours(v.Row)...)
	for runs := 0; runs < mostRuns && len(rows) > 0; runs++ {
		smaller, err := c.try(rows, run)
		if err != nil || smaller.Outcome != v.Outcome {
			return v, err
		}
		v.Failure, v.Error = smaller.Failure, smaller.Error
		rows = c.neighbours(v.Row)
	}
	return v, nil
}

func (c Checker) try(rows []puzzles.Row, run Runner) (Verdict, error) {
	c.Rows = slices.SortedStableFunc(slices.Values(rows), problem.Size)
	printed, err := run(c)
	if err != nil {
		return Verdict{}, err
	}
	result, err := c.Read(printed)
	return c.firstFailure(result), err
}

// smallRows returns the first small rows that are smaller than one, as many as fit in an environment variable.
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
	if len(row) > short { // it has too many neighbours to try, so it is only cut
		for _, length := range []int{short, len(row) / 2, len(row) * 3 / 4, len(row) - 4, len(row) - 2, len(row) - 1} {
			rows = append(rows, row[:length], row[len(row)-length:])
		}
		return rows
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
