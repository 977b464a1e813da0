package course

import (
	"fmt"

	"predictbot/bot/internal/teach/exercise"
	"predictbot/puzzles"
	"predictbot/solver"
)

func recursion() Lesson {
	return Lesson{
		Title: "The recursion",
		pages: []func(dice) Page{nameThePart, shrinkThePart, writeAnOption, theBaseCase, theFunction, traceIt, recursionInShort},
	}
}

// innerPart draws three or four numbers from inside a row of six.
func innerPart(d dice) cell {
	return exercise.InTurn(d, cell{I: 1, J: 3}, cell{I: 2, J: 4}, cell{I: 1, J: 4})
}

func nameThePart(d dice) Page {
	row, part := anyRow(d, 6), innerPart(d)
	return Page{
		Heading: "Name the part",
		Teach: paragraphs(
			"Call the row `a`, and count from 0: its first number is `a[0]`.",
			"Moves take only ends, so what is left is always one unbroken **part**. Two indexes describe it. "+
				"Let `lead(i, j)` be the lead of the part from `a[i]` to `a[j]`, both included.",
		),
		Question: question{
			Row: row, Figure: exercise.Part{Row: row}, Solved: exercise.Part{Row: row, Lit: part},
			Ask: fmt.Sprintf("Which part is `%s` about?", call(part)),
			Choices: d.Shuffled(
				right(spaced(part.Of(row), ", ")),
				wrong(spaced(row[part.I-1:part.J], ", "), "That counts from 1. Here `a[0]` is the %d, so `a[%d]` is the %d.", row[0], part.I, row[part.I]),
				wrong(spaced(row[part.I:part.J], ", "), "Both ends are included, so `a[%d]`, the %d, is in it too.", part.J, row[part.J]),
			),
			Working: fmt.Sprintf("`a[%d]` is the %d and `a[%d]` is the %d. The whole row is `%s`.",
				part.I, row[part.I], part.J, row[part.J], call(exercise.Corner(row))),
		},
	}
}

func shrinkThePart(d dice) Page {
	row, part := anyRow(d, 6), innerPart(d)
	end, taken, left, other := solver.Left, row[part.I], part.Below(), part.Beside()
	grown := cell{I: part.I - 1, J: part.J}
	if d.IntN(2) == 0 {
		end, taken, left, other = solver.Right, row[part.J], part.Beside(), part.Below()
		grown = cell{I: part.I, J: part.J + 1}
	}
	inner := part.Below().Beside()
	return Page{
		Heading: "Shrink the part",
		Teach:   "The part's left end is `a[i]`, and its right end is `a[j]`. Taking an end moves that index one step inwards. The other index stays.",
		Question: question{
			Row: row, Figure: exercise.Part{Row: row, Lit: part}, Solved: exercise.Part{Row: row, Lit: left},
			Given: fmt.Sprintf("You are at `%s`, which is `%v`. You take the %v end, the %d.", call(part), part.Of(row), end, taken),
			Ask:   "What does your opponent face?",
			Choices: d.Shuffled(
				right(call(left)),
				wrong(call(other), "That is `%v`, which still has your %d. The other index moves.", other.Of(row), taken),
				wrong(call(inner), "That is `%v`, with both ends gone. You took only the %d.", inner.Of(row), taken),
				wrong(call(grown), "That is `%v`, a longer part. The index moves inwards.", grown.Of(row)),
			),
			Working: fmt.Sprintf("That is `%v`. Taking left always leaves `(i+1, j)`, and taking right leaves `(i, j-1)`.", left.Of(row)),
		},
	}
}

