package course

import (
	"fmt"
	"slices"

	"predictbot/bot/internal/teach/exercise"
	"predictbot/puzzles"
	"predictbot/solver"
)

func theLead() Lesson {
	return Lesson{
		Title: "The lead",
		pages: []func(dice) Page{oneForTwo, whoeverMoves, whySubtract, subtractTheirLead, aNegativeLead, theBetterEnd, leadInShort},
	}
}

func oneForTwo(d dice) Page {
	row := rowWhere(d, 3, wonBy(exercise.InTurn(d, puzzles.Second, puzzles.First)))
	first, second := totals(puzzles.Perfect(row))
	return Page{
		Heading: "One number for two",
		Teach: paragraphs(
			"The gap between the totals decides who wins. And what one player doesn't get, the other does, so the best total is also the best gap. Keep only the gap.",
			"The **mover** is the player whose turn it is. A row's **lead** is the mover's total minus the other's, with perfect play. "+
				"It is negative if the mover ends up behind.",
		),
		Question: question{
			Row:   row,
			Given: fmt.Sprintf("With perfect play, the mover collects %d and the other player %d.", first, second),
			Ask:   "What is this row's lead?",
			Choices: d.Numbers(solver.Margin(row),
				mistake(second-first, "That is `%s`, the other player's view. The mover's total comes first.", exercise.Minus(second, first)),
				mistake(first, "That is the mover's total. The lead also subtracts the other player's %d.", second),
				mistake(first+second, "That is `%s`, the whole row. The lead is the gap between the two.", exercise.Plus(first, second)),
			),
			Working: fmt.Sprintf("`%s`. Player 1 is the first mover, and wins when the lead is 0 or more. So here %v wins.",
				exercise.Minus(first, second), row.Winner()),
		},
	}
}

func whoeverMoves(d dice) Page {
	row := anyRow(d, 2)
	larger, smaller := int64(slices.Max(row)), int64(slices.Min(row))
	return Page{
		Heading: "Whoever moves",
		Teach: "A lead belongs to the **row**, not to a player. It counts only the numbers in that row, " +
			"from the side of whoever moves there. What was taken earlier can't change the best way to play what is left.",
		Question: question{
			Row:   row,
			Given: "This is what is left of a game, and it is Player 2's turn.",
			Ask:   "What is this row's lead?",
			Choices: d.Numbers(solver.Margin(row),
				mistake(smaller-larger, "That is Player 1's view. The mover here is Player 2, who takes the %d.", larger),
				mistake(larger, "The mover does take the %d, but the other player then gets the %d.", larger, smaller),
				mistake(larger+smaller, "The %d and the %d go to different players, so subtract.", larger, smaller),
			),
			Working: fmt.Sprintf("`%s`, whichever player moves. So we never need to track whose turn it is.", exercise.Minus(larger, smaller)),
		},
	}
}

func whySubtract(d dice) Page {
	row := rowWhere(d, 3, func(row puzzles.Row) bool { return exercise.StepOn(row).Left.Lead > 0 })
	o := exercise.StepOn(row).Left
	theirs, yours := totals(puzzles.Perfect(o.Rest))
	return Page{
		Heading: "The key step",
		Teach: lines(
			fmt.Sprintf("On `%v`, say you take the %d. That leaves `%v`, where **your opponent is the mover**. They get %d, and you get %d.",
				row, o.Taken, o.Rest, theirs, yours),
			"",
			"Write out your total minus theirs, and regroup it:",
			block(
				fmt.Sprintf("  (%d + %d) - %d", o.Taken, yours, theirs),
				fmt.Sprintf("= %d - (%d - %d)", o.Taken, theirs, yours),
				fmt.Sprintf("= %s", o.Working()),
			),
			fmt.Sprintf("That `%d - %d` is just the lead of `%v`. It is *their* lead, so it counts against you. Call the result what that end is **worth**:", theirs, yours, o.Rest),
			"",
			"**what you take − the lead of what you leave**",
		),
	}
}

// takingLeft asks what the left end is worth, given the lead of the rest.
func takingLeft(d dice, row puzzles.Row) question {
	o := exercise.StepOn(row).Left
	theirs, yours := totals(puzzles.Perfect(o.Rest))
	return question{
		Row: row, Figure: exercise.Board{Game: puzzles.Game{Row: row}.Take(solver.Left)},
		Given: fmt.Sprintf("You take the left %d. The lead of `%v` is %d.", o.Taken, o.Rest, o.Theirs),
		Ask:   "What is that end worth to you?",
		Choices: d.Numbers(o.Lead,
			mistake(o.Taken+o.Theirs, "That is `%s`, as if you moved twice running. The %d is your opponent's lead, so subtract it.",
				exercise.Plus(o.Taken, o.Theirs), o.Theirs),
			mistake(-o.Lead, "That is `%s`, your opponent's view. Start from the %d that you took.", exercise.Minus(o.Theirs, o.Taken), o.Taken),
			mistake(o.Taken, "That stops after your %d. The rest is still to play, and its lead of %d is your opponent's.", o.Taken, o.Theirs),
			mistake(-o.Theirs, "That is how you fare on `%v` alone. You also have the %d.", o.Rest, o.Taken),
		),
		Working: fmt.Sprintf("`%s`. To check, play out `%v`: they get %d of it, and you get %d. Your total minus theirs is:\n`(%d + %d) - %d = %d`",
			o.Working(), o.Rest, theirs, yours, o.Taken, yours, theirs, o.Lead),
	}
}

func subtractTheirLead(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return solver.Margin(row[1:]) > 0 })
	return Page{
		Heading: "Subtract their lead",
		Teach: "An end's worth is your total minus theirs, if you take it and both play perfectly from there. " +
			"On any row it is **what you take, minus the lead of what you leave**. You need no moves or totals.",
		Question: takingLeft(d, row),
	}
}

func aNegativeLead(d dice) Page {
	row := rowWhere(d, 4, func(row puzzles.Row) bool { return solver.Margin(row[1:]) < 0 })
	return Page{
		Heading: "A negative lead",
		Teach: "Some rows are bad to move on, and their lead is negative. Leaving your opponent one of those is good for you. " +
			"The rule is the same: subtracting a negative number adds.",
		Question: takingLeft(d, row),
	}
}

func theBetterEnd(d dice) Page {
	row := rowWhere(d, 4, oneBestEnd)
	step := exercise.StepOn(row)
	return Page{
		Heading: "The better end",
		Teach:   "You have two options, so work out what each end is worth. You are the one who chooses, so the row's lead is the **larger** result.",
		Question: question{
			Row: row,
			Given: lines(
				fmt.Sprintf("The lead of `%v` is %d.", step.Left.Rest, step.Left.Theirs),
				fmt.Sprintf("The lead of `%v` is %d.", step.Right.Rest, step.Right.Theirs),
			),
			Ask:     "What is the whole row's lead?",
			Choices: d.Numbers(step.Lead, step.Mistakes()...),
			Working: lines(step.Working(), fmt.Sprintf("The larger is %d. You solved four numbers from two rows of three.", step.Lead)),
		},
	}
}

func leadInShort(dice) Page {
	return Page{
		Heading: "In short",
		Teach: paragraphs(
			lines(
				"• A row's lead is the mover's total minus the other's.",
				"• An end is worth its number, minus the lead of what it leaves.",
				"• The row's lead is what the better end is worth.",
				"• Player 1 wins if the whole row's lead, also called its **margin**, is 0 or more.",
			),
			"That is the whole idea. Next, it becomes a function.",
		),
	}
}
