package course

import (
	"fmt"

	"predictbot/bot/internal/teach/drill"
	"predictbot/bot/internal/teach/exercise"
	"predictbot/puzzles"
)

func rollingLine() Lesson {
	return Lesson{
		Title: "One rolling line",
		Drill: drill.Cell,
		pages: []func(dice) Page{whatIsStillNeeded, oneToAColumn, writeOverIt, oneStepInPlace, whereItStarts, leftToRight, timeAndSpace, rollingInShort},
	}
}

// midLine picks a cell of a table of five that has cells of its own line before it.
func midLine(d dice) cell {
	return []cell{{I: 1, J: 3}, {I: 0, J: 2}, {I: 1, J: 4}, {I: 0, J: 3}}[d.IntN(4)]
}

func whatIsStillNeeded(d dice) Page {
	row, i := anyRow(d, 5), exercise.InTurn(d, 1, 0)
	first, last := cell{I: i, J: i + 1}, cell{I: i, J: 4}
	return Page{
		Heading: "What is still needed",
		Teach:   "The table keeps about n²/2 numbers, and the verdict is just one of them. Can some be thrown away as we go? Think where a cell's sources lie.",
		Question: question{
			Row: row, Figure: exercise.Table{Row: row, Next: first},
			Ask: fmt.Sprintf("You are about to fill line %d. Which of the lines under it will you read?", i),
			Choices: d.Shuffled(
				right(fmt.Sprintf("Line %d", i+1)),
				wrong("All", "Even `%v` reads only `%v` and `%v`. The lines further down are already summed up in those.", last, last.Below(), last.Beside()),
				wrong("None", "Taking left needs the cell below: `%v` reads the %d in `%v`.", last, leadOn(row, last.Below()), last.Below()),
				wrong("Line 4", "The bottom line is too far away. `%v` reads the cell **just** below it.", last),
			),
			Working: "Line `i` reads only itself and line `i+1`. Everything lower can be forgotten.",
		},
	}
}

func oneToAColumn(d dice) Page {
	row, at := anyRow(d, 5), cell{I: 1, J: 3}
	return Page{
		Heading: "One to a column",
		Teach: paragraphs(
			fmt.Sprintf("Stop just before `%v`. Only the lit cells will ever be read again, and there is **one in each column**: its latest.", at),
			fmt.Sprintf("Once `%v` is known, nothing needs the cell below it. So the new value can take that cell's place.", at),
		),
		Question: question{Row: row, Figure: exercise.Table{Row: row, Next: at, Marked: at, Rolling: true}},
	}
}

func writeOverIt(d dice) Page {
	row, at := anyRow(d, 5), midLine(d)
	slot, holds, other := at.J, at.Below(), at
	correction := fmt.Sprintf("That is the cell we are about to work out. Until it is written, `d[%d]` keeps what line %d put there.", slot, at.I+1)
	if exercise.InTurn(d, false, true) {
		slot, holds, other = at.J-1, at.Beside(), at.Below().Beside()
		correction = fmt.Sprintf("It did hold that. But `j` has passed %d, so line %d has written over it.", slot, at.I)
	}
	elsewhere := at.Below()
	if holds == elsewhere {
		elsewhere = at.Beside()
	}
	return Page{
		Heading: "Write over it",
		Teach: paragraphs(
			"So let `d` be a plain list, the **rolling line**, with one **slot** `d[j]` for each column. A name with two indexes still means a cell of the table.",
			"Write line `i` over line `i+1`, from left to right. The slots that you have passed are **new**, from line `i`. "+
				"Those ahead are **old**, from line `i+1`. Any before `d[i]` wait their turn.",
		),
		Question: question{
			Figure: exercise.Line{Row: row, At: at},
			Given:  fmt.Sprintf("`i` is %d, and you are about to write `d[%d]`.", at.I, at.J),
			Ask:    fmt.Sprintf("Which cell of the table is in `d[%d]` now?", slot),
			Choices: d.Shuffled(
				right(holds.String()),
				wrong(other.String(), "%s", correction),
				wrong(elsewhere.String(), "That is in `d[%d]`. A slot only ever holds cells of its own column.", elsewhere.J),
			),
			Working: fmt.Sprintf("The old `d[%d]` is `%v`, the cell **below**. The new `d[%d]` is `%v`, the cell to the **left**. Those are just the two sources.",
				at.J, at.Below(), at.J-1, at.Beside()),
			Solved: exercise.Table{Row: row, Next: at, Marked: at, Rolling: true},
		},
	}
}

func oneStepInPlace(d dice) Page {
	at := midLine(d)
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return oneBestEnd(at.Of(row)) })
	step := exercise.StepOn(at.Of(row))
	return Page{
		Heading: "One step, in place",
		Teach: lines(
			"Both sources are in the line, so the recurrence just drops its first index:",
			block("d[j] = max(a[i] - d[j],", "           a[j] - d[j-1])"),
		),
		Question: question{
			Row: row, Figure: exercise.Line{Row: row, At: at},
			Given:   fmt.Sprintf("`i` is %d, and `j` is %d.", at.I, at.J),
			Ask:     fmt.Sprintf("What is written to `d[%d]`?", at.J),
			Choices: d.Numbers(step.Lead, step.Mistakes()...),
			Working: lines(
				fmt.Sprintf("`a[%d] - d[%d] = %s`", at.I, at.J, step.Left.Working()),
				fmt.Sprintf("`a[%d] - d[%d] = %s`", at.J, at.J-1, step.Right.Working()),
				fmt.Sprintf("The larger, %d, replaces the %d. That is safe, because the old value was read first and nothing else needs it.",
					step.Lead, step.Left.Theirs),
			),
		},
	}
}

