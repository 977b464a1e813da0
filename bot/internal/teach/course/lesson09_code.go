package course

import (
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/teach/exercise"
	"predictbot/bot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

func theCode() Lesson {
	return Lesson{
		Title:       "The code",
		HasSolution: true,
		pages:       []func(dice) Page{theProgram, aFirstBug, aSecondBug, aThirdBug, aParityShortcut, aGreedyShortcut, codeInShort},
	}
}

func theProgram(d dice) Page {
	row := rowWhere(d, 3, func(row puzzles.Row) bool { return !slices.Contains(row, int32(solver.Margin(row[1:]))) })
	after := func(first, second, third int64) string { return fmt.Sprintf("%d, %d, %d", first, second, third) }
	a, b, c, lead := int64(row[0]), int64(row[1]), int64(row[2]), solver.Margin(row[1:])
	return Page{
		Heading: "The program",
		Teach:   "Here it is. `a[:]` makes a copy of the row. `left` and `right` are what each end is worth. Each **pass** of the outer loop writes one line of the table over `d`.",
		Question: question{
			Given: python("line.py"),
			Ask:   fmt.Sprintf("`a` is `%v`. What is `d` when the pass with `i = 1` ends?", row),
			Choices: d.Shuffled(
				right(after(a, b, lead)),
				wrong(after(a, lead, c), "The result goes to `d[j]`, and `j` is 2. `d[1]` keeps its base case, the %d.", b),
				wrong(after(a, b, -lead), "The options are `%s` and `%s`, and `max` keeps the larger.", exercise.Minus(b, c), exercise.Minus(c, b)),
				wrong(after(a, b, c), "That is `d` after `i = 2`, when the inner loop has nothing to do. With `i = 1` it runs once, on the %d and the %d.", b, c),
			),
			Working: fmt.Sprintf("Only `j = 2` runs, and writes `max(%d - %d, %d - %d) = %d` to `d[2]`. One more pass makes that slot %d, the row's lead.",
				b, c, c, b, lead, solver.Margin(row)),
		},
	}
}

func aFirstBug(d dice) Page {
	return Page{
		Heading:  "Find the bug",
		Teach:    "Each of the next versions has one wrong line of code. This one gets most rows right.",
		Question: findTheLine(d, exercise.InTurn(d, tieBugs()...)),
	}
}

func tieBugs() []bug {
	return []bug{
		{flaw: strictVerdict, line: 8, code: "return d[n-1] > 0", why: "A lead of 0 is a tie, which Player 1 wins. It must be `>= 0`."},
		{flaw: strictVerdict, line: 8, code: "return 0 < d[n-1]", why: "That is `>` in disguise, and loses the ties. It must be `d[n-1] >= 0`."},
	}
}

func aSecondBug(d dice) Page {
	return Page{
		Heading:  "Find another",
		Teach:    "Ask of every value that is read: has it been worked out yet? (A `range` with a third number, `-1`, counts down.)",
		Question: findTheLine(d, exercise.InTurn(d, loopBugs()...)),
	}
}

func loopBugs() []bug {
	return []bug{
		{flaw: topDown, line: 3, code: "for i in range(n):", why: "Each pass builds on the pass for `i+1`, so `i` must count down."},
		{flaw: rightToLeft, line: 4, code: "for j in range(n-1,i,-1):", why: "`d[j-1]` must be new when it is read, so `j` must count up."},
	}
}

func aThirdBug(d dice) Page {
	return Page{
		Heading:  "And a third",
		Teach:    "Ask of every move: which part does it leave?",
		Question: findTheLine(d, exercise.InTurn(d, neighbourBugs()...)),
	}
}

func neighbourBugs() []bug {
	return []bug{
		{flaw: leftReadsBeside, line: 5, code: "left = a[i] - d[j-1]", why: "That is the wrong neighbour. Taking left leaves `i+1` to `j`, which is the old `d[j]`."},
		{flaw: rightReadsBelow, line: 6, code: "right = a[j] - d[j]", why: "That is the wrong neighbour. Taking right leaves `i` to `j-1`, which is the new `d[j-1]`."},
	}
}

// findTheLine shows a wrong version with a row that it fails on, and asks for the wrong line.
func findTheLine(d dice, b bug) question {
	row := b.version().failingRow(d, 4)
	step := exercise.StepOn(row)
	sound := map[int]string{
		3: fmt.Sprintf("Line 3 is right. `i` counts down, so `%v` is solved before the whole row needs it.", step.Left.Rest),
		4: fmt.Sprintf("Line 4 is right. `j` counts up, so `%v` is solved before the whole row needs it.", step.Right.Rest),
		5: fmt.Sprintf("Line 5 is right. Taking the %d leaves `%v`, whose lead belongs in the old `d[j]`.", step.Left.Taken, step.Left.Rest),
		6: fmt.Sprintf("Line 6 is right. Taking the %d leaves `%v`, whose lead belongs in the new `d[j-1]`.", step.Right.Taken, step.Right.Rest),
		8: fmt.Sprintf("Line 8 is right. It would give the true verdict if `d[n-1]` held the row's lead, %d.", step.Lead),
	}
	others := slices.DeleteFunc([]int{3, 4, 5, 6, 8}, func(line int) bool { return line == b.line })
	others[d.IntN(len(others))] = b.line
	slices.Sort(others)

	var choices []choice
	for _, line := range others {
		if line == b.line {
			choices = append(choices, right(strconv.Itoa(line)))
		} else {
			choices = append(choices, wrong(strconv.Itoa(line), "%s", sound[line]))
		}
	}
	return question{
		Given:   lines(numbered(b.version().code), fmt.Sprintf("On `%v` it wrongly returns %s.", row, pythonBool(b.version().wins(row)))),
		Ask:     "Which line of code is wrong?",
		Choices: choices,
		Working: b.why + " " + smallestFailure(b.version()),
	}
}

func aParityShortcut(d dice) Page {
	return Page{
		Heading: "A parity shortcut",
		Teach: "This one goes by **parity**: odd or even. Player 1 does win every row of even length, as lesson 10 shows. " +
			"For an odd length, it hopes that Player 1 gets the 1st, 3rd, … numbers.",
		Question: findTheRow(d, parityShortcut(), 5, "But Player 2 need not leave those numbers to Player 1.", func(row puzzles.Row) string {
			odd, even := explain.Places(row)
			return fmt.Sprintf("compares `%s` with `%s`", addition(odd), addition(even))
		}),
	}
}

func aGreedyShortcut(d dice) Page {
	return Page{
		Heading: "A greedy shortcut",
		Teach:   "Here both players take the larger end. `a[-1]` is the right end, `pop` takes an end off, and `sign` is -1 on Player 2's turns.",
		Question: findTheRow(d, greedyShortcut(), 4, "Greed misses what a move uncovers.", func(row puzzles.Row) string {
			return "ends the game " + explain.Score(puzzles.Greedy(row)).String()
		}),
	}
}

// findTheRow shows a wrong version and three rows, and asks which one it fails on.
// trace tells what the version does with a row.
func findTheRow(d dice, v version, length int, why string, trace func(puzzles.Row) string) question {
	listed := func(row puzzles.Row) string { return fmt.Sprintf("`%v`: %s", row, pythonBool(firstWins(row))) }
	passing := func(row puzzles.Row) choice {
		return wrongText(listed(row), "On `%v` it %s, and returns %s. That happens to be right.", row, trace(row), pythonBool(v.wins(row)))
	}
	failing := v.failingRow(d, length)
	// The other rows have the same verdict, so that the verdict gives nothing away.
	alike := func(row puzzles.Row) bool { return !v.fails(row) && firstWins(row) == firstWins(failing) }
	second := rowWhere(d, length, alike)
	third := rowWhere(d, length, func(row puzzles.Row) bool { return alike(row) && !slices.Equal(row, second) })
	return question{
		Given:   fenced("py", v.code),
		Ask:     "The right answer follows each row. Which does the code get wrong?",
		Choices: d.Lettered(rightText(listed(failing)), passing(second), passing(third)),
		Working: fmt.Sprintf("It %s, and returns %s. %s %s", trace(failing), pythonBool(v.wins(failing)), why, smallestFailure(v)),
	}
}

func smallestFailure(v version) string {
	row := v.smallestFailure()
	return fmt.Sprintf("The smallest row that exposes it is `%v`: the lead is %d, yet it returns %s.", row, solver.Margin(row), pythonBool(v.wins(row)))
}

func codeInShort(dice) Page {
	return Page{
		Heading: "At an interview",
		Teach: paragraphs(
			"Tell it in the order that you learnt it:",
			lines(
				"**1.** Greed fails, so try both ends.",
				"**2.** Keep one number, the mover's lead on `i` to `j`.",
				"**3.** Take an end, minus their lead on the rest. The base case is `i == j`.",
				"**4.** There are O(n²) parts, so fill a table, sources first.",
				"**5.** A line needs only the one below: O(n) space.",
				"**6.** Return lead `>= 0`. Test a tie, and a row that Player 2 wins.",
			),
			"**Solution** has the code in five languages.",
		),
	}
}
