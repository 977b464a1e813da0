package course

import (
	"fmt"
	"slices"

	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/explain"
	"predictbot/puzzles"
	"predictbot/solver"
)

// folded returns the row with the peak at i and its neighbours made into one number.
func folded(row puzzles.Row, i int) puzzles.Row {
	return slices.Concat(row[:i-1], puzzles.Row{int32(solver.Margin(row[i-1 : i+2]))}, row[i+2:])
}

func peaksAndValleys(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return len(explain.Peaks(row)) == 1 && row[0] == slices.Max(row) })
	peak := explain.Peaks(row)[0]
	choices := []choice{wrong(fmt.Sprint(row[0]), d.Say("The %d is the largest number, but it is an end. A peak has a neighbour on each side.", row[0]))}
	for i := 1; i < len(row)-1; i++ {
		correction := d.Say("The %d stands beside the %d, which is larger.", row[i], max(row[i-1], row[i+1]))
		choices = append(choices, exercise.Graded(fmt.Sprint(row[i]), i == peak, correction))
	}
	return Page{
		Heading: d.Say("Peaks"),
		Teach: d.Say("A **peak** is an inner number that is at least as large as both its neighbours. Peaks are what trap greed. " +
			"A row with none is a **valley**: its largest number is always at an end, and there greed is perfect."),
		Row: row, Figure: exercise.Skyline{Row: row},
		Ask:     d.Say("Which number is a peak?"),
		Choices: choices,
		Working: d.Say("The %d stands above the %d and the %d. Whoever takes one of those uncovers it.", row[peak], row[peak-1], row[peak+1]),
		Solved:  exercise.Skyline{Row: row, Peak: peak},
	}
}

func foldAPeak(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool { return len(explain.Peaks(row)) == 1 })
	folds, _ := explain.Folds(row)
	peak := folds[0].Peak
	x, y, z := row[peak-1], row[peak], row[peak+1]
	after := folded(row, peak)
	return Page{
		Heading: d.Say("Fold a peak"),
		Teach: d.Say("A peak `y` between `x` and `z` is a trade. If you take `x`, your opponent grabs `y`, and you get `z`. " +
			"So **fold** the three into one number: your gain minus theirs. The row's lead stays the same, by a theorem that we won't prove here."),
		Row: row, Figure: exercise.Skyline{Row: row, Peak: peak},
		Ask: d.Say("What do %d, %d and %d fold into?", x, y, z),
		Choices: d.Numbers(folds[0].Result(),
			mistake(y-x-z, d.Say("That is the view of the player who gets the %d. The number stands for whoever takes the %d and the %d.", y, x, z)),
			mistake(x+y+z, d.Say("The %d goes to the other player, so subtract it.", y)),
			mistake(x-y, d.Say("That stops after the %d. You also get the %d behind it.", y, z)),
			mistake(x+z, d.Say("That is what you take. Subtract the %d that you give away.", y)),
		),
		Working: d.Say("A fold is `x - y + z`: here `%s`. That leaves `%v`, whose lead is %d, like the whole row's.",
			folds[0].Working(), after, solver.Margin(after)),
	}
}

func solveByFolding(d dice) Page {
	row := rowWhere(d, 5, func(row puzzles.Row) bool {
		folds, _ := explain.Folds(row)
		return len(folds) == 1 && len(explain.Peaks(row)) == 1
	})
	folds, _ := explain.Folds(row)
	peak := folds[0].Peak
	valley, margin := folded(row, peak), solver.Margin(row)
	taken := puzzles.Greedy(valley).Review()
	flipped := slices.Clone(valley)
	flipped[peak-1] *= -1
	greedyFirst, greedySecond := totals(puzzles.Greedy(row))
	return Page{
		Heading: d.Say("Solve by folding"),
		Teach: d.Say("Fold until no peak is left. A fold may be negative. Then play the valley greedily: add the mover's numbers, and subtract the other's. " +
			"This is Tomasz Idziaszek's method. Each fold shortens the row, so it can be done in O(n) time."),
		Row: row, Figure: exercise.Skyline{Row: row},
		Ask: d.Say("What is this row's lead?"),
		Choices: d.Numbers(margin,
			mistake(greedyFirst-greedySecond, d.Say("That is greed on the row as it stands. Fold the peak, the %d, first.", row[peak])),
			mistake(-margin, d.Say("That is the other player's view. The mover starts on `%v`, with the %d.", valley, taken[0].Number)),
			mistake(solver.Margin(flipped), d.Say("Check the sign of the fold: it is `%s`.", folds[0].Working())),
			mistake(valley.Sum(), d.Say("That adds up `%v`. The players take turns there, so subtract the second number taken.", valley)),
			mistake(valley[peak-1], d.Say("That is only the fold. It leaves `%v`, which is still to be played.", valley)),
		),
		Working: d.Say("The fold `%s` leaves `%v`, a valley. Greed then gives:\n`%d - %s + %s = %d`", folds[0].Working(), valley,
			taken[0].Number, explain.Term(int64(taken[1].Number)), explain.Term(int64(taken[2].Number)), margin),
		Solved: exercise.Skyline{Row: row, Peak: peak},
	}
}

func foldingInShort(d dice) Page {
	return inShort(d,
		d.Say("• Fold peaks into `x - y + z`, and then be greedy."),
		d.Say("No interviewer expects this. It is the quickest way to predict the winner in your head."),
	)
}
