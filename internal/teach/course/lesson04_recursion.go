package course

import (
	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

// innerPart draws three or four numbers from inside a row of six.
func innerPart(d dice) cell {
	return exercise.InTurn(d, cell{I: 1, J: 3}, cell{I: 2, J: 4}, cell{I: 1, J: 4})
}

func nameThePart(d dice) Page {
	row, part := anyRow(d, 6), innerPart(d)
	return Page{
		Heading: d.Say("Name the part"),
		Teach: md.Paragraphs(
			d.Say("Call the row `a`, and count from 0: its first number is `a[0]`."),
			d.Say("Moves take only ends, so what is left is always one unbroken **part**. Two indexes describe it. "+
				"Let `lead(i, j)` be the lead of the part from `a[i]` to `a[j]`, both included."),
		),
		Row: row, Figure: exercise.Part{Row: row}, Solved: exercise.Part{Row: row, Lit: part},
		Ask: d.Say("Which part is `%s` about?", part.Call()),
		Choices: d.Shuffled(
			right(spaced(part.Of(row), ", ")),
			wrong(spaced(row[part.I-1:part.J], ", "), d.Say("That counts from 1. Here `a[0]` is the %d, so `a[%d]` is the %d.", row[0], part.I, row[part.I])),
			wrong(spaced(row[part.I:part.J], ", "), d.Say("Both ends are included, so `a[%d]`, the %d, is in it too.", part.J, row[part.J])),
		),
		Working: d.Say("`a[%d]` is the %d and `a[%d]` is the %d. The whole row is `%s`.",
			part.I, row[part.I], part.J, row[part.J], exercise.Corner(row).Call()),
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
		Heading: d.Say("Shrink the part"),
		Teach:   d.Say("The part's left end is `a[i]`, and its right end is `a[j]`. Taking an end moves that index one step inwards. The other index stays."),
		Row:     row, Figure: exercise.Part{Row: row, Lit: part}, Solved: exercise.Part{Row: row, Lit: left},
		Given: d.Say("You are at `%s`, which is `%v`. You take the %v.", part.Call(), part.Of(row), explain.End(part.Of(row), end)),
		Ask:   d.Say("What does your opponent face?"),
		Choices: d.Shuffled(
			right(left.Call()),
			wrong(other.Call(), d.Say("That is `%v`, which still has your %d. The other index moves.", other.Of(row), taken)),
			wrong(inner.Call(), d.Say("That is `%v`, with both ends gone. You took only the %d.", inner.Of(row), taken)),
			wrong(grown.Call(), d.Say("That is `%v`, a longer part. The index moves inwards.", grown.Of(row))),
		),
		Working: d.Say("That is `%v`. Taking left always leaves `(i+1, j)`, and taking right leaves `(i, j-1)`.", left.Of(row)),
	}
}

func writeAnOption(d dice) Page {
	row := anyRow(d, 4)
	step := exercise.StepOn(row)
	o, taken, rest := step.Left, "a[i]", "lead(i+1, j)"
	other, otherRest := step.Right, "lead(i, j-1)"
	ask := d.Say("What is its left end worth?")
	if exercise.InTurn(d, solver.Left, solver.Right) == solver.Right {
		o, other = other, o
		rest, otherRest = otherRest, rest
		taken, ask = "a[j]", d.Say("What is its right end worth?")
	}
	return Page{
		Heading: d.Say("Write it down"),
		Teach:   d.Say("You know what an end is worth: **what you take, minus the lead of what you leave**. Now say that with `i` and `j`."),
		Row:     row,
		Given:   d.Say("Think of this row as the part from `i` to `j`."),
		Ask:     ask,
		Choices: d.Lettered(
			rightText("`"+taken+" - "+rest+"`"),
			wrongText("`"+taken+" + "+rest+"`", d.Say("On `%v` your opponent moves, so its lead of %d is theirs. Adding it gives you their gains.", o.Rest, o.Theirs)),
			wrongText("`"+taken+" - "+otherRest+"`", d.Say("`%s` is `%v`, which still has the %d that you took.", otherRest, other.Rest, o.Taken)),
			wrongText("`"+rest+" - "+taken+"`", d.Say("That is `%s`, your opponent's view. The %d is yours, so it counts for you.", explain.Minus(o.Theirs, o.Taken), o.Taken)),
		),
		Working: d.Say("Here it leaves `%v`, whose lead is %d, so it is worth:\n`%s`", o.Rest, o.Theirs, o.Working()),
	}
}

func theBaseCase(d dice) Page {
	row, i := anyRow(d, 5), 1+d.IntN(4)
	part := cell{I: i, J: i}
	return Page{
		Heading: d.Say("Where it stops"),
		Teach: md.Paragraphs(
			d.Say("So the function `lead` calls itself, on shorter parts. That is **recursion**. Each call has its own `i` and `j`, and waits for the calls that it makes."),
			d.Say("To stop, it needs a **base case**: a part so short that the answer takes no more calls. Here that is when `i` equals `j`."),
		),
		Row: row, Figure: exercise.Part{Row: row}, Solved: exercise.Part{Row: row, Lit: part},
		Ask: d.Say("What is `%s`?", part.Call()),
		Choices: d.Numbers(part.Lead(row),
			mistake(0, d.Say("The part is not empty. Both ends are included, so it is `%v`.", part.Of(row))),
			mistake(-row[i], d.Say("A lead is the mover's, whichever player that is, and the mover gets the %d.", row[i])),
			mistake(row[i-1], d.Say("That counts from 1. The %d is `a[%d]`.", row[i-1], i-1)),
		),
		Working: d.Say("The mover takes the %d, and the other player gets nothing. So `lead(i, i)` is always `a[i]`.", row[i]),
	}
}

func theFunction(d dice) Page {
	return Page{
		Heading: d.Say("The function"),
		Teach: md.Lines(
			d.Say("Put the pieces together, here in Python: the base case, and then `max`, the larger of what the two ends are worth."),
			python("recursion.py"),
			d.Say("`predictTheWinner` returns True if Player 1 wins the whole row, of `n` numbers. "+
				"Its name comes from problem 486 on **LeetCode**, a site for interview practice.")+"\n",
			d.Say("There is no code for Player 2. The minus sign swaps the point of view at every call, so one function plays both sides."),
		),
	}
}

func traceIt(d dice) Page {
	row, step := stepWhere(d, 3, exercise.Step.Decided)
	return Page{
		Heading: d.Say("Run it by hand"),
		Teach: d.Say("This **tree** shows, under each call, the two that it makes: for taking left, then for taking right. " +
			"Answers come back **up** from the base cases, so work out `lead(1, 2)` and `lead(0, 1)` first."),
		Row: row, Figure: exercise.Tree{Row: row, Returns: 1},
		Ask:     d.Say("What does `lead(0, 2)` return?"),
		Choices: d.Numbers(step.Lead, step.Mistakes(d)...),
		Working: md.Lines(
			d.Say("`lead(1, 2)` returns %d, and `lead(0, 1)` returns %d.", step.Left.Theirs, step.Right.Theirs),
			step.Working(d),
			d.Say("The larger is %d, so %v wins.", step.Lead, puzzles.Winner(step.Lead).Phrase()),
		),
		Solved: exercise.Tree{Row: row, Returns: len(row)},
	}
}

func recursionInShort(d dice) Page {
	return inShort(d,
		md.Lines(
			d.Say("This formula is the **recurrence**:"),
			block(
				"lead(i, i) = a[i]",
				"lead(i, j) = max(",
				"  a[i] - lead(i+1, j),",
				"  a[j] - lead(i, j-1))",
			),
			d.Say("Don't learn it by heart. Rebuild it from one sentence: *take an end, and subtract the opponent's lead on the rest.*"),
		),
		d.Say("It is a correct solution already. Next, why it is far too slow."),
	)
}

func maxAndMin(d dice) Page {
	row := rowWhere(d, 3, func(row puzzles.Row) bool { return solver.Margin(row) != 0 })
	theirs := solver.Margin(row)
	return Page{
		Heading: d.Say("Max and min"),
		Teach: md.Lines(
			d.Say("Textbooks write minimax with two functions, both from Player 1's side. Player 1 adds and keeps the `max`. Player 2 subtracts and keeps the `min`:"),
			block(
				"turn1(i, j) = max(",
				"  a[i] + turn2(i+1, j),",
				"  a[j] + turn2(i, j-1))",
				"turn2(i, j) = min(",
				" -a[i] + turn1(i+1, j),",
				" -a[j] + turn1(i, j-1))",
			),
		),
		Given: d.Say("The lead of `%v` is %d, and Player 2 is to move there.", row, theirs),
		Ask:   d.Say("What does `turn2` return for it?"),
		Choices: d.Numbers(-theirs,
			mistake(theirs, d.Say("That is the mover's view, here Player 2's. `turn2` counts from Player 1's side.")),
			mistake(0, d.Say("The players don't end level on this part: its lead is %d.", theirs)),
			mistake(-row.Sum(), d.Say("That gives Player 2 all of `%v`. Player 1 gets one of them.", row)),
		),
		Working: d.Say("On any part, `turn2` gives the same number as `turn1`, with the opposite sign. " +
			"Put that into the first formula, and you have `a[i] - lead(i+1, j)`. So **the max/min form is the lead form**, written twice."),
	}
}
