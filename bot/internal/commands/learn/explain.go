package learn

import (
	"context"
	"math/big"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// explainRoute is Explain on the row that a solution failed.
var explainRoute = dispatch.NewRoute("states", func(f *failingRow) []dispatch.Field {
	return []dispatch.Field{
		screen.ProblemField(&f.problem), dispatch.Number(&f.lesson), dispatch.Number(&f.length), dispatch.Number(&f.base),
		dispatch.Number(&f.packed[0]), dispatch.Number(&f.packed[1]), dispatch.Number(&f.packed[2]),
	}
})

// A failingRow is as much of a row as fits in a button's ID: all of a short one, and at
// least the last eight numbers of any other. The states that are listed need no more.
type failingRow struct {
	problem        *problem.Problem
	lesson, length int
	base           int32
	// packed is one number in three words. After a leading 1, its digits in that base are the
	// row's numbers, last first, less the lowest that the problem allows.
	packed [3]int64
}

const wordBits = 63

func newFailingRow(p *problem.Problem, lesson int, row puzzles.Row) failingRow {
	f := failingRow{problem: p, lesson: lesson, length: len(row), base: max(2, slices.Max(row)-p.Limits.Low+1)}
	packed := big.NewInt(1)
	for _, n := range slices.Backward(row) {
		longer := new(big.Int).Mul(packed, big.NewInt(int64(f.base)))
		longer.Add(longer, big.NewInt(int64(n-p.Limits.Low)))
		if longer.BitLen() > len(f.packed)*wordBits {
			break
		}
		packed = longer
	}
	for i := range f.packed {
		f.packed[i] = new(big.Int).And(packed, big.NewInt(1<<wordBits-1)).Int64()
		packed.Rsh(packed, wordBits)
	}
	return f
}

// lastNumbers unpacks the end of the row.
func (f failingRow) lastNumbers() (row puzzles.Row) {
	packed := new(big.Int)
	for _, word := range slices.Backward(f.packed[:]) {
		packed.Lsh(packed, wordBits).Add(packed, big.NewInt(word))
	}
	base, digit := big.NewInt(int64(max(f.base, 2))), new(big.Int)
	for packed.Cmp(base) >= 0 {
		packed.DivMod(packed, base, digit)
		row = append(row, int32(digit.Int64())+f.problem.Limits.Low)
	}
	return row
}

func explainFailingRow(_ context.Context, r *dispatch.Request, f failingRow) (chat.Reply, error) {
	const mostStates = 55 // those of ten numbers
	p, last := f.problem, f.lastNumbers()
	unknown := f.length - len(last)
	if len(last) == 0 || unknown < 0 || f.length > p.Limits.Longest {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	// Zeros stand in for the unknown numbers, and no listed state reaches back to them.
	count := len(p.States(last, mostStates).Lines)
	states := p.States(append(make(puzzles.Row, unknown), last...), count)

	shown := screen.Row(last)
	if unknown > 0 {
		shown = r.Say("From index %d, the row is %s.", unknown, shown)
	}
	return dispatch.Aside(chat.Message{
		Title: r.Say("Find where your code goes wrong"),
		Text: md.Paragraphs(
			shown,
			statesText(r.Language, states),
			r.Say("Run your code on this row, and print the value of each state. Go down the list: the first value that differs shows where to look."),
		),
		Footer: p.Title(),
		Rows:   []chat.Row{chat.Buttons(LessonButton(r.Say("Lesson %d", f.lesson), p, f.lesson))},
	}), nil
}

func statesText(l say.Language, states problem.States) string {
	return md.Lines(md.Bold(l.Say("The right value of each state")), l.Word(states.Meaning), md.Code("", md.Lines(states.Lines...)))
}
