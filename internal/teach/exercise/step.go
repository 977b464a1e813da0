package exercise

import (
	"predictbot/internal/md"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

// A Step is one use of the recurrence: the two options on a row, and the lead
// that the better one gives.
type Step struct {
	Left, Right   explain.Option
	Better, Worse explain.Option // of two equal options, Better is the left one
	Lead          int64
}

// StepOn solves a row of two numbers or more.
func StepOn(row puzzles.Row) Step {
	left, right := explain.OptionOn(row, solver.Left), explain.OptionOn(row, solver.Right)
	s := Step{Left: left, Right: right, Lead: max(left.Lead, right.Lead)}
	s.Better, s.Worse = s.ranked(left.Lead, right.Lead)
	return s
}

// ranked returns the option with the higher score, or else the left one, and then the other.
func (s Step) ranked(leftScore, rightScore int64) (first, second explain.Option) {
	if leftScore >= rightScore {
		return s.Left, s.Right
	}
	return s.Right, s.Left
}

// Decided reports whether one end is better than the other.
func (s Step) Decided() bool { return s.Left.Lead != s.Right.Lead }

// GreedFails reports whether the smaller end is the better one.
func (s Step) GreedFails() bool { return s.Decided() && s.Better.Taken < s.Worse.Taken }

// Working returns both subtractions, a line each.
func (s Step) Working(d Dice) string {
	return d.Say("Take left: `%s`\nTake right: `%s`", s.Left.Working(), s.Right.Working())
}

// Moves returns the two ends as choices. The step must be decided, and
// correction says what is wrong with the worse end.
func (s Step) Moves(d Dice, correction string) []Choice {
	return []Choice{
		Graded(d.Say("Take left (%d)", s.Left.Taken), s.Better.End == solver.Left, correction),
		Graded(d.Say("Take right (%d)", s.Right.Taken), s.Better.End == solver.Right, correction),
	}
}

// Mistakes returns the ways to get the step wrong, the commonest first.
func (s Step) Mistakes(d Dice) []Mistake {
	left, right, better, worse := s.Left, s.Right, s.Better, s.Worse
	// A learner who makes one of these three slips still keeps the larger result.
	added, _ := s.ranked(left.Taken+left.Theirs, right.Taken+right.Theirs)
	crossed, neighbour := s.ranked(left.Taken-right.Theirs, right.Taken-left.Theirs)
	larger, _ := s.ranked(left.Taken, right.Taken)
	copied := func(o explain.Option) Mistake {
		return Mistake{o.Theirs, d.Say("That is your opponent's lead on `%v`. It still has to be subtracted from the %d that you took.", o.Rest, o.Taken)}
	}
	return []Mistake{
		{added.Taken + added.Theirs, d.Say("That adds: `%s`. But the %d is your opponent's lead on what you leave, so subtract it.",
			explain.Plus(added.Taken, added.Theirs), added.Theirs)},
		{crossed.Taken - neighbour.Theirs, d.Say("That subtracts the wrong one of the two leads: `%s`. Taking the %d leaves `%v`, where the lead is %d.",
			explain.Minus(crossed.Taken, neighbour.Theirs), crossed.Taken, crossed.Rest, crossed.Theirs)},
		{worse.Lead, d.Say("That is the smaller option, taking the %d: `%s`. You choose the move, so keep the larger.",
			worse.Taken, worse.Working())},
		{-worse.Lead, d.Say("That subtracts the wrong way round: `%s`. Start from the number that you take, the %d.",
			explain.Minus(worse.Theirs, worse.Taken), worse.Taken)},
		{larger.Taken, d.Say("That is only the larger end. After the %d, your opponent's lead on the rest is %d, which you must subtract.",
			larger.Taken, larger.Theirs)},
		{-better.Lead, d.Say("That is the opponent's view: `%s`. It is your move, so start from the %d that you take.",
			explain.Minus(better.Theirs, better.Taken), better.Taken)},
		copied(left),
		copied(right),
	}
}

// CellQuestion asks for one cell of a table that is filled as far as that cell.
func CellQuestion(d Dice, row puzzles.Row, cell Cell) Page {
	step := StepOn(cell.Of(row))
	return Page{
		Row:     row,
		Ask:     d.Say("What is `%v`?", cell),
		Figure:  Table{Row: row, Next: cell, Marked: cell, Sources: true},
		Choices: d.Numbers(step.Lead, step.Mistakes(d)...),
		Working: CellWorking(d, row, cell),
		Solved:  Table{Row: row, Next: Cell{cell.I, cell.J + 1}, Marked: cell, Sources: true},
	}
}

// CellWorking shows where a cell's value comes from.
func CellWorking(d Dice, row puzzles.Row, cell Cell) string {
	step := StepOn(cell.Of(row))
	return md.Lines(
		d.Say("Left end, minus the cell below:\n`a[%d] - %v = %s`", cell.I, cell.Below(), step.Left.Working()),
		d.Say("Right end, minus the cell to the left:\n`a[%d] - %v = %s`", cell.J, cell.Beside(), step.Right.Working()),
		d.Say("Keep the larger: `%v = %d`", cell, step.Lead),
	)
}
