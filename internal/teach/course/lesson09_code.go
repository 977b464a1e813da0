package course

import (
	"fmt"
	"slices"
	"strconv"

	"predictbot/internal/md"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/solver"
)

func theProgram(d dice) Page {
	row := rowWhere(d, 3, func(row puzzles.Row) bool { return !slices.Contains(row, int32(solver.Margin(row[1:]))) })
	after := func(first, second, third int64) string { return fmt.Sprintf("%d, %d, %d", first, second, third) }
	a, b, c, lead := int64(row[0]), int64(row[1]), int64(row[2]), solver.Margin(row[1:])
	return Page{
		Heading: d.Say("The program"),
		Teach:   d.Say("Here it is. `a[:]` makes a copy of the row. `left` and `right` are what each end is worth. Each **pass** of the outer loop writes one line of the table over `d`."),
		Given:   python("line.py"),
		Ask:     d.Say("`a` is `%v`. What is `d` when the pass with `i = 1` ends?", row),
		Choices: d.Shuffled(
			right(after(a, b, lead)),
			wrong(after(a, lead, c), d.Say("The result goes to `d[j]`, and `j` is 2. `d[1]` keeps its base case, the %d.", b)),
			wrong(after(a, b, -lead), d.Say("The options are `%s` and `%s`, and `max` keeps the larger.", explain.Minus(b, c), explain.Minus(c, b))),
			wrong(after(a, b, c), d.Say("That is `d` after `i = 2`, when the inner loop has nothing to do. With `i = 1` it runs once, on the %d and the %d.", b, c)),
		),
		Working: d.Say("Only `j = 2` runs, and writes `max(%d - %d, %d - %d) = %d` to `d[2]`. One more pass makes that slot %d, the row's lead.",
			b, c, c, b, lead, solver.Margin(row)),
	}
}

func aFirstBug(d dice) Page {
	page := findTheLine(d, exercise.InTurn(d, problem.TieBugs()...))
	page.Heading = d.Say("Find the bug")
	page.Teach = d.Say("This version and the next two each have one wrong line of code. This one gets most rows right.")
	return page
}

func aSecondBug(d dice) Page {
	page := findTheLine(d, exercise.InTurn(d, problem.LoopBugs()...))
	page.Heading = d.Say("Find another")
	page.Teach = d.Say("Ask of every value that is read: has it been worked out yet? (A `range` with a third number, `-1`, counts down.)")
	return page
}

func aThirdBug(d dice) Page {
	page := findTheLine(d, exercise.InTurn(d, problem.NeighbourBugs()...))
	page.Heading = d.Say("And a third")
	page.Teach = d.Say("Ask of every move: which part does it leave?")
	return page
}

// findTheLine shows an edit of the rolling line with a row that it fails on, and asks for the wrong line.
func findTheLine(d dice, e problem.Edit) Page {
	row, failure := exercise.Failing(d, e.Version, func() int { return 4 })
	step := exercise.StepOn(row)
	// Each says what is true of its own line, whatever is wrong with another.
	whyRight := map[int]string{
		3: d.Say("Line 3 is right. `i` counts down, so the pass for `%v` comes before the pass for the whole row.", step.Left.Rest),
		4: d.Say("Line 4 is right. `j` counts up, so within a pass `%v` comes before the whole row.", step.Right.Rest),
		5: d.Say("Line 5 is right. Taking the %d leaves `%v`, whose lead belongs in the old `d[j]`.", step.Left.Taken, step.Left.Rest),
		6: d.Say("Line 6 is right. Taking the %d leaves `%v`, whose lead belongs in the new `d[j-1]`.", step.Right.Taken, step.Right.Rest),
		8: d.Say("Line 8 is right. It would give the true verdict if `d[n-1]` held the row's lead, %d.", step.Lead),
	}
	lines := slices.DeleteFunc([]int{3, 4, 5, 6, 8}, func(line int) bool { return line == e.Line })
	lines[d.IntN(len(lines))] = e.Line
	slices.Sort(lines)

	var choices []choice
	for _, line := range lines {
		choices = append(choices, exercise.Graded(strconv.Itoa(line), line == e.Line, whyRight[line]))
	}
	return Page{
		Given:   md.Lines(e.Numbered(), failure),
		Ask:     d.Say("Which line of code is wrong?"),
		Choices: choices,
		Working: md.Sentences(d.Word(e.Why), exercise.Exposing(d, e.Version)),
	}
}

