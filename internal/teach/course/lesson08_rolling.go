package course

import (
	"fmt"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// midLine picks a cell of a table of five that has cells of its own line before it.
func midLine(d dice) cell {
	return []cell{{I: 1, J: 3}, {I: 0, J: 2}, {I: 1, J: 4}, {I: 0, J: 3}}[d.IntN(4)]
}

func whatIsStillNeeded(d dice) Page {
	row, i := anyRow(d, 5), exercise.InTurn(d, 1, 0)
	first, last := cell{I: i, J: i + 1}, cell{I: i, J: 4}
	return Page{
		Heading: d.Say("What is still needed"),
		Teach:   d.Say("The table keeps about n²/2 numbers, and the verdict is just one of them. Can some be thrown away as we go? Think where a cell's sources lie."),
		Row:     row, Figure: exercise.Table{Row: row, Next: first},
		Ask: d.Say("You are about to fill line %d. Which of the lines under it will you read?", i),
		Choices: d.Shuffled(
			right(d.Say("Line %d", i+1)),
			wrong(d.Say("All"), d.Say("Even `%v` reads only `%v` and `%v`. The lines further down are already summed up in those.", last, last.Below(), last.Beside())),
			wrong(d.Say("None"), d.Say("Taking left needs the cell below: `%v` reads the %d in `%v`.", last, last.Below().Lead(row), last.Below())),
			wrong(d.Say("Line %d", 4), d.Say("The bottom line is too far away. `%v` reads the cell **just** below it.", last)),
		),
		Working: d.Say("Line `i` reads only itself and line `i+1`. Everything lower can be forgotten."),
	}
}

func oneToAColumn(d dice) Page {
	row, at := anyRow(d, 5), cell{I: 1, J: 3}
	return Page{
		Heading: d.Say("One to a column"),
		Teach: md.Paragraphs(
			d.Say("Stop just before `%v`. Only the lit cells will ever be read again, and there is **one in each column**: its latest.", at),
			d.Say("Once `%v` is known, nothing needs the cell below it. So the new value can take that cell's place.", at),
		),
		Row: row, Figure: exercise.Table{Row: row, Next: at, Marked: at, Rolling: true},
	}
}

func writeOverIt(d dice) Page {
	row, at := anyRow(d, 5), midLine(d)
	slot, holds, other := at.J, at.Below(), at
	correction := d.Say("That is the cell we are about to work out. Until it is written, `d[%d]` keeps what line %d put there.", slot, at.I+1)
	if exercise.InTurn(d, false, true) {
		slot, holds, other = at.J-1, at.Beside(), at.Below().Beside()
		correction = d.Say("It did hold that. But `j` has passed %d, so line %d has written over it.", slot, at.I)
	}
	elsewhere := at.Below()
	if holds == elsewhere {
		elsewhere = at.Beside()
	}
	return Page{
		Heading: d.Say("Write over it"),
		Teach: md.Paragraphs(
			d.Say("So let `d` be a plain list, the **rolling line**, with one **slot** `d[j]` for each column. A name with two indexes still means a cell of the table."),
			d.Say("Write line `i` over line `i+1`, from left to right. The slots that you have passed are **new**, from line `i`. "+
				"Those ahead are **old**, from line `i+1`. Any before `d[i]` wait their turn."),
		),
		Figure: exercise.Line{Row: row, At: at},
		Given:  d.Say("`i` is %d, and you are about to write `d[%d]`.", at.I, at.J),
		Ask:    d.Say("Which cell of the table is in `d[%d]` now?", slot),
		Choices: d.Shuffled(
			right(holds.String()),
			wrong(other.String(), correction),
			wrong(elsewhere.String(), d.Say("That is in `d[%d]`. A slot only ever holds cells of its own column.", elsewhere.J)),
		),
		Working: d.Say("The old `d[%d]` is `%v`, the cell **below**. The new `d[%d]` is `%v`, the cell to the **left**. Those are just the two sources.",
			at.J, at.Below(), at.J-1, at.Beside()),
		Solved: exercise.Table{Row: row, Next: at, Marked: at, Rolling: true},
	}
}

func oneStepInPlace(d dice) Page {
	at := midLine(d)
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return oneBestEnd(at.Of(row)) })
	step := exercise.StepOn(at.Of(row))
	return Page{
		Heading: d.Say("One step, in place"),
		Teach: md.Lines(
			d.Say("Both sources are in the line, so the recurrence just drops its first index:"),
			block("d[j] = max(a[i] - d[j],", "           a[j] - d[j-1])"),
		),
		Row: row, Figure: exercise.Line{Row: row, At: at},
		Given:   d.Say("`i` is %d, and `j` is %d.", at.I, at.J),
		Ask:     d.Say("What is written to `d[%d]`?", at.J),
		Choices: d.Numbers(step.Lead, step.Mistakes(d)...),
		Working: md.Lines(
			fmt.Sprintf("`a[%d] - d[%d] = %s`", at.I, at.J, step.Left.Working()),
			fmt.Sprintf("`a[%d] - d[%d] = %s`", at.J, at.J-1, step.Right.Working()),
			d.Say("The larger, %d, replaces the %d. That is safe, because the old value was read first and nothing else needs it.",
				step.Lead, step.Left.Theirs),
		),
	}
}

