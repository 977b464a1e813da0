package exercise

import (
	"fmt"
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

// An Option is one end of a row, as the recurrence weighs it.
type Option struct {
	End    solver.End
	Taken  int64
	Rest   puzzles.Row // what it leaves
	Theirs int64       // the opponent's lead on the rest
	Lead   int64       // of the player who takes this end
}

// Working returns the option's subtraction, as "5 - (-3) = 8".
func (o Option) Working() string { return Minus(o.Taken, o.Theirs) }

// A Step is one use of the recurrence: the two options on a row, and the lead
// that the better one gives.
type Step struct {
	Left, Right Option
	Lead        int64
}

// StepOn solves a row of two numbers or more.
func StepOn(row puzzles.Row) Step {
	table, last := solver.NewTable(row), len(row)-1
	return Step{
		Left:  Option{solver.Left, int64(row[0]), row[1:], table.Margin(1, last), table.Value(0, last, solver.Left)},
		Right: Option{solver.Right, int64(row[last]), row[:last], table.Margin(0, last-1), table.Value(0, last, solver.Right)},
		Lead:  table.Margin(0, last),
	}
}

// Ranked returns the better option and then the other. Of two equal ones, the left comes first.
func (s Step) Ranked() (better, worse Option) {
	return s.by(func(o, _ Option) int64 { return o.Lead })
}

// by returns the option that scores more against the other, and then the other.
func (s Step) by(score func(o, other Option) int64) (first, second Option) {
	if score(s.Left, s.Right) >= score(s.Right, s.Left) {
		return s.Left, s.Right
	}
	return s.Right, s.Left
}

// Decided reports whether one end is better than the other.
func (s Step) Decided() bool { return s.Left.Lead != s.Right.Lead }

// GreedFails reports whether the smaller end is the better one.
func (s Step) GreedFails() bool {
	better, worse := s.Ranked()
	return s.Decided() && better.Taken < worse.Taken
}

// Working returns both subtractions, a line each.
func (s Step) Working(d Dice) string {
	return d.Say("Take left: `%s`\nTake right: `%s`", s.Left.Working(), s.Right.Working())
}

// Moves returns the two ends as choices. The step must be decided, and
// correction says what is wrong with the worse end.
func (s Step) Moves(d Dice, correction string) []Choice {
	choices := []Choice{
		{Label: d.Say("Take left (%d)", s.Left.Taken), Right: s.Left.Lead == s.Lead},
		{Label: d.Say("Take right (%d)", s.Right.Taken), Right: s.Right.Lead == s.Lead},
	}
	choices[slices.IndexFunc(choices, func(c Choice) bool { return !c.Right })].Correction = correction
	return choices
}

// Mistakes returns the ways to get the step wrong, the commonest first.
func (s Step) Mistakes(d Dice) []Mistake {
	return []Mistake{
		s.added(d), s.wrongNeighbour(d), s.smallerOption(d), s.reversed(d), s.opponentForgotten(d), s.wrongSign(d),
		copied(d, s.Left), copied(d, s.Right),
	}
}

func (s Step) added(d Dice) Mistake {
	o, _ := s.by(func(o, _ Option) int64 { return o.Taken + o.Theirs })
	return Mistake{o.Taken + o.Theirs, d.Say(
		"That adds: `%s`. But the %d is your opponent's lead on what you leave, so subtract it.", Plus(o.Taken, o.Theirs), o.Theirs)}
}

func (s Step) wrongNeighbour(d Dice) Mistake {
	o, other := s.by(func(o, other Option) int64 { return o.Taken - other.Theirs })
	return Mistake{o.Taken - other.Theirs, d.Say(
		"That subtracts the wrong one of the two leads: `%s`. Taking the %d leaves `%v`, where the lead is %d.",
		Minus(o.Taken, other.Theirs), o.Taken, o.Rest, o.Theirs)}
}

func (s Step) smallerOption(d Dice) Mistake {
	_, worse := s.Ranked()
	return Mistake{worse.Lead, d.Say(
		"That is the smaller option, taking the %d: `%s`. You choose the move, so keep the larger.", worse.Taken, worse.Working())}
}

func (s Step) reversed(d Dice) Mistake {
	_, worse := s.Ranked()
	return Mistake{-worse.Lead, d.Say(
		"That subtracts the wrong way round: `%s`. Start from the number that you take, the %d.", Minus(worse.Theirs, worse.Taken), worse.Taken)}
}

func (s Step) opponentForgotten(d Dice) Mistake {
	o, _ := s.by(func(o, _ Option) int64 { return o.Taken })
	return Mistake{o.Taken, d.Say(
		"That is only the larger end. After the %d, your opponent's lead on the rest is %d, which you must subtract.", o.Taken, o.Theirs)}
}

func (s Step) wrongSign(d Dice) Mistake {
	better, _ := s.Ranked()
	return Mistake{-s.Lead, d.Say(
		"That is the opponent's view: `%s`. It is your move, so start from the %d that you take.",
		Minus(better.Theirs, better.Taken), better.Taken)}
}

func copied(d Dice, o Option) Mistake {
	return Mistake{o.Theirs, d.Say(
		"That is your opponent's lead on `%v`. It still has to be subtracted from the %d that you took.", o.Rest, o.Taken)}
}

// Minus writes out a subtraction, as "5 - (-3) = 8".
func Minus(a, b int64) string { return fmt.Sprintf("%d - %s = %d", a, Term(b), a-b) }

// Plus writes out an addition, as "5 + (-3) = 2".
func Plus(a, b int64) string { return fmt.Sprintf("%d + %s = %d", a, Term(b), a+b) }

// Term writes a number that follows a sign: in brackets, if it is negative.
func Term(n int64) string {
	if n < 0 {
		return fmt.Sprintf("(%d)", n)
	}
	return fmt.Sprint(n)
}
