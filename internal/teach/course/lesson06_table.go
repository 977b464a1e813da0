package course

import (
	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

func whatACellMeans(d dice) Page {
	at := exercise.InTurn(d, cell{I: 1, J: 3}, cell{I: 0, J: 2})
	row := rowWhere(d, 4, func(row puzzles.Row) bool {
		lead := at.Lead(row)
		return lead > 0 && lead != solver.Margin(row) && lead != solver.Margin(puzzles.Row{row[at.I], row[at.J]})
	})
	part, ends, lead := at.Of(row), puzzles.Row{row[at.I], row[at.J]}, at.Lead(row)
	mover, other := totals(puzzles.Perfect(part))
	return Page{
		Heading: d.Say("What a cell means"),
		Teach: d.Say("Lay the memo out as a table, `d`. The cell `d[i][j]` holds `lead(i, j)`. It is in **line** `i`, which runs across, and column `j`. " +
			"The lower left is empty, since `i` is never past `j`."),
		Row: row, Figure: exercise.Table{Row: row, Marked: at},
		Ask: d.Say("`%v` is %d. What is that?", at, lead),
		Choices: d.Lettered(
			rightText(d.Say("the mover's lead on `%v`", part)),
			wrongText(d.Say("the mover's total on `%v`", part), d.Say("The mover's total there is %d. A cell holds the gap between the totals.", mover)),
			wrongText(d.Say("the mover's lead on `%v`", ends), d.Say("The indexes mark the ends of a part, and the %d between them is in it too.", row[at.I+1])),
			wrongText(d.Say("Player 1's lead in the game"), d.Say("That is %d, the lead of the whole row. This cell knows only `a[%d]` to `a[%d]`.", solver.Margin(row), at.I, at.J)),
		),
		Working: d.Say("Whoever moves on `%v` gets %d against %d, and `%s`.", part, mover, other, explain.Minus(mover, other)),
	}
}

func twoSources(d dice) Page {
	row, at := anyRow(d, 5), cell{I: 1, J: 3}
	end := exercise.InTurn(d, solver.Left, solver.Right)
	taken, source, other, longer := row[at.I], at.Below(), at.Beside(), cell{I: at.I - 1, J: at.J}
	if end == solver.Right {
		taken, source, other, longer = row[at.J], at.Beside(), at.Below(), cell{I: at.I, J: at.J + 1}
	}
	inner := at.Below().Beside()
	return Page{
		Heading: d.Say("Its two sources"),
		Teach: md.Lines(
			d.Say("As in the recurrence, a cell is made from two others, its **sources**:"),
			block("d[i][j] = max(", "  a[i] - d[i+1][j],", "  a[j] - d[i][j-1])"),
		),
		Row: row, Figure: exercise.Table{Row: row, Next: at, Marked: at},
		Ask: d.Say("At `%v` you take the %v. Which cell do you subtract?", at, explain.End(at.Of(row), end)),
		Choices: d.Shuffled(
			right(source.String()),
			wrong(other.String(), d.Say("That is the wrong neighbour: `%v` still has your %d.", other.Of(row), taken)),
			wrong(inner.String(), d.Say("That is `%v`, with both ends gone. You took only the %d.", inner.Of(row), taken)),
			wrong(longer.String(), d.Say("That is `%v`, a longer part. A move makes the part shorter.", longer.Of(row))),
		),
		Working: d.Say("That is the lead of `%v`. Taking **left** adds 1 to `i`, so it uses the cell **below**. "+
			"Taking **right** takes 1 from `j`, so it uses the cell to the **left**.", source.Of(row)),
		Solved: exercise.Table{Row: row, Next: at, Marked: at, Sources: true},
	}
}

func aFirstCell(d dice) Page {
	page := exercise.CellQuestion(d, anyRow(d, 4), cell{I: 2, J: 3})
	page.Heading = d.Say("Fill a cell")
	page.Teach = md.Paragraphs(
		d.Say("Start with the **diagonal**, the base cases: `d[i][i]` is `a[i]`, so copy the row there."),
		d.Say("For any other cell: `a[i]` minus the cell below, `a[j]` minus the cell to the left, and keep the larger."),
	)
	return page
}

func aLongerCell(d dice) Page {
	at := exercise.InTurn(d, cell{I: 1, J: 4}, cell{I: 0, J: 3})
	row := rowWhere(d, 5, func(row puzzles.Row) bool {
		step := exercise.StepOn(at.Of(row))
		return step.Decided() && min(step.Left.Theirs, step.Right.Theirs) < 0
	})
	page := exercise.CellQuestion(d, row, at)
	page.Heading = d.Say("A longer part")
	page.Teach = d.Say("A longer part is no more work: two subtractions, as before. Its ends, `a[%d]` and `a[%d]`, come from the **row**. "+
		"What you subtract comes from the **table**. Mind the signs.", at.I, at.J)
	return page
}

func sourcesFirst(d dice) Page {
	row := anyRow(d, 5)
	ready := exercise.InTurn(d, cell{I: 1, J: 3}, cell{I: 2, J: 4})
	table := exercise.Table{Row: row, Next: ready}
	tooSoon := func(c cell) choice {
		if table.Known(c.Below()) {
			return wrong(c.String(), d.Say("`%v` needs `%v`, the cell to its left. That is the lead of `%v`, and it is still blank.", c, c.Beside(), c.Beside().Of(row)))
		}
		return wrong(c.String(), d.Say("`%v` needs `%v`, the cell below it. That is the lead of `%v`, and it is still blank.", c, c.Below(), c.Below().Of(row)))
	}
	return Page{
		Heading: d.Say("Sources first"),
		Teach:   d.Say("With no recursion to fetch what is missing, the order is up to you. There is one rule: a cell can be filled only **after both its sources**."),
		Row:     row, Figure: table,
		Ask:     d.Say("Which of these can be filled now?"),
		Choices: d.Shuffled(right(ready.String()), tooSoon(cell{I: 1, J: 4}), tooSoon(cell{I: 0, J: 3}), tooSoon(cell{I: 0, J: 4})),
		Working: d.Say("`%v` below it and `%v` to its left are both known. Sources lie below and to the left, "+
			"so one order that always works is the lines **from the bottom up**, and each **from left to right**.", ready.Below(), ready.Beside()),
		Solved: exercise.Table{Row: row, Next: ready, Marked: ready, Sources: true},
	}
}

func theLoops(d dice) Page {
	const n = 5
	i := exercise.InTurn(d, 2, 3)
	last, next := cell{I: i, J: n - 1}, cell{I: i - 1, J: i}
	return Page{
		Heading: d.Say("The loops"),
		Teach: d.Say("`d` starts as a grid of zeros. A `range` stops short of its end, and `reversed` runs it backwards. " +
			"So `i` counts down from `n-1` to 0, and for each `i`, `j` counts up from `i+1` to `n-1`."),
		Given: python("table.py"),
		Ask:   d.Say("`n` is %d, and the inner loop has just filled `%v`. Which cell does it fill next?", n, last),
		Choices: d.Shuffled(
			right(next.String()),
			wrong(cell{I: i - 1, J: n - 1}.String(), d.Say("That is the last cell of line %d, and needs the one to its left. `j` starts again from `i+1`.", i-1)),
			wrong(last.Below().String(), d.Say("Line %d is below line %d, so it is done already. `i` counts down.", i+1, i)),
			wrong(cell{I: i - 1, J: 0}.String(), d.Say("That is in the empty half: no part runs from %d to 0. `j` starts from `i+1`.", i-1)),
		),
		Working: d.Say("Line %d is finished, so `i` drops to %d. Its diagonal cell is copied in, and `j` starts from %d.", i, next.I, next.J),
	}
}

func tableInShort(d dice) Page {
	row := anyRow(d, 4)
	return Page{
		Heading: d.Say("In short"),
		Teach: md.Lines(
			d.Say("• `d[i][j]` is the mover's lead on `a[i]` to `a[j]`."),
			d.Say("• The diagonal is the row itself."),
			d.Say("• A cell's sources are below it and to its left."),
			d.Say("• Fill from the bottom up, left to right. The top right cell comes last.")+"\n",
			d.Say("Filling a table is **bottom-up** DP. One whose cells are the parts of a row is **interval DP**. Press **Practise** to fill one yourself."),
		),
		Figure: exercise.Table{Row: row, Marked: exercise.Corner(row), Sources: true},
	}
}
