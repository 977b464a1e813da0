package course

import (
	"fmt"
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

func oneForTwo(d dice) Page {
	row := rowWhere(d, 3, wonBy(exercise.InTurn(d, puzzles.Second, puzzles.First)))
	first, second := totals(puzzles.Perfect(row))
	return Page{
		Heading: d.Say("One number for two"),
		Teach: md.Paragraphs(
			d.Say("The gap between the totals decides who wins. And what one player doesn't get, the other does, which makes this a **zero-sum** game: the best total is also the best gap. Keep only the gap."),
			d.Say("The **mover** is the player whose turn it is. A row's **lead** is the mover's total minus the other's, with perfect play. "+
				"It is negative if the mover ends up behind."),
		),
		Row:   row,
		Given: d.Say("With perfect play, the mover collects %d and the other player %d.", first, second),
		Ask:   d.Say("What is this row's lead?"),
		Choices: d.Numbers(solver.Margin(row),
			mistake(second-first, d.Say("That is `%s`, the other player's view. The mover's total comes first.", explain.Minus(second, first))),
			mistake(first, d.Say("That is the mover's total. The lead also subtracts the other player's %d.", second)),
			mistake(first+second, d.Say("That is `%s`, the whole row. The lead is the gap between the two.", explain.Plus(first, second))),
		),
		Working: d.Say("`%s`. Player 1 is the first mover, and wins when the lead is 0 or more. So here %v wins.",
			explain.Minus(first, second), row.Winner().Phrase()),
	}
}

func whoeverMoves(d dice) Page {
	row := anyRow(d, 2)
	larger, smaller := int64(slices.Max(row)), int64(slices.Min(row))
	return Page{
		Heading: d.Say("Whoever moves"),
		Teach: d.Say("A lead belongs to the **row**, not to a player. It counts only the numbers in that row, " +
			"from the side of whoever moves there. What was taken earlier can't change the best way to play what is left."),
		Row:   row,
		Given: d.Say("This is what is left of a game, and it is Player 2's turn."),
		Ask:   d.Say("What is this row's lead?"),
		Choices: d.Numbers(solver.Margin(row),
			mistake(smaller-larger, d.Say("That is Player 1's view. The mover here is Player 2, who takes the %d.", larger)),
			mistake(larger, d.Say("The mover does take the %d, but the other player then gets the %d.", larger, smaller)),
			mistake(larger+smaller, d.Say("The %d and the %d go to different players, so subtract.", larger, smaller)),
		),
		Working: d.Say("`%s`, whichever player moves. So we never need to track whose turn it is.", explain.Minus(larger, smaller)),
	}
}

func whySubtract(d dice) Page {
	row := rowWhere(d, 3, func(row puzzles.Row) bool { return explain.OptionOn(row, solver.Left).Lead > 0 })
	o := explain.OptionOn(row, solver.Left)
	theirs, yours := totals(puzzles.Perfect(o.Rest))
	return Page{
		Heading: d.Say("The key step"),
		Teach: md.Lines(
			d.Say("On `%v`, say you take the %d. That leaves `%v`, where **your opponent is the mover**. They get %d, and you get %d.",
				row, o.Taken, o.Rest, theirs, yours)+"\n",
			d.Say("Write out your total minus theirs, and regroup it:"),
			block(
				fmt.Sprintf("  (%d + %d) - %d", o.Taken, yours, theirs),
				fmt.Sprintf("= %d - (%d - %d)", o.Taken, theirs, yours),
				fmt.Sprintf("= %s", o.Working()),
			),
			d.Say("That `%d - %d` is just the lead of `%v`. It is *their* lead, so it counts against you. Call the result what that end is **worth**:", theirs, yours, o.Rest)+"\n",
			d.Say("**what you take − the lead of what you leave**"),
		),
	}
}

// takingLeft asks what the left end is worth, given the lead of the rest.
func takingLeft(d dice, row puzzles.Row) Page {
	o := explain.OptionOn(row, solver.Left)
	theirs, yours := totals(puzzles.Perfect(o.Rest))
	return Page{
		Row: row, Figure: exercise.Board{Game: puzzles.Game{Row: row}.Take(solver.Left)},
		Given: d.Say("You take the left %d. The lead of `%v` is %d.", o.Taken, o.Rest, o.Theirs),
		Ask:   d.Say("What is that end worth to you?"),
		Choices: d.Numbers(o.Lead,
			mistake(o.Taken+o.Theirs, d.Say("That is `%s`, as if you moved twice running. The %d is your opponent's lead, so subtract it.",
				explain.Plus(o.Taken, o.Theirs), o.Theirs)),
			mistake(-o.Lead, d.Say("That is `%s`, your opponent's view. Start from the %d that you took.", explain.Minus(o.Theirs, o.Taken), o.Taken)),
			mistake(o.Taken, d.Say("That stops after your %d. The rest is still to play, and its lead of %d is your opponent's.", o.Taken, o.Theirs)),
			mistake(-o.Theirs, d.Say("That is how you fare on `%v` alone. You also have the %d.", o.Rest, o.Taken)),
		),
		Working: d.Say("`%s`. To check, play out `%v`: they get %d of it, and you get %d. Your total minus theirs is:\n`(%d + %d) - %d = %d`",
			o.Working(), o.Rest, theirs, yours, o.Taken, yours, theirs, o.Lead),
	}
}

func subtractTheirLead(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return solver.Margin(row[1:]) > 0 })
	page := takingLeft(d, row)
	page.Heading = d.Say("Subtract their lead")
	page.Teach = d.Say("An end's worth is your total minus theirs, if you take it and both play perfectly from there. " +
		"On any row it is **what you take, minus the lead of what you leave**. You need no moves or totals.")
	return page
}

func aNegativeLead(d dice) Page {
	row := rowWhere(d, 4, func(row puzzles.Row) bool { return solver.Margin(row[1:]) < 0 })
	page := takingLeft(d, row)
	page.Heading = d.Say("A negative lead")
	page.Teach = d.Say("Some rows are bad to move on, and their lead is negative. Leaving your opponent one of those is good for you. " +
		"The rule is the same: subtracting a negative number adds.")
	return page
}

func theBetterEnd(d dice) Page {
	row, step := stepWhere(d, 4, exercise.Step.Decided)
	return Page{
		Heading: d.Say("The better end"),
		Teach:   d.Say("You have two options, so work out what each end is worth. You are the one who chooses, so the row's lead is the **larger** result."),
		Row:     row,
		Given: md.Lines(
			d.Say("The lead of `%v` is %d.", step.Left.Rest, step.Left.Theirs),
			d.Say("The lead of `%v` is %d.", step.Right.Rest, step.Right.Theirs),
		),
		Ask:     d.Say("What is the whole row's lead?"),
		Choices: d.Numbers(step.Lead, step.Mistakes(d)...),
		Working: md.Lines(step.Working(d), d.Say("The larger is %d. You solved four numbers from two rows of three.", step.Lead)),
	}
}

func leadInShort(d dice) Page {
	return inShort(d,
		md.Lines(
			d.Say("• A row's lead is the mover's total minus the other's."),
			d.Say("• An end is worth its number, minus the lead of what it leaves."),
			d.Say("• The row's lead is what the better end is worth."),
			d.Say("• Player 1 wins if the whole row's lead is 0 or more. Its other name is the **margin**: the two are the same."),
		),
		d.Say("That is the whole idea. Next, it becomes a function."),
	)
}