func aParityShortcut(d dice) Page {
	page := findTheRow(d, problem.Snippet("parity.py"), problem.ByParity(), 5, d.Say("But Player 2 need not leave those numbers to Player 1."), func(row puzzles.Row) string {
		odd, even := explain.Places(row)
		return d.Say("On `%v` it compares `%s` with `%s`.", row, explain.Addition(odd), explain.Addition(even))
	})
	page.Heading = d.Say("A parity shortcut")
	page.Teach = d.Say("This version tries a wrong idea. It goes by **parity**: odd or even. Player 1 does win every row of even length, as lesson 10 shows. " +
		"For an odd length, it hopes that Player 1 gets the 1st, 3rd, … numbers.")
	return page
}

func aGreedyShortcut(d dice) Page {
	page := findTheRow(d, problem.Snippet("greedy.py"), problem.Greedy(), 4, d.Say("Greed misses what a move uncovers."), func(row puzzles.Row) string {
		return d.Say("On `%v` it ends the game %v.", row, explain.Score(puzzles.Greedy(row)))
	})
	page.Heading = d.Say("A greedy shortcut")
	page.Teach = d.Say("Here both players take the larger end. `a[-1]` is the right end, `pop` takes an end off, and `sign` is -1 on Player 2's turns.")
	return page
}

// findTheRow shows a wrong version and three rows, and asks which one it fails on.
// trace tells what the version does with a row.
func findTheRow(d dice, code string, v problem.Version, length int, why string, trace func(puzzles.Row) string) Page {
	verdict := func(row puzzles.Row) string { return exercise.InPython(problem.Main().Answer(row)) }
	returned := func(row puzzles.Row) string { return exercise.InPython(v.On(row)) }
	listed := func(row puzzles.Row) string { return fmt.Sprintf("`%v`: %s", row, verdict(row)) }
	passing := func(row puzzles.Row) choice {
		return wrongText(listed(row), md.Sentences(trace(row), d.Say("It returns %s, which happens to be right.", returned(row))))
	}
	failing := rowWhere(d, length, func(row puzzles.Row) bool { return returned(row) != verdict(row) })
	// The other rows have the same verdict, so that the verdict gives nothing away.
	alike := func(row puzzles.Row) bool { return returned(row) == verdict(row) && verdict(row) == verdict(failing) }
	second := rowWhere(d, length, alike)
	third := rowWhere(d, length, func(row puzzles.Row) bool { return alike(row) && !slices.Equal(row, second) })
	return Page{
		Given:   md.Code("py", code),
		Ask:     d.Say("The right answer follows each row. Which does the code get wrong?"),
		Choices: d.Lettered(rightText(listed(failing)), passing(second), passing(third)),
		Working: md.Sentences(trace(failing), d.Say("It returns %s.", returned(failing)), why, exercise.Exposing(d, v)),
	}
}

func codeInShort(d dice) Page {
	return Page{
		Heading: d.Say("At an interview"),
		Teach: md.Paragraphs(
			d.Say("Tell it in the order that you learnt it:"),
			md.Lines(
				d.Say("**1.** Greed fails, so try both ends: minimax."),
				d.Say("**2.** It is zero-sum, so keep one number: the mover's lead on `i` to `j`."),
				d.Say("**3.** Take an end, minus their lead on the rest. The base case is `i == j`."),
				d.Say("**4.** There are O(n²) parts, so memoise them top-down, or fill a table bottom-up: interval DP."),
				d.Say("**5.** A line needs only the one below: O(n) space."),
				d.Say("**6.** Return lead `>= 0`. Test a tie, and a row that Player 2 wins."),
			),
			d.Say("**Solution** has all three forms, in five languages."),
		),
	}
}
