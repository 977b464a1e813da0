package course

import (
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/teach/drill"
	"predictbot/bot/internal/teach/exercise"
	"predictbot/bot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

func beyond() Lesson {
	return Lesson{
		Title: "Beyond the table",
		Drill: drill.Margin,
		pages: []func(dice) Page{
			evenRows, oddRows, peaksAndValleys, foldAPeak, solveByFolding,
			stoneGame, stoneGameSeven, stoneGameThree, beyondInShort,
		},
	}
}

func evenRows(d dice) Page {
	row := rowWhere(d, 6, func(row puzzles.Row) bool { return explain.ParityLead(row) > 0 })
	odd, even := explain.Places(row)
	better, worse, place := odd, even, 0
	if sum(even) > sum(odd) {
		better, worse, place = even, odd, 1
	}
	choices := []choice{right(fmt.Sprintf("Take left (%d)", row[0])), right(fmt.Sprintf("Take right (%d)", row[5]))}
	choices[1-place].Correction = fmt.Sprintf("That end belongs to the set `%s`. The other set makes %d.", addition(worse), sum(better))
	return Page{
		Heading: "Even rows",
		Teach: "Split a row of even length into two sets: its 1st, 3rd, … numbers and its 2nd, 4th, …. The ends are in different sets. " +
			"Take one, and both ends that you leave are in the **other** set. Whichever your opponent takes uncovers one of yours, so you can collect a whole set.",
		Question: question{
			Row: row, Figure: exercise.Places{Row: row},
			Ask:     "Which end starts on the better set?",
			Choices: choices,
			Working: fmt.Sprintf("`%s` beats `%s`. One set is always at least as good as the other, so **Player 1 never loses an even row**. "+
				"Perfect play may win by more.", addition(better), addition(worse)),
		},
	}
}

func oddRows(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return explain.ParityLead(row[1:]) > int64(row[0]) })
	rest := row[1:]
	gap := explain.ParityLead(rest)
	odd, even := explain.Places(rest)
	better, worse := max(sum(odd), sum(even)), min(sum(odd), sum(even))
	return Page{
		Heading: "Odd rows",
		Teach:   "On a row of odd length, that **parity** trick changes hands: any first move leaves an even row, and now Player 2 picks a set.",
		Question: question{
			Row: row, Figure: exercise.Places{Row: rest},
			Given: fmt.Sprintf("Player 1 takes the left %d.", row[0]),
			Ask:   fmt.Sprintf("On `%v`, how far ahead does the better set put Player 2?", rest),
			Choices: d.Numbers(gap,
				mistake(-gap, "That picks the set worth %d. Player 2 moves first here, and can have the one worth %d.", worse, better),
				mistake(better, "That is the better set's total. Player 1 gets the other set, worth %d.", worse),
				mistake(gap-int64(row[0]), "That also subtracts Player 1's %d. Count only `%v` for now.", row[0], rest),
			),
			Working: fmt.Sprintf("`%s`, more than Player 1's %d, so that move loses. If both ends fail this way, Player 2 wins. "+
				"If not, the test proves nothing: Player 2 may do better than collect a set.", exercise.Minus(better, worse), row[0]),
		},
	}
}

// folded returns the row with the peak at i and its neighbours made into one number.
func folded(row puzzles.Row, i int) puzzles.Row {
	return slices.Concat(row[:i-1], puzzles.Row{int32(solver.Margin(row[i-1 : i+2]))}, row[i+2:])
}

// foldWorking writes out the fold of the peak at i.
func foldWorking(row puzzles.Row, i int) string {
	return fmt.Sprintf("%d - %d + %d = %d", row[i-1], row[i], row[i+1], folded(row, i)[i-1])
}

func peaksAndValleys(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return len(explain.Peaks(row)) == 1 && row[0] == slices.Max(row) })
	peak := explain.Peaks(row)[0]
	choices := []choice{wrong(fmt.Sprint(row[0]), "The %d is the largest number, but it is an end. A peak has a neighbour on each side.", row[0])}
	for i := 1; i < len(row)-1; i++ {
		inner := right(fmt.Sprint(row[i]))
		if i != peak {
			inner.Correction = fmt.Sprintf("The %d stands beside the %d, which is larger.", row[i], max(row[i-1], row[i+1]))
		}
		choices = append(choices, inner)
	}
	return Page{
		Heading: "Peaks",
		Teach: "A **peak** is an inner number that is at least as large as both its neighbours. Peaks are what trap greed. " +
			"A row with none is a **valley**: its largest number is always at an end, and there greed is perfect.",
		Question: question{
			Row: row, Figure: exercise.Skyline{Row: row},
			Ask:     "Which number is a peak?",
			Choices: choices,
			Working: fmt.Sprintf("The %d stands above the %d and the %d. Whoever takes one of those uncovers it.", row[peak], row[peak-1], row[peak+1]),
			Solved:  exercise.Skyline{Row: row, Peak: peak},
		},
	}
}

