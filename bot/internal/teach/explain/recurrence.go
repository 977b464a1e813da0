package explain

import (
	"fmt"

	"predictbot/puzzles"
	"predictbot/solver"
)

// Recurrence explains a row's table: the rule for a cell, and the corner cell
// worked out from its two neighbours.
func Recurrence(row puzzles.Row) Section {
	const (
		title   = "The table"
		meaning = "`d[i][j]` is the mover's lead on a[i] to a[j]"
	)
	if len(row) == 1 {
		return Section{title, fmt.Sprintf("%s. A lone number is simply taken: `d[0][0] = %d`.", meaning, row[0])}
	}
	table, last := solver.NewTable(row), len(row)-1
	option := func(name string, end solver.End, i, j int) string {
		taken := inFrom(row, end, 0)
		working := equation([]int64{taken, table.Margin(i, j)}, "-", table.Value(0, last, end))
		return fmt.Sprintf("%s: `%d - d[%d][%d] = %s`", name, taken, i, j, working)
	}
	return Section{title, lines(
		meaning+":",
		"`max(a[i]-d[i+1][j], a[j]-d[i][j-1])`",
		option("Left", solver.Left, 1, last),
		option("Right", solver.Right, 0, last-1),
		fmt.Sprintf("So the corner is **%d**. Its two cells, below and left, are what each move leaves, "+
			"filled the same way from `d[i][i] = a[i]`.", table.Margin(0, last)),
	)}
}
