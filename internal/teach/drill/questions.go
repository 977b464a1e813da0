package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

// balanced draws questions until one has four numbers, with the right one at a
// rank that was drawn first. So its size says nothing.
func balanced(d exercise.Dice, s size, draw func(exercise.Dice, size) exercise.Page) exercise.Page {
	rank := d.IntN(exercise.MostChoices)
	return deal.Until(
		func() exercise.Page { return draw(d, s) },
		func(q exercise.Page) bool {
			return len(q.Choices) == exercise.MostChoices && rankOfAnswer(q) == rank
		},
	)
}

func anyCellQuestion(d exercise.Dice, s size) exercise.Page {
	cells := slices.DeleteFunc(exercise.FillOrder(s.length), func(c exercise.Cell) bool { return c.Length() < s.shortest })
	return cellQuestion(d, d.Row(s.length, 1, s.largest), cells[d.IntN(len(cells))])
}

func cellQuestion(d exercise.Dice, row puzzles.Row, cell exercise.Cell) exercise.Page {
	q := exercise.CellQuestion(d, row, cell)
	q.Given = d.Say("Only `a[%d]` to `a[%d]` are left, and it is your move. The marked cell is your **lead**: your total minus your opponent's. "+
		"Each end is worth its number, minus the cell for what it leaves. Keep the larger.", cell.I, cell.J)
	q.Ask = fmt.Sprintf("`%v = ?`", cell)
	return q
}

// tableRow draws a row on which every cell has three different mistakes.
func tableRow(d exercise.Dice, s size) puzzles.Row {
	return d.RowWhere(s.length, 1, s.largest, func(row puzzles.Row) bool {
		tooFew := func(cell exercise.Cell) bool {
			step := exercise.StepOn(cell.Of(row))
			return len(d.Numbers(step.Lead, step.Mistakes(d)...)) < exercise.MostChoices
		}
		return !slices.ContainsFunc(exercise.FillOrder(s.length), tooFew)
	})
}

// marginQuestion has a shorter row than the other kinds, since it gives no cell away.
func marginQuestion(d exercise.Dice, s size) exercise.Page {
	row := d.Row(s.length-1, 1, s.largest)
	step, q := exercise.StepOn(row), wholeRow(d, row)
	q.Given = d.Say("You are Player 1. The **margin**, also known as your **lead**, is your total minus your opponent's, with perfect play.")
	q.Ask = d.Say("`Margin = ?`")
	q.Choices = d.Numbers(step.Lead, append([]exercise.Mistake{greedyPlay(d, row)}, step.Mistakes(d)...)...)
	return q
}

// wholeRow begins a question that shows no table. So its working first says what a cell is.
func wholeRow(d exercise.Dice, row puzzles.Row) exercise.Page {
	corner := exercise.Corner(row)
	meaning := d.Say("In the table, `d[i][j]` is the next player's lead when only `a[i]` to `a[j]` are left.")
	return exercise.Page{
		Row:     row,
		Figure:  exercise.Board{Game: puzzles.Game{Row: row}},
		Working: md.Lines(meaning, exercise.CellWorking(d, row, corner)),
		Solved:  exercise.Table{Row: row, Marked: corner, Sources: true},
	}
}

func greedyPlay(d exercise.Dice, row puzzles.Row) exercise.Mistake {
	game := puzzles.Greedy(row)
	first, second := game.Total(puzzles.First), game.Total(puzzles.Second)
	return exercise.Mistake{Value: first - second, Correction: d.Say(
		"That is how it ends if both always take the larger end: `%s`. One of them can do better.", explain.Minus(first, second))}
}

// moveQuestion draws a row with one best end, which is the larger end half the time.
func moveQuestion(d exercise.Dice, s size) exercise.Page {
	trap := d.IntN(2) == 0
	row := d.RowWhere(s.length, 1, s.largest, func(row puzzles.Row) bool {
		step := exercise.StepOn(row)
		return step.Decided() && step.GreedFails() == trap
	})
	step, q := exercise.StepOn(row), wholeRow(d, row)
	q.Given = d.Say("It is your move. With perfect play, one end gives you a larger **lead**: your total minus your opponent's.")
	q.Ask = d.Say("Which end is best?")
	q.Choices = step.Moves(d, d.Say("That leaves `%v`, where your opponent's lead is %d. The other end is %d better.",
		step.Worse.Rest, step.Worse.Theirs, step.Lead-step.Worse.Lead))
	return q
}

// rankOfAnswer counts the choices that are smaller than the right one.
func rankOfAnswer(q exercise.Page) int {
	right := q.Answer().Value
	return len(slices.DeleteFunc(slices.Clone(q.Choices), func(c exercise.Choice) bool { return c.Value >= right }))
}

// codeQuestion asks for a line of one of the three solutions. Filling a gap is the easier
// of its two forms, so the higher levels ask more often for the bug.
func codeQuestion(d exercise.Dice, level puzzles.Level) exercise.Page {
	edits := problem.Edits()
	edit := edits[d.IntN(len(edits))]
	sameCode := slices.DeleteFunc(edits, func(e problem.Edit) bool { return e.Snippet != edit.Snippet })
	if d.IntN(6) < 2+slices.Index(puzzles.Levels(), level) {
		return findTheBug(d, edit, sameCode)
	}
	return fillTheGap(d, edit, sameCode)
}

// aboutTheCode introduces a solution to a member who may have had no lesson.
func aboutTheCode(d exercise.Dice) string {
	return d.Say("This should return True if Player 1 wins. It works out **leads**: how far ahead the next player finishes on `a[i]` to `a[j]`.")
}

func fillTheGap(d exercise.Dice, edit problem.Edit, sameCode []problem.Edit) exercise.Page {
	choices := []exercise.Choice{{Text: "`" + edit.Correct() + "`", Right: true}}
	for _, e := range sameCode {
		if e.Line == edit.Line {
			choices = append(choices, exercise.Choice{Text: "`" + e.Code + "`", Correction: exercise.Exposing(d, e.Version)})
		}
	}
	return exercise.Page{
		Given:   md.Lines(aboutTheCode(d), md.Code("py", edit.Listing("____"))),
		Ask:     d.Say("Which line fills the gap?"),
		Choices: d.Lettered(choices...),
		Working: md.Lines("`"+edit.Correct()+"`", d.Word(edit.Why)),
	}
}

func findTheBug(d exercise.Dice, edit problem.Edit, sameCode []problem.Edit) exercise.Page {
	_, failure := exercise.Failing(d, edit.Version, func() int { return 3 + d.IntN(3) })
	d.Shuffle(len(sameCode), func(i, j int) { sameCode[i], sameCode[j] = sameCode[j], sameCode[i] })
	choices := []exercise.Choice{{Label: strconv.Itoa(edit.Line), Right: true}}
	for _, e := range sameCode {
		label := strconv.Itoa(e.Line)
		offered := slices.ContainsFunc(choices, func(c exercise.Choice) bool { return c.Label == label })
		if !offered && len(choices) < exercise.MostChoices {
			choices = append(choices, exercise.Choice{Label: label, Correction: d.Say("Line %d is right as it stands.", e.Line)})
		}
	}
	slices.SortFunc(choices, func(a, b exercise.Choice) int { return strings.Compare(a.Label, b.Label) })
	return exercise.Page{
		Given:   md.Lines(aboutTheCode(d), edit.Numbered(), failure),
		Ask:     d.Say("Which line of code is wrong?"),
		Choices: choices,
		Working: md.Lines(d.Say("Line %d should be `%s`", edit.Line, edit.Correct()), d.Word(edit.Why)),
	}
}
