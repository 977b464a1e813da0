package learn

import (
	"math/rand/v2"
	"slices"
	"testing"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

func TestTheEndOfAnyRowFitsInAButton(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 86))
	for _, p := range problem.All() {
		for range 200 {
			row := make(puzzles.Row, 1+random.IntN(min(p.Limits.Longest, 30)))
			spread := 1 + (p.Limits.High-p.Limits.Low)>>random.IntN(24)
			for i := range row {
				row[i] = p.Limits.Low + random.Int32N(spread)
			}
			packed := newFailingRow(p, 10, row)
			last, id := packed.lastNumbers(), explainRoute.ID(packed)
			if len(last) < min(len(row), 8) || !slices.Equal(last, row[len(row)-len(last):]) || len(id) > 100 {
				t.Fatalf("%v became %v, in %s", row, last, id)
			}
		}
	}
}
