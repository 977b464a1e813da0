package course

import (
	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

func theVerdict(d dice) Page {
	sign := exercise.InTurn[int64](d, -1, 0, 1)
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return max(-1, min(1, solver.Margin(row))) == sign })
	corner, margin := exercise.Corner(row), solver.Margin(row)
	outcome := d.Say("Player 1 finishes %d ahead.", margin)
	switch sign {
	case -1:
		outcome = d.Say("Player 1 finishes %d behind.", -margin)
	case 0:
		outcome = d.Say("Player 1 finishes level, which is a win.")
	}
	return Page{
		Heading: d.Say("The verdict"),
		Teach:   d.Say("The table is full, and you want the **verdict**: who wins? One cell is about the whole row, where the mover is Player 1. Find it, and look at its sign."),
		Row:     row, Figure: exercise.Table{Row: row},
		Ask:     d.Say("Who wins with perfect play?"),
		Choices: players(d, row.Winner(), d.Say("The whole row is `%v`, at the top right. It holds %d. %s", corner, margin, outcome)),
		Working: d.Say("`%v` is %d. %s In code, the verdict is `d[0][n-1] >= 0`.", corner, margin, outcome),
		Solved:  exercise.Table{Row: row, Marked: corner},
	}
}

// bestEndAt asks which end the mover takes at a cell of a full table.
func bestEndAt(d dice, row puzzles.Row, at cell, mover puzzles.Player) Page {
	step := exercise.StepOn(at.Of(row))
	return Page{
		Row: row, Figure: exercise.Table{Row: row, Marked: at, Sources: true},
		Ask: d.Say("Which end should %v take?", mover.Phrase()),
		Choices: step.Moves(d, d.Say("The %v gives `%s`. But `%v` is %d, so the cell came from the other end.",
			step.Worse.Phrase(), step.Worse.Working(), at, step.Lead)),
		Working: exercise.CellWorking(d, row, at),
	}
}

func theFirstMove(d dice) Page {
	trap := d.IntN(2) == 0
	row, _ := stepWhere(d, 5, func(s exercise.Step) bool { return s.Decided() && s.GreedFails() == trap })
	page := bestEndAt(d, row, exercise.Corner(row), puzzles.First)
	page.Heading = d.Say("The first move")
	page.Teach = d.Say("The table stores no moves, but you can get them back. Redo the top right cell's two subtractions. " +
		"The end whose result **equals the cell** is a best move. If both do, either is.")
	return page
}

func theReply(d dice) Page {
	row, step := stepWhere(d, 5, func(s exercise.Step) bool { return s.Decided() && oneBestEnd(s.Better.Rest) })
	at := exercise.Corner(row).After(step.Better.End)
	page := bestEndAt(d, row, at, puzzles.Second)
	page.Given = d.Say("Player 1 took the %v, so the game is now at `%v`.", step.Better.Phrase(), at)
	page.Heading = d.Say("The reply")
	page.Teach = d.Say("After a move, step to the source that it used: **down** after taking left, **left** after taking right. " +
		"That cell is your opponent's lead, and they choose just as you did.")
	return page
}

func theTotals(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return solver.Margin(row) != 0 })
	total, margin := row.Sum(), solver.Margin(row)
	game := puzzles.Perfect(row)
	first, second := totals(game)
	return Page{
		Heading: d.Say("The totals"),
		Teach: md.Lines(
			d.Say("Keep stepping to the diagonal, and you have the whole game. The totals, P1 and P2, come quicker by adding two equations:"),
			block(d.Say("sum        = P1 + P2\nlead       = P1 - P2\nsum + lead = 2 × P1")),
		),
		Row: row, Figure: exercise.Table{Row: row, Path: true},
		Given: d.Say("The row's sum is %d, and its lead is %d.", total, margin),
		Ask:   d.Say("What is Player 1's total?"),
		Choices: d.Numbers(first,
			mistake(second, d.Say("That is `(%d - %s) / 2 = %d`, which is Player 2's total. The lead is Player 1's, so add it.", total, explain.Term(margin), second)),
			mistake(total+margin, d.Say("`%s` is twice the total. Halve it.", explain.Plus(total, margin))),
			mistake(margin, d.Say("The %d is the gap between the totals. Together they must make %d.", margin, total)),
		),
		Working: d.Say("`(%d + %s) / 2 = %d`. Along the lit path: %s", total, explain.Term(margin), first, story(d, game)),
	}
}

func readingInShort(d dice) Page {
	return inShort(d,
		md.Lines(
			d.Say("• Player 1 wins if the top right cell is 0 or more."),
			d.Say("• A best move is an end whose subtraction gives the cell's value."),
			d.Say("• Step down or left, and repeat, for the whole game."),
		),
		d.Say("The moves need the whole table. The verdict alone needs much less, as the next lesson shows."),
	)
}
