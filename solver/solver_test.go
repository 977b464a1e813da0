package solver_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"predictbot/solver"
)

func minimax(row []int32) int64 {
	if len(row) == 0 {
		return 0
	}
	last := len(row) - 1
	return max(int64(row[0])-minimax(row[1:]), int64(row[last])-minimax(row[:last]))
}

func randomRow(random *rand.Rand, length int, values []int32) []int32 {
	row := make([]int32, length)
	for i := range row {
		if values == nil {
			row[i] = int32(random.Uint32())
		} else {
			row[i] = values[random.IntN(len(values))]
		}
	}
	return row
}

// valueSets make ties, zeros, negatives and extremes common; nil is any int32.
var valueSets = [][]int32{
	{7}, {0, 1}, {-2, -1, 0, 1, 2}, {1, 2, 3, 5, 8, 13, 21}, {-9, -4, -1},
	{math.MinInt32, math.MaxInt32, 0}, nil,
}

func expectMargin(t *testing.T, row []int32, want int64) {
	t.Helper()
	table, rolling, fold := solver.NewTable(row).Margin(0, len(row)-1), rollingMargin(row), solver.Margin(row)
	if table != want || rolling != want || fold != want {
		t.Fatalf("%v: table %d, rolling %d, fold %d; want %d", row, table, rolling, fold, want)
	}
}

func TestKnownMargins(t *testing.T) {
	expectMargin(t, nil, 0)
	expectMargin(t, []int32{-7}, -7)
	expectMargin(t, []int32{2, 9}, 7)
	expectMargin(t, []int32{3, 3, 3, 3}, 0)
	expectMargin(t, []int32{1, 5, 233, 7}, 222)
	expectMargin(t, []int32{math.MaxInt32, math.MinInt32, math.MaxInt32}, math.MinInt32)
	// Published heuristics get these three wrong.
	expectMargin(t, []int32{0, 0, 7, 6, 5, 6, 1}, -1)
	expectMargin(t, []int32{0, 0, 1, 0, 0, 2, 2}, -1)
	expectMargin(t, []int32{1, 0, 1, 2, 1}, 1)
}

func TestEveryFormMatchesMinimax(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 7000 {
		row := randomRow(random, 1+random.IntN(11), valueSets[i%len(valueSets)])
		expectMargin(t, row, minimax(row))
	}
}

func TestFoldMatchesRecurrenceOnLongRows(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 350 {
		row := randomRow(random, 20+random.IntN(200), valueSets[i%len(valueSets)])
		if i%5 == 0 {
			slices.Sort(row)
		}
		expectMargin(t, row, rollingMargin(row))
	}
}

func TestBestKeepsTheMarginAndBreaksTies(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 3000 {
		row := randomRow(random, 2+random.IntN(8), valueSets[i%len(valueSets)])
		last := len(row) - 1
		left, right := int64(row[0])-minimax(row[1:]), int64(row[last])-minimax(row[:last])
		want := solver.Left
		if right > left || right == left && row[last] > row[0] {
			want = solver.Right
		}
		table := solver.NewTable(row)
		if got := table.Best(0, last); got != want || table.Value(0, last, got) != max(left, right) {
			t.Fatalf("%v: took %v for %d, want %v for %d", row, got, table.Value(0, last, got), want, max(left, right))
		}
	}
}

func TestMarginDoesNotAllocateOnPlayableRows(t *testing.T) {
	row := randomRow(rand.New(rand.NewPCG(7, 8)), 30, nil)
	if allocations := testing.AllocsPerRun(10, func() { solver.Margin(row) }); allocations != 0 {
		t.Fatalf("%v allocations", allocations)
	}
}

func BenchmarkMargin(b *testing.B) {
	for _, length := range []int{20, 10_000} {
		row := randomRow(rand.New(rand.NewPCG(9, 10)), length, nil)
		b.Run(fmt.Sprint("fold/", length), func(b *testing.B) {
			for b.Loop() {
				solver.Margin(row)
			}
		})
		b.Run(fmt.Sprint("rolling/", length), func(b *testing.B) {
			for b.Loop() {
				rollingMargin(row)
			}
		})
	}
}

// rollingMargin returns a row's margin by the recurrence, keeping one line of
// the table: quadratic time, linear space.
func rollingMargin(row []int32) int64 {
	if len(row) == 0 {
		return 0
	}
	d := make([]int64, len(row))
	for i := len(row) - 1; i >= 0; i-- {
		d[i] = int64(row[i])
		for j := i + 1; j < len(row); j++ {
			d[j] = max(int64(row[i])-d[j], int64(row[j])-d[j-1])
		}
	}
	return d[len(row)-1]
}
