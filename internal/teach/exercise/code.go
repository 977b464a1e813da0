package exercise

import (
	"strings"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
)

// InPython returns true or false as Python writes it.
func InPython(answer problem.Answer) string {
	return strings.ToUpper(string(answer[:1])) + string(answer[1:])
}

// Failing draws a row of digits, of one of some lengths, on which a version of 486 gives the wrong verdict, and says so.
func Failing(d Dice, v problem.Version, length func() int) (puzzles.Row, string) {
	draw := func() puzzles.Row { return d.Row(length(), 1, 9) }
	row := deal.Until(draw, func(row puzzles.Row) bool { return v.On(row) != problem.Main().Answer(row) })
	return row, d.Say("On `%v` it wrongly returns %s.", row, InPython(v.On(row)))
}

// Exposing names the smallest row on which a version of 486 is wrong.
func Exposing(d Dice, v problem.Version) string {
	f := problem.Main().SmallestFailure(v)
	return d.Say("The smallest row that exposes it is `%v`: the lead is %d, yet it returns %s.", f.Row, solver.Margin(f.Row), InPython(f.Got))
}