func whereItStarts(d dice) Page {
	row, i := anyRow(d, 5), exercise.InTurn(d, 1, 2, 3)
	diagonal := cell{I: i, J: i}
	return Page{
		Heading: "Where a line starts",
		Teach:   "Line `i` starts at `j = i+1`. That first step reads `d[j-1]`, which is `d[i]`, and the lines below never write that far left. It must stand for the diagonal cell `d[i][i]`.",
		Question: question{
			Row: row, Figure: exercise.Part{Row: row},
			Ask: fmt.Sprintf("What must `d[%d]` hold when line %d starts?", i, i),
			Choices: d.Numbers(leadOn(row, diagonal),
				mistake(0, "Zero is the lead of an empty part. `%v` is about `%v`.", diagonal, diagonal.Of(row)),
				mistake(row[i+1], "That is `a[%d]`, which is the base case of line %d.", i+1, i+1),
				mistake(leadOn(row, cell{I: i, J: i + 1}), "That is the lead of `%v`, which this first step will write to `d[%d]`.", row[i:i+2], i+1),
				mistake(-row[i], "The mover takes the %d, so it counts for them.", row[i]),
			),
			Working: "It is `a[i]`, the base case. So **start `d` as a copy of the row**, and every line finds its base case waiting.",
			Solved:  exercise.Line{Row: row, At: cell{I: i, J: i + 1}},
		},
	}
}

func leftToRight(d dice) Page {
	row, at := anyRow(d, 5), exercise.InTurn(d, cell{I: 1, J: 4}, cell{I: 0, J: 4}, cell{I: 2, J: 4})
	stale := at.Below().Beside()
	return Page{
		Heading: "Why left to right",
		Teach:   "The trick rests on the order. Each step needs an **old** `d[j]` and a **new** `d[j-1]`. Suppose that `j` ran the other way, from right to left.",
		Question: question{
			Row:   row,
			Given: fmt.Sprintf("Line %d is finished. Line %d starts from the right, at `j = %d`.", at.I+1, at.I, at.J),
			Ask:   fmt.Sprintf("Which cell of the table does it find in `d[%d]`?", at.J-1),
			Choices: d.Shuffled(
				right(stale.String()),
				wrong(at.Beside().String(), "That is the cell it needs, the lead of `%v`. But line %d has not written to `d[%d]` yet.", at.Beside().Of(row), at.I, at.J-1),
				wrong(at.Below().String(), "That is in `d[%d]`. The slot `d[%d]` holds a cell of column %d.", at.J, at.J-1, at.J-1),
			),
			Working: fmt.Sprintf("It finds the lead of `%v`, where it needs that of `%v`. The %d has dropped out of the game. So `j` must count **up**.",
				stale.Of(row), at.Beside().Of(row), row[at.I]),
		},
	}
}

func timeAndSpace(d dice) Page {
	k := exercise.InTurn(d, 10, 3, 5)
	growth := func(time, space int) string { return fmt.Sprintf("time ×%d, space ×%d", time, space) }
	return Page{
		Heading: "Time and space",
		Teach:   "An interviewer will ask what this costs. **Time** counts the cells that are worked out, one for each part. **Space** counts the numbers that are kept at once.",
		Question: question{
			Ask: fmt.Sprintf("A row of 100 numbers gets %d times as long. Roughly how do the rolling line's costs grow?", k),
			Choices: d.Lettered(
				rightText(growth(k*k, k)),
				wrongText(growth(k, k), "Forgetting cells saves no work. All are still worked out: %d before, and %d after.", partsOf(100), partsOf(100*k)),
				wrongText(growth(k*k, k*k), "That is the full table. The line has one slot for each number: 100 before, and %d after.", 100*k),
				wrongText(growth(k*k, 1), "There is one line, but it is as long as the row: 100 slots before, and %d after.", 100*k),
			),
			Working: fmt.Sprintf("The cells to work out go from %d to %d, and the slots from 100 to %d. That is **O(n²) time** and **O(n) space**.", partsOf(100), partsOf(100*k), 100*k),
		},
	}
}

func rollingInShort(dice) Page {
	return Page{
		Heading: "In short",
		Teach: paragraphs(
			lines(
				"• Start `d` as a copy of the row.",
				"• `i` counts down, and `j` counts up from `i+1`.",
				"• Taking left is `a[i]` minus the old `d[j]`. Taking right is `a[j]` minus the new `d[j-1]`. The larger goes in `d[j]`.",
				"• At the end `d` is line 0, so `d[n-1]` is the whole row's lead. Player 1 needs 0 or more.",
			),
			"Those four points are the program. Try to write it before you go on.",
		),
	}
}
