package drill

import (
	"fmt"
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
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
	step, corner := exercise.StepOn(row), exercise.Corner(row)
	return exercise.Page{
		Row:     row,
		Given:   d.Say("You are Player 1. The **margin**, also known as your **lead**, is your total minus your opponent's, with perfect play."),
		Ask:     d.Say("`Margin = ?`"),
		Figure:  exercise.Board{Game: puzzles.Game{Row: row}},
		Choices: d.Numbers(step.Lead, append([]exercise.Mistake{greedyPlay(d, row)}, step.Mistakes(d)...)...),
		Working: cornerWorking(d, row),
		Solved:  exercise.Table{Row: row, Marked: corner, Sources: true},
	}
}

// cornerWorking solves a whole row for a question that showed no table, so it first says what a cell is.
func cornerWorking(d exercise.Dice, row puzzles.Row) string {
	return md.Lines(d.Say("In the table, `d[i][j]` is the next player's lead when only `a[i]` to `a[j]` are left."), exercise.CellWorking(d, row, exercise.Corner(row)))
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
	step, corner := exercise.StepOn(row), exercise.Corner(row)
	return exercise.Page{
		Row:    row,
		Given:  d.Say("It is your move. With perfect play, one end gives you a larger **lead**: your total minus your opponent's."),
		Ask:    d.Say("Which end is best?"),
		Figure: exercise.Board{Game: puzzles.Game{Row: row}},
		Choices: step.Moves(d, d.Say("That leaves `%v`, where your opponent's lead is %d. The other end is %d better.",
			step.Worse.Rest, step.Worse.Theirs, step.Lead-step.Worse.Lead)),
		Working: cornerWorking(d, row),
		Solved:  exercise.Table{Row: row, Marked: corner, Sources: true},
	}
}

// rankOfAnswer counts the choices that are smaller than the right one.
func rankOfAnswer(q exercise.Page) int {
	right := q.Answer().Value
	return len(slices.DeleteFunc(slices.Clone(q.Choices), func(c exercise.Choice) bool { return c.Value >= right }))
}
