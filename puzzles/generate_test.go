package puzzles

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"predictbot/solver"
)

var levels = []Level{Easy, Medium, Hard, Expert}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(48, 6)) }

func sample(n int, draw func() Row) []Row {
	rows := make([]Row, n)
	for i := range rows {
		rows[i] = draw()
	}
	return rows
}

func percent(rows []Row, holds func(Row) bool) int {
	return 100 * len(slices.DeleteFunc(slices.Clone(rows), func(r Row) bool { return !holds(r) })) / len(rows)
}

func TestShortcutsScoreAsACoinDoes(t *testing.T) {
	shortcuts := []struct {
		name      string
		from      Level
		low, high int
		margin    func(Row) int64
	}{
		{"always player 1", Easy, 45, 55, func(Row) int64 { return 0 }},
		{"even length", Hard, 40, 60, func(r Row) int64 { return -int64(len(r) % 2) }},
		{"short row", Hard, 40, 60, func(r Row) int64 { return 8 - int64(len(r)) }},
		{"greedy play", Hard, 40, 60, func(r Row) int64 { return search(r, 0) }},
		{"alternating sum", Hard, 40, 60, alternatingSum},
		{"parity look-ahead", Expert, 40, 60, parityLookAhead},
		{"one-move search", Expert, 36, 64, func(r Row) int64 { return search(r, 1) }},
		{"two-move search", Expert, 36, 64, func(r Row) int64 { return search(r, 2) }},
	}
	random := seeded()
	for i, level := range levels {
		rows := sample(1000, func() Row { return NewPrediction(random, level) })
		for _, s := range shortcuts {
			right := percent(rows, func(r Row) bool { return Winner(s.margin(r)) == r.Winner() })
			t.Logf("%-6s %-17s %d%%", level, s.name, right)
			if i >= slices.Index(levels, s.from) && (right < s.low || right > s.high) {
				t.Errorf("%s: %s is right %d%% of the time, want %d to %d", level, s.name, right, s.low, s.high)
			}
		}
	}
}

func TestLevelsHaveTheirSizesAndRatings(t *testing.T) {
	lengths := map[Level][2]int{Easy: {3, 6}, Medium: {5, 8}, Hard: {7, 9}, Expert: {9, 13}}
	random := seeded()
	for _, level := range levels {
		var rating float64
		for _, row := range sample(300, func() Row { return NewPrediction(random, level) }) {
			if want := lengths[level]; len(row) < want[0] || len(row) > want[1] || slices.Min(row) < 1 || slices.Max(row) > 20 {
				t.Fatalf("%s: drew %v", level, row)
			}
			rating += row.Rating() / 300
		}
		if LevelFor(rating) != level {
			t.Errorf("%s rows are rated %.0f on average, which is %s", level, rating, LevelFor(rating))
		}
	}
}

func TestEasyTeachesTiesAndEvenRows(t *testing.T) {
	random := seeded()
	rows := sample(500, func() Row { return NewPrediction(random, Easy) })
	for _, theme := range []Theme{Tie, EvenLength} {
		if share := percent(rows, func(r Row) bool { return r.Theme() == theme }); share < 10 {
			t.Errorf("%d%% of easy rows teach %q", share, theme)
		}
	}
}

func greedyBeatsSolver(row Row) bool {
	game := Game{Row: row}
	for !game.Over() {
		if game.Turn() == row.Winner() {
			game = game.Take(game.Rest().largerEnd())
		} else {
			game = game.Take(game.Best())
		}
	}
	return game.Leader() == row.Winner()
}

func expectPlayable(t *testing.T, name string, rows []Row) {
	t.Helper()
	if first := percent(rows, func(r Row) bool { return r.Winner() == First }); first < 35 || first > 65 {
		t.Errorf("%s: player 1 wins %d%%", name, first)
	}
	if i := slices.IndexFunc(rows, greedyBeatsSolver); i >= 0 {
		t.Errorf("%s: greedy play wins %v", name, rows[i])
	}
}

func TestGamesAboveEasyDefeatGreed(t *testing.T) {
	random := seeded()
	for _, level := range levels[1:] {
		expectPlayable(t, string(level), sample(150, func() Row { return NewGame(random, level) }))
	}
}

func TestDailiesGetHarderThroughTheWeek(t *testing.T) {
	random, previous := seeded(), 0.0
	for day := range 7 {
		weekday := (time.Monday + time.Weekday(day)) % 7
		rows := sample(100, func() Row { return NewDaily(random, weekday) })
		expectPlayable(t, weekday.String(), rows)
		var rating float64
		for _, row := range rows {
			if rating += row.Rating() / 100; len(row)%2 == 0 {
				t.Fatalf("%v: %v is even", weekday, row)
			}
		}
		if rating <= previous {
			t.Errorf("%v is rated %.0f, after %.0f", weekday, rating, previous)
		}
		previous = rating
	}
}

type stuckSource struct{}

func (stuckSource) Uint64() uint64 { return 1<<64 - 1 }

func TestDrawingIsBounded(t *testing.T) {
	if row := NewPrediction(rand.New(stuckSource{}), Hard); len(row) != 9 {
		t.Fatalf("drew %v", row)
	}
}

func TestParityShortcutsBoundTheMargin(t *testing.T) {
	random := seeded()
	for range 2000 {
		row := make(Row, 1+2*random.IntN(6))
		for i := range row {
			row[i] = random.Int32N(21) - 10
		}
		if margin := solver.Margin(row); margin > parityLookAhead(row) || parityLookAhead(row) > alternatingSum(row) {
			t.Fatalf("%v: margin %d, look-ahead %d, sum %d", row, margin, parityLookAhead(row), alternatingSum(row))
		}
	}
}

func BenchmarkNewPrediction(b *testing.B) {
	for _, level := range levels {
		b.Run(string(level), func(b *testing.B) {
			random := seeded()
			for b.Loop() {
				NewPrediction(random, level)
			}
		})
	}
}
