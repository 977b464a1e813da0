package explain

import (
	"fmt"
	"slices"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
)

// A Fold is one step of solving a row by hand. A peak, which is an inner number
// at least as large as both its neighbours, becomes one number with them.
type Fold struct {
	Row  []int64 // before the fold
	Peak int     // an index in Row
}

// Result returns the number that replaces the peak and its neighbours.
func (f Fold) Result() int64 { return f.Row[f.Peak-1] - f.Row[f.Peak] + f.Row[f.Peak+1] }

// Working returns the fold's arithmetic, as "4 - 9 + 2 = -3".
func (f Fold) Working() string { return equation(f.Row[f.Peak-1:f.Peak+2], "-+", f.Result()) }

// Folds works as a person would, on the leftmost peak each time. It returns the
// folds, and the valley that they leave: a row with no peak and the same margin.
func Folds(row puzzles.Row) (folds []Fold, valley []int64) {
	numbers := widen(row)
	for {
		found := Peaks(numbers)
		if len(found) == 0 {
			return folds, numbers
		}
		fold := Fold{Row: numbers, Peak: found[0]}
		folds = append(folds, fold)
		numbers = slices.Concat(numbers[:fold.Peak-1], []int64{fold.Result()}, numbers[fold.Peak+2:])
	}
}

// Peaks returns the index of every inner number that is at least as large as both neighbours.
func Peaks[N int32 | int64](row []N) (found []int) {
	for i := 1; i < len(row)-1; i++ {
		if row[i] >= max(row[i-1], row[i+1]) {
			found = append(found, i)
		}
	}
	return found
}

// ByHand solves a row without the table: it shows the row shrinking with each
// fold, and then the greedy finish.
func ByHand(l say.Language, row puzzles.Row) Section {
	folds, valley := Folds(row)
	rule := l.Say("A **peak** is a number at least as large as both its neighbours. **Fold** the three into one number, left - peak + right. The winner stays the same.")
	return Section{l.Say("By hand"), md.Lines(rule, shrinking(l, folds), finish(l, valley))}
}

// shrinking gives a line to each fold, for as long as they fit a message.
func shrinking(l say.Language, folds []Fold) string {
	const (
		mostLines = 6 // all that 13 numbers can need
		mostBytes = 400
	)
	var shown []string
	for i, fold := range folds {
		if i == mostLines || len(md.Lines(shown...)) > mostBytes {
			more := len(folds) - i
			return md.Lines(md.Lines(shown...), l.Count(more, "… and %d more fold", "… and %d more folds", more))
		}
		numbers := numerals(fold.Row)
		numbers[fold.Peak-1] = "(" + numbers[fold.Peak-1]
		numbers[fold.Peak+1] += ")"
		shown = append(shown, fmt.Sprintf("`%s` → %d", strings.Join(numbers, " "), fold.Result()))
	}
	return md.Lines(shown...)
}

// finish plays a valley out. Its largest number is always at an end, so the
// numbers go in descending order.
func finish(l say.Language, valley []int64) string {
	if len(valley) == 1 {
		return l.Say("What is left, `%d`, is Player 1's total minus Player 2's.", valley[0])
	}
	taken := slices.Sorted(slices.Values(valley))
	var margin int64
	for _, number := range taken {
		margin = number - margin
	}
	slices.Reverse(taken)
	return l.Say("`%s` has no peak, so both take the larger end. Player 1's total minus Player 2's is `%s`.",
		"["+strings.Join(numerals(valley), ", ")+"]", equation(taken, "-+", margin))
}