func whereItStarts(d dice) Page {
	row, i := anyRow(d, 5), exercise.InTurn(d, 1, 2, 3)
	diagonal := cell{I: i, J: i}
	return Page{
		Heading: d.Say("Where a line starts"),
		Teach:   d.Say("Line `i` starts at `j = i+1`. That first step reads `d[j-1]`, which is `d[i]`, and the lines below never write that far left. It must stand for the diagonal cell `d[i][i]`."),
		Row:     row, Figure: exercise.Part{Row: row},
		Ask: d.Say("What must `d[%d]` hold when line %d starts?", i, i),
		Choices: d.Numbers(diagonal.Lead(row),
			mistake(0, d.Say("Zero is the lead of an empty part. `%v` is about `%v`.", diagonal, diagonal.Of(row))),
			mistake(row[i+1], d.Say("That is `a[%d]`, which is the base case of line %d.", i+1, i+1)),
			mistake(cell{I: i, J: i + 1}.Lead(row), d.Say("That is the lead of `%v`, which this first step will write to `d[%d]`.", row[i:i+2], i+1)),
			mistake(-row[i], d.Say("The mover takes the %d, so it counts for them.", row[i])),
		),
		Working: d.Say("It is `a[i]`, the base case. So **start `d` as a copy of the row**, and every line finds its base case waiting."),
		Solved:  exercise.Line{Row: row, At: cell{I: i, J: i + 1}},
	}
}

func leftToRight(d dice) Page {
	row, at := anyRow(d, 5), exercise.InTurn(d, cell{I: 1, J: 4}, cell{I: 0, J: 4}, cell{I: 2, J: 4})
	stale := at.Below().Beside()
	return Page{
		Heading: d.Say("Why left to right"),
		Teach:   d.Say("The trick rests on the order. Each step needs an **old** `d[j]` and a **new** `d[j-1]`. Suppose that `j` ran the other way, from right to left."),
		Row:     row,
		Given:   d.Say("Line %d is finished. Line %d starts from the right, at `j = %d`.", at.I+1, at.I, at.J),
		Ask:     d.Say("Which cell of the table does it find in `d[%d]`?", at.J-1),
		Choices: d.Shuffled(
			right(stale.String()),
			wrong(at.Beside().String(), d.Say("That is the cell it needs, the lead of `%v`. But line %d has not written to `d[%d]` yet.", at.Beside().Of(row), at.I, at.J-1)),
			wrong(at.Below().String(), d.Say("That is in `d[%d]`. The slot `d[%d]` holds a cell of column %d.", at.J, at.J-1, at.J-1)),
		),
		Working: d.Say("It finds the lead of `%v`, where it needs that of `%v`. The %d has dropped out of the game. So `j` must count **up**.",
			stale.Of(row), at.Beside().Of(row), row[at.I]),
	}
}

func timeAndSpace(d dice) Page {
	k := exercise.InTurn(d, 10, 3, 5)
	growth := func(time, space int) string { return d.Say("time ×%d, space ×%d", time, space) }
	return Page{
		Heading: d.Say("Time and space"),
		Teach:   d.Say("An interviewer will ask what this costs. **Time** counts the cells that are worked out, one for each part. **Space** counts the numbers that are kept at once."),
		Ask:     d.Say("A row of 100 numbers gets %d times as long. Roughly how do the rolling line's costs grow?", k),
		Choices: d.Lettered(
			rightText(growth(k*k, k)),
			wrongText(growth(k, k), d.Say("Forgetting cells saves no work. All are still worked out: %d before, and %d after.", partsOf(100), partsOf(100*k))),
			wrongText(growth(k*k, k*k), d.Say("That is the full table. The line has one slot for each number: 100 before, and %d after.", 100*k)),
			wrongText(growth(k*k, 1), d.Say("There is one line, but it is as long as the row: 100 slots before, and %d after.", 100*k)),
		),
		Working: d.Say("The cells to work out go from %d to %d, and the slots from 100 to %d. That is **O(n²) time** and **O(n) space**.", partsOf(100), partsOf(100*k), 100*k),
	}
}

func rollingInShort(d dice) Page {
	return inShort(d,
		md.Lines(
			d.Say("• Start `d` as a copy of the row."),
			d.Say("• `i` counts down, and `j` counts up from `i+1`."),
			d.Say("• Taking left is `a[i]` minus the old `d[j]`. Taking right is `a[j]` minus the new `d[j-1]`. The larger goes in `d[j]`."),
			d.Say("• At the end `d` is line 0, so `d[n-1]` is the whole row's lead. Player 1 needs 0 or more."),
		),
		d.Say("Those four points are the program. Try to write it before you go on."),
	)
}
