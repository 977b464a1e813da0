package explain

import (
	"fmt"

	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Recurrence explains a row's table: the rule for a cell, and the corner cell
// worked out from its two neighbours.
func Recurrence(l say.Language, row puzzles.Row) Section {
	title := l.Say("The table")
	if len(row) == 1 {
		return Section{title, l.Say("`d[i][j]` is the mover's lead on a[i] to a[j]. A lone number is simply taken: `d[0][0] = %d`.", row[0])}
	}
	table, last := solver.NewTable(row), len(row)-1
	option := func(end solver.End, i, j int) string {
		taken := inFrom(row, end, 0)
		working := equation([]int64{taken, table.Margin(i, j)}, "-", table.Value(0, last, end))
		return fmt.Sprintf("%d - d[%d][%d] = %s", taken, i, j, working)
	}
	return Section{title, lines(
		l.Say("`d[i][j]` is the mover's lead on a[i] to a[j]:"),
		"`max(a[i]-d[i+1][j], a[j]-d[i][j-1])`",
		l.Say("Left: `%s`", option(solver.Left, 1, last)),
		l.Say("Right: `%s`", option(solver.Right, 0, last-1)),
		l.Say("So the corner is **%d**. Its two cells, below and left, are what each move leaves, "+
			"filled the same way from `d[i][i] = a[i]`.", table.Margin(0, last)),
	)}
}
