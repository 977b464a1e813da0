package drill

import (
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/teach/exercise"
	"predictbot/puzzles"
)

// balanced draws questions until one has four numbers, with the right one at a
// rank that was drawn first. So its size says nothing.
func balanced(d exercise.Dice, s size, draw func(exercise.Dice, size) exercise.Question) exercise.Question {
	rank := d.IntN(exercise.MostChoices)
	return exercise.Until(
		func() exercise.Question { return draw(d, s) },
		func(q exercise.Question) bool {
			return len(q.Choices) == exercise.MostChoices && rankOfAnswer(q) == rank
		},
	)
}

// rankOfAnswer counts the choices that are smaller than the right one.
func rankOfAnswer(q exercise.Question) int {
	value := func(c exercise.Choice) int {
		n, _ := strconv.Atoi(c.Label) // it was written from a number
		return n
	}
	rank := 0
	for _, choice := range q.Choices {
		if value(choice) < value(q.Answer()) {
			rank++
		}
	}
	return rank
}

func anyCellQuestion(d exercise.Dice, s size) exercise.Question {
	cells := slices.DeleteFunc(exercise.FillOrder(s.length), func(c exercise.Cell) bool { return c.Length() < s.shortest })
	return cellQuestion(d, d.Row(s.length, 1, s.largest), cells[d.IntN(len(cells))])
}

func cellQuestion(d exercise.Dice, row puzzles.Row, cell exercise.Cell) exercise.Question {
	q := exercise.CellQuestion(d, row, cell)
	q.Given = fmt.Sprintf("The marked cell is the lead on `a[%d]` to `a[%d]`: the mover's total minus the other's. "+
		"An end is worth its number, minus the lead of what it leaves. Keep the larger.", cell.I, cell.J)
	q.Ask = fmt.Sprintf("`%v = ?`", cell)
	return q
}

// tableRow draws a row on which every cell has three different mistakes.
func tableRow(d exercise.Dice, s size) puzzles.Row {
	return s.rowWhere(d, func(row puzzles.Row) bool {
		tooFew := func(cell exercise.Cell) bool {
			step := exercise.StepOn(cell.Of(row))
			return len(d.Numbers(step.Lead, step.Mistakes()...)) < exercise.MostChoices
		}
		return !slices.ContainsFunc(exercise.FillOrder(s.length), tooFew)
	})
}

func (s size) rowWhere(d exercise.Dice, fits func(puzzles.Row) bool) puzzles.Row {
	return exercise.Until(func() puzzles.Row { return d.Row(s.length, 1, s.largest) }, fits)
}

// marginQuestion has a shorter row than the other kinds, since it gives no cell away.
func marginQuestion(d exercise.Dice, s size) exercise.Question {
	row := d.Row(s.length-1, 1, s.largest)
	step, corner := exercise.StepOn(row), exercise.Corner(row)
	return exercise.Question{
		Row:     row,
		Given:   "The margin is Player 1's total minus Player 2's, with perfect play.",
		Ask:     "`Margin = ?`",
		Figure:  exercise.Board{Game: puzzles.Game{Row: row}},
		Choices: d.Numbers(step.Lead, append([]exercise.Mistake{greedyPlay(row)}, step.Mistakes()...)...),
		Working: cornerWorking(row),
		Solved:  exercise.Table{Row: row, Marked: corner, Sources: true},
	}
}

// cornerWorking solves a whole row for a question that showed no table, so it first says what a cell is.
func cornerWorking(row puzzles.Row) string {
	return "In the table, `d[i][j]` is the mover's lead on `a[i]` to `a[j]`.\n" + exercise.CellWorking(row, exercise.Corner(row))
}

func greedyPlay(row puzzles.Row) exercise.Mistake {
	game := puzzles.Greedy(row)
	first, second := game.Total(puzzles.First), game.Total(puzzles.Second)
	return exercise.Mistake{Value: first - second, Correction: fmt.Sprintf(
		"That is how it ends if both always take the larger end: `%s`. One of them can do better.", exercise.Minus(first, second))}
}

// moveQuestion draws a row with one best end, which is the larger end half the time.
func moveQuestion(d exercise.Dice, s size) exercise.Question {
	trap := d.IntN(2) == 0
	row := s.rowWhere(d, func(row puzzles.Row) bool {
		step := exercise.StepOn(row)
		return step.Decided() && step.GreedFails() == trap
	})
	step, corner := exercise.StepOn(row), exercise.Corner(row)
	_, worse := step.Ranked()
	return exercise.Question{
		Row:    row,
		Given:  "It is your move. With perfect play, one end gives you a larger lead: your total minus your opponent's.",
		Ask:    "Which end is best?",
		Figure: exercise.Board{Game: puzzles.Game{Row: row}},
		Choices: step.Moves(fmt.Sprintf("That leaves `%v`, where your opponent's lead is %d. The other end is %d better.",
			worse.Rest, worse.Theirs, step.Lead-worse.Lead)),
		Working: cornerWorking(row),
		Solved:  exercise.Table{Row: row, Marked: corner, Sources: true},
	}
}
