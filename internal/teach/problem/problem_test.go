package problem

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"predictbot/puzzles"
	"predictbot/solver"
)

// minimax plays every game by a problem's rules as LeetCode states them, and returns the two scores.
func minimax(number int, row puzzles.Row, m int) (mover, other int64) {
	tried := false
	try := func(gain int64, rest puzzles.Row, m int) {
		theirs, mine := minimax(number, rest, m)
		if !tried || gain+mine-theirs > mover-other {
			mover, other, tried = gain+mine, theirs, true
		}
	}
	last := len(row) - 1
	switch {
	case last < 0:
	case number == 486:
		try(int64(row[0]), row[1:], m)
		try(int64(row[last]), row[:last], m)
	case number == 1690:
		try(row[1:].Sum(), row[1:], m)
		try(row[:last].Sum(), row[:last], m)
	default:
		for x := 1; x <= min(len(row), map[int]int{1406: 3, 1140: 2 * m}[number]); x++ {
			try(row[:x].Sum(), row[x:], max(m, x))
		}
	}
	return mover, other
}

func TestTheSearchAgreesWithMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 86))
	for range 400 {
		row := make(puzzles.Row, 1+random.IntN(10))
		for i := range row {
			row[i] = random.Int32N(19) - 9
		}
		for _, p := range All() {
			alice, bob := minimax(p.Number, row, 1)
			want := map[int]string{
				486: fmt.Sprint(alice >= bob), 1690: fmt.Sprint(alice - bob), 1140: fmt.Sprint(alice),
				1406: [...]string{"Bob", "Tie", "Alice"}[1+cmp.Compare(alice, bob)],
			}[p.Number]
			answer, margin := p.Solve(row)
			var played int64
			for _, move := range slices.Backward(p.Search(row).Line(Start(row))) {
				played = move.Gain - played
			}
			if string(answer) != want || margin != alice-bob || played != margin || p.Method.But(Method{}).On(row) != answer {
				t.Fatalf("%d on %v: got %s and %d, want %s and %d", p.Number, row, answer, margin, want, alice-bob)
			}
		}
		_, margin := Main().Solve(row)
		if margin != solver.NewTable(row).Margin(0, len(row)-1) || (loops{}).version().On(row) != (loops{table: true}).version().On(row) {
			t.Fatalf("the search, the table and the line differ on %v", row)
		}
	}
}

func TestEveryWrongChoiceHasASmallestFailure(t *testing.T) {
	for _, p := range All() {
		for _, d := range p.Decisions {
			for _, bug := range d.Wrong {
				f := bug.SmallestFailure(p)
				if f.Row == nil || !p.Limits.Allow(f.Row) || f.Got == f.Want {
					t.Errorf("%d, %v: %+v", p.Number, bug.Choice, f)
				}
			}
		}
	}
}

func TestSmallRowsComeInOrderAndOnce(t *testing.T) {
	var rows []puzzles.Row
	for row := range Numbered(1406).Limits.SmallRows() {
		if len(row) > 2 {
			break
		}
		rows = append(rows, row)
	}
	const withinSix = 13 + 85 // the points of a line and of a plane that are 6 steps from 0 at most
	if len(rows) != withinSix || !slices.IsSortedFunc(rows, Size) {
		t.Errorf("got %d rows: %v", len(rows), rows)
	}
}

func TestSolutionsFitAPhone(t *testing.T) {
	for _, p := range All() {
		for _, l := range Languages() {
			code := p.Signature(l)
			for _, form := range p.Forms {
				code += "\n" + p.Solution(form, l)
			}
			for line := range strings.SplitSeq(code, "\n") {
				if len(line) > 30 {
					t.Errorf("%d in %s: %q would wrap", p.Number, l.Name, line)
				}
			}
		}
	}
}

func BenchmarkLongestRow(b *testing.B) {
	for _, p := range All() {
		row := slices.Repeat(puzzles.Row{3, 1, 4, 1, 5}, p.Limits.Longest/5)
		b.Run(strconv.Itoa(p.Number), func(b *testing.B) {
			for b.Loop() {
				p.Solve(row)
			}
		})
	}
}