func foldAPeak(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return len(explain.Peaks(row)) == 1 })
	peak := explain.Peaks(row)[0]
	x, y, z := row[peak-1], row[peak], row[peak+1]
	after := folded(row, peak)
	return Page{
		Heading: "Fold a peak",
		Teach: "A peak `y` between `x` and `z` is a trade. If you take `x`, your opponent grabs `y`, and you get `z`. " +
			"So **fold** the three into one number: your gain minus theirs. The row's lead stays the same, by a theorem that we won't prove here.",
		Question: question{
			Row: row, Figure: exercise.Skyline{Row: row, Peak: peak},
			Ask: fmt.Sprintf("What do %d, %d and %d fold into?", x, y, z),
			Choices: d.Numbers(int64(after[peak-1]),
				mistake(y-x-z, "That is the view of the player who gets the %d. The number stands for whoever takes the %d and the %d.", y, x, z),
				mistake(x+y+z, "The %d goes to the other player, so subtract it.", y),
				mistake(x-y, "That stops after the %d. You also get the %d behind it.", y, z),
				mistake(x+z, "That is what you take. Subtract the %d that you give away.", y),
			),
			Working: fmt.Sprintf("A fold is `x - y + z`: here `%s`. That leaves `%v`, whose lead is %d, like the whole row's.",
				foldWorking(row, peak), after, solver.Margin(after)),
		},
	}
}

func solveByFolding(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool {
		found := explain.Peaks(row)
		return len(found) == 1 && len(explain.Peaks(folded(row, found[0]))) == 0
	})
	peak := explain.Peaks(row)[0]
	valley, margin := folded(row, peak), solver.Margin(row)
	taken := puzzles.Greedy(valley).Review()
	flipped := slices.Clone(valley)
	flipped[peak-1] *= -1
	greedyFirst, greedySecond := totals(puzzles.Greedy(row))
	return Page{
		Heading: "Solve by folding",
		Teach: "Fold until no peak is left. A fold may be negative. Then play the valley greedily: add the mover's numbers, and subtract the other's. " +
			"This is Tomasz Idziaszek's method. Each fold shortens the row, so it can be done in O(n) time.",
		Question: question{
			Row: row, Figure: exercise.Skyline{Row: row},
			Ask: "What is this row's lead?",
			Choices: d.Numbers(margin,
				mistake(greedyFirst-greedySecond, "That is greed on the row as it stands. Fold the peak, the %d, first.", row[peak]),
				mistake(-margin, "That is the other player's view. The mover starts on `%v`, with the %d.", valley, taken[0].Number),
				mistake(solver.Margin(flipped), "Check the sign of the fold: it is `%s`.", foldWorking(row, peak)),
				mistake(sum(valley), "That adds up `%v`. The players take turns there, so subtract the second number taken.", valley),
				mistake(valley[peak-1], "That is only the fold. It leaves `%v`, which is still to be played.", valley),
			),
			Working: fmt.Sprintf("The fold `%s` leaves `%v`, a valley. Greed then gives:\n`%d - %s + %s = %d`", foldWorking(row, peak), valley,
				taken[0].Number, exercise.Term(int64(taken[1].Number)), exercise.Term(int64(taken[2].Number)), margin),
			Solved: exercise.Skyline{Row: row, Peak: peak},
		},
	}
}

func stoneGame(d dice) Page {
	row := rowWhere(d, 6, func(row puzzles.Row) bool { return sum(row)%2 == 1 })
	odd, even := explain.Places(row)
	return Page{
		Heading: "LeetCode 877",
		Teach: "The same ideas solve other problems on **LeetCode**, a site for interview practice. **Stone Game** is this very game, with two promises: the row's length is even, " +
			"and its sum is odd. Your program solves it unchanged, but there is a shorter one.",
		Question: question{
			Row: row,
			Ask: "On rows like this one, when does Player 1 win?",
			Choices: d.Lettered(
				rightText("always"),
				wrongText("only if the 1st, 3rd, … are the better set", "The sets here make %d and %d, and Player 1 may have **either**.", sum(odd), sum(even)),
				wrongText("only if the largest number is an end", "Wherever the %d is, Player 1 can pick the better set: %d against %d.",
					slices.Max(row), max(sum(odd), sum(even)), min(sum(odd), sum(even))),
			),
			Working: fmt.Sprintf("The length is even, so Player 1 picks a set: here %d or %d. The sum is odd, so they can't tie. The solution is `return True`.", sum(odd), sum(even)),
		},
	}
}

