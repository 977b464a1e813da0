package course

import (
	"slices"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A shortCourse takes a learner who knows 486 to a sister problem. Each of its three
// lessons has a file: sisters_play.go, sisters_design.go and sisters_code.go.
type shortCourse struct{ *problem.Problem }

func (c shortCourse) lessons() []Lesson {
	return []Lesson{c.playIt(), c.designIt(), c.codeIt()}
}

// smallRow draws a row of different digits, with negative ones if the problem allows them.
func (c shortCourse) smallRow(d dice, length int) puzzles.Row {
	return d.Row(length, max(int(c.Limits.Low), -6), 9)
}

// answers returns a row's answer, among those that other leads would give.
func (c shortCourse) answers(d dice, row puzzles.Row) []choice {
	answer, lead := c.Solve(row)
	choices := []choice{right(string(answer))}
	for _, other := range []int64{-lead, 0, lead + 2, lead - 2, 1, -1} {
		label := string(c.Method.Answer(other, row.Sum()))
		offered := slices.ContainsFunc(choices, func(c choice) bool { return c.Label == label })
		if len(choices) < 3 && !offered {
			choices = append(choices, wrong(label, d.Say("It is not %s. Alice's lead here is %d.", label, lead)))
		}
	}
	return d.Shuffled(choices...)
}