func writeAnOption(d dice) Page {
	row := anyRow(d, 4)
	step := exercise.StepOn(row)
	o, taken, rest := step.Left, "a[i]", "lead(i+1, j)"
	other, otherTaken, otherRest := step.Right, "a[j]", "lead(i, j-1)"
	if exercise.InTurn(d, solver.Left, solver.Right) == solver.Right {
		o, other = other, o
		taken, otherTaken = otherTaken, taken
		rest, otherRest = otherRest, rest
	}
	return Page{
		Heading: "Write it down",
		Teach:   "You know what an end is worth: **what you take, minus the lead of what you leave**. Now say that with `i` and `j`.",
		Question: question{
			Row:   row,
			Given: "Think of this row as the part from `i` to `j`.",
			Ask:   fmt.Sprintf("What is its %v end worth?", o.End),
			Choices: d.Lettered(
				rightText("`"+taken+" - "+rest+"`"),
				wrongText("`"+taken+" + "+rest+"`", "On `%v` your opponent moves, so its lead of %d is theirs. Adding it gives you their gains.", o.Rest, o.Theirs),
				wrongText("`"+taken+" - "+otherRest+"`", "`%s` is `%v`, which still has the %d that you took.", otherRest, other.Rest, o.Taken),
				wrongText("`"+rest+" - "+taken+"`", "That is `%s`, your opponent's view. The %d is yours, so it counts for you.", exercise.Minus(o.Theirs, o.Taken), o.Taken),
			),
			Working: fmt.Sprintf("Here it leaves `%v`, whose lead is %d, so it is worth:\n`%s`\nIn the same way, the %v end is worth:\n`%s - %s`",
				o.Rest, o.Theirs, o.Working(), other.End, otherTaken, otherRest),
		},
	}
}

func theBaseCase(d dice) Page {
	row, i := anyRow(d, 5), 1+d.IntN(4)
	part := cell{I: i, J: i}
	return Page{
		Heading: "Where it stops",
		Teach: paragraphs(
			"So the function `lead` calls itself, on shorter parts. That is **recursion**. Each call has its own `i` and `j`, and waits for the calls that it makes.",
			"To stop, it needs a **base case**: a part so short that the answer takes no more calls. Here that is when `i` equals `j`.",
		),
		Question: question{
			Row: row, Figure: exercise.Part{Row: row}, Solved: exercise.Part{Row: row, Lit: part},
			Ask: fmt.Sprintf("What is `%s`?", call(part)),
			Choices: d.Numbers(leadOn(row, part),
				mistake(0, "The part is not empty. Both ends are included, so it is `%v`.", part.Of(row)),
				mistake(-row[i], "A lead is the mover's, whichever player that is, and the mover gets the %d.", row[i]),
				mistake(row[i-1], "That counts from 1. The %d is `a[%d]`.", row[i-1], i-1),
			),
			Working: fmt.Sprintf("The mover takes the %d, and the other player gets nothing. So `lead(i, i)` is always `a[i]`.", row[i]),
		},
	}
}

func theFunction(dice) Page {
	return Page{
		Heading: "The function",
		Teach: lines(
			"Put the pieces together, here in Python: the base case, and then `max`, the larger of what the two ends are worth.",
			python("recursion.py"),
			"`wins` asks about the whole row, of `n` numbers, and returns True if Player 1 wins.",
			"",
			"There is no code for Player 2. The minus sign swaps the point of view at every call, so one function plays both sides.",
		),
	}
}

func traceIt(d dice) Page {
	row := rowWhere(d, 3, oneBestEnd)
	step := exercise.StepOn(row)
	return Page{
		Heading: "Run it by hand",
		Teach: "This **tree** shows, under each call, the two that it makes: for taking left, then for taking right. " +
			"Answers come back **up** from the base cases, so work out `lead(1, 2)` and `lead(0, 1)` first.",
		Question: question{
			Row: row, Figure: exercise.Tree{Row: row, Returns: 1},
			Ask:     "What does `lead(0, 2)` return?",
			Choices: d.Numbers(step.Lead, step.Mistakes()...),
			Working: lines(
				fmt.Sprintf("`lead(1, 2)` returns %d, and `lead(0, 1)` returns %d.", step.Left.Theirs, step.Right.Theirs),
				step.Working(),
				fmt.Sprintf("The larger is %d, so %v wins.", step.Lead, puzzles.Winner(step.Lead)),
			),
			Solved: exercise.Tree{Row: row, Returns: len(row)},
		},
	}
}

func recursionInShort(dice) Page {
	return Page{
		Heading: "In short",
		Teach: lines(
			"This formula is the **recurrence**:",
			block(
				"lead(i, i) = a[i]",
				"lead(i, j) = max(",
				"  a[i] - lead(i+1, j),",
				"  a[j] - lead(i, j-1))",
			),
			"Don't learn it by heart. Rebuild it from one sentence: *take an end, and subtract the opponent's lead on the rest.*",
			"",
			"It is a correct solution already. Next, why it is far too slow.",
		),
	}
}