func stoneGameSeven(d dice) Page {
	row := anyRow(d, 3)
	rest := row[1:]
	// On two numbers the mover removes the smaller and scores the larger, and the last removal scores nothing.
	scored, theirs := sum(rest), int64(slices.Max(rest))
	return Page{
		Heading: "LeetCode 1690",
		Teach: "In **Stone Game VII** you remove an end, and score the **sum of what remains**. The parts, the table and the loops are the same. " +
			"Only a move's gain changes, and the base case is 0: the last move leaves nothing to score.",
		Question: question{
			Row:   row,
			Given: fmt.Sprintf("You remove the left %d. By these rules, your opponent then leads by %d on `%v`.", row[0], theirs, rest),
			Ask:   "What is that move worth to you?",
			Choices: d.Numbers(scored-theirs,
				mistake(int64(row[0])-theirs, "That scores the %d that you removed. Here you score what remains: `%s`.", row[0], addition(rest)),
				mistake(scored+theirs, "The %d is still your opponent's lead, so subtract it.", theirs),
				mistake(sum(row)-theirs, "That scores the whole row. The %d is gone before you count.", row[0]),
				mistake(scored, "That is the move's gain. Subtract your opponent's lead of %d.", theirs),
			),
			Working: fmt.Sprintf("You score `%s`, and `%s`. It is still *gain, minus their lead on the rest*. "+
				"Keep running totals of the row, called prefix sums, and any part's sum is one subtraction.",
				addition(rest), exercise.Minus(scored, theirs)),
		},
	}
}

// leadsFromTheLeft solves Stone Game III: element i is the mover's lead on the numbers from i on.
func leadsFromTheLeft(row puzzles.Row) []int64 {
	leads := make([]int64, len(row)+1)
	for i := range slices.Backward(row) {
		var options []int64
		for end := i + 1; end <= min(i+3, len(row)); end++ {
			options = append(options, sum(row[i:end])-leads[end])
		}
		leads[i] = slices.Max(options)
	}
	return leads
}

func stoneGameThree(d dice) Page {
	row := d.Row(5, -5, 9)
	leads := leadsFromTheLeft(row)
	var options []string
	var mistakes []exercise.Mistake
	for count := 1; count <= 3; count++ {
		gain := sum(row[:count])
		working := exercise.Minus(gain, leads[count])
		options = append(options, "Take "+strconv.Itoa(count)+": `"+working+"`")
		mistakes = append(mistakes,
			mistake(gain-leads[count], "That is what taking %d gives: `%s`. Another move does better.", count, working),
			mistake(gain+leads[count], "That adds: `%s`. But `d[%d]` is your opponent's lead.", exercise.Plus(gain, leads[count]), count),
		)
	}
	return Page{
		Heading: "LeetCode 1406",
		Teach: paragraphs(
			"In **Stone Game III** you take one, two or three numbers, from the **left** only, and gain their sum. Some may be negative.",
			"One index describes what remains: `d[i]` is the lead from `a[i]` on. Each of the three moves is worth its gain, minus the lead of what it leaves.",
		),
		Question: question{
			Row:     row,
			Given:   fmt.Sprintf("`d[1]` is %d, `d[2]` is %d and `d[3]` is %d.", leads[1], leads[2], leads[3]),
			Ask:     "What is `d[0]`?",
			Choices: d.Numbers(leads[0], mistakes...),
			Working: lines(lines(options...), fmt.Sprintf("The largest is %d. With n cells of three options, that is O(n) time.", leads[0])),
		},
	}
}

func beyondInShort(dice) Page {
	return Page{
		Heading: "In short",
		Teach: paragraphs(
			lines(
				"• Player 1 never loses an even row.",
				"• Fold peaks into `x - y + z`, and then be greedy.",
			),
			"For a new game of turns and totals, ask three things. Which indexes describe what is left? What does each move gain? Where does it stop?",
			"Then the lead is always the best of: **gain, minus the opponent's lead on what is left**.",
		),
	}
}
