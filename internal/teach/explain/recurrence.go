package explain

import (
	"fmt"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Recurrence explains a row's table: the rule for a cell, and the corner cell
// worked out from its two neighbours.
func Recurrence(l say.Language, row puzzles.Row) Section {
	title := l.Say("The table")
	meaning := l.Say("Count the row's places from 0. The cell `d[i][j]` is how far ahead the next player finishes if only places `i` to `j` are left.")
	if len(row) == 1 {
		return Section{title, md.Lines(meaning, l.Say("A single number is simply taken, so `d[0][0] = %d`.", row[0]))}
	}
	table, last := solver.NewTable(row), len(row)-1
	option := func(end solver.End, i, j int) string {
		taken := inFrom(row, end, 0)
		working := equation([]int64{taken, table.Margin(i, j)}, "-", table.Value(0, last, end))
		return fmt.Sprintf("%d - d[%d][%d] = %s", taken, i, j, working)
	}
	return Section{title, md.Lines(
		md.Sentences(meaning, l.Say("A move is worth its number, minus the cell for what it leaves.")),
		l.Say("Left: `%s`", option(solver.Left, 1, last)),
		l.Say("Right: `%s`", option(solver.Right, 0, last-1)),
		l.Say("The top right cell keeps the larger, **%d**.", table.Margin(0, last)),
	)}
}
