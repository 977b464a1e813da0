package puzzles

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"predictbot/solver"
)

var levels = []Level{Easy, Medium, Hard, Expert}

var week = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(48, 6)) }

func sample(n int, draw func() Row) []Row {
	rows := make([]Row, n)
	for i := range rows {
		rows[i] = draw()
	}
	return rows
}

// The tests share their samples, since hard rows take a while to draw.
var (
	predictions = sync.OnceValue(func() map[Level][]Row { return sampleEach(1000, levels, NewPrediction) })
	games       = sync.OnceValue(func() map[Level][]Row { return sampleEach(300, levels, NewGame) })
	dailies     = sync.OnceValue(func() map[time.Weekday][]Row { return sampleEach(200, week, NewDaily) })
)

func sampleEach[K comparable](n int, kinds []K, draw func(*rand.Rand, K) Row) map[K][]Row {
	rows := make(map[K][]Row)
	for _, kind := range kinds {
		random := seeded()
		rows[kind] = sample(n, func() Row { return draw(random, kind) })
	}
	return rows
}

func meanRating(rows []Row) float64 {
	var total float64
	for _, row := range rows {
		total += row.Rating()
	}
	return total / float64(len(rows))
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
		{"one-move search", Expert, 40, 60, func(r Row) int64 { return search(r, 1) }},
		{"two-move search", Expert, 40, 60, func(r Row) int64 { return search(r, 2) }},
	}
	for i, level := range levels {
		rows := predictions()[level]
		for _, s := range shortcuts {
			right := percent(rows, func(r Row) bool { return Winner(s.margin(r)) == r.Winner() })
			t.Logf("%-6s %-17s %d%%", level, s.name, right)
			if i >= slices.Index(levels, s.from) && (right < s.low || right > s.high) {
				t.Errorf("%s: %s is right %d%% of the time, want %d to %d", level, s.name, right, s.low, s.high)
			}
		}
	}
}

// bestThreshold returns the most rows, in percent, that "player 1 wins if the
// figure is at least so much", or its opposite, calls rightly.
func bestThreshold(rows []Row, figure func(Row) int64) int {
	gains := make(map[int64]int) // right calls gained by raising the threshold past each figure
	right := 0
	for _, row := range rows {
		if row.Winner() == First {
			right++
			gains[figure(row)]--
		} else {
			gains[figure(row)]++
		}
	}
	best := 0
	for _, value := range slices.Sorted(maps.Keys(gains)) {
		right += gains[value]
		best = max(best, right, len(rows)-right)
	}
	return 100 * best / len(rows)
}

func TestThresholdsOnShortcutsDoLittleBetter(t *testing.T) {
	figures := []struct {
		name  string
		value func(Row) int64
	}{
		{"the alternating sum", alternatingSum},
		{"greedy play's lead", func(r Row) int64 { return search(r, 0) }},
		{"an odd total", func(r Row) int64 { return alternatingSum(r) & 1 }},
	}
	for _, level := range levels {
		for _, figure := range figures {
			right := bestThreshold(predictions()[level], figure.value)
			t.Logf("%-6s %-19s %d%%", level, figure.name, right)
			if (level == Hard || level == Expert) && right > 62 {
				t.Errorf("%s: a threshold on %s is right %d%% of the time", level, figure.name, right)
			}
		}
	}
	// Dailies are called too, and so are the rows of duels.
	called := slices.Concat(games()[Hard], games()[Expert], dailies()[time.Friday], dailies()[time.Saturday], dailies()[time.Sunday])
	for _, figure := range figures {
		right := bestThreshold(called, figure.value)
		t.Logf("%-6s %-19s %d%%", "games", figure.name, right)
		if right > 62 {
			t.Errorf("games: a threshold on %s is right %d%% of the time", figure.name, right)
		}
	}
}

func TestLevelsHaveTheirSizesAndRatings(t *testing.T) {
	lengths := map[Level][2]int{Easy: {3, 6}, Medium: {5, 8}, Hard: {7, 9}, Expert: {9, 13}}
	for _, level := range levels {
		for _, row := range predictions()[level] {
			if want := lengths[level]; len(row) < want[0] || len(row) > want[1] || slices.Min(row) < 1 || slices.Max(row) > 20 {
				t.Fatalf("%s: drew %v", level, row)
			}
		}
		if rating := meanRating(predictions()[level]); LevelFor(rating) != level {
			t.Errorf("%s rows are rated %.0f on average, which is %s", level, rating, LevelFor(rating))
		}
	}
}

func TestEasyTeachesTiesAndEvenRows(t *testing.T) {
	rows := predictions()[Easy]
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

// expectPlayable checks the sizes of games, and that they are varied and fair to both seats.
func expectPlayable(t *testing.T, name string, rows []Row, lengths ...int) {
	t.Helper()
	if first := percent(rows, func(r Row) bool { return r.Winner() == First }); first < 40 || first > 60 {
		t.Errorf("%s: player 1 wins %d%%", name, first)
	}
	different := make(map[string]bool)
	for _, row := range rows {
		different[row.String()] = true
		if !slices.Contains(lengths, len(row)) || slices.Min(row) < 1 || slices.Max(row) > 20 {
			t.Fatalf("%s: drew %v", name, row)
		}
	}
	if len(different) < len(rows)*9/10 {
		t.Errorf("%s: only %d different rows in %d", name, len(different), len(rows))
	}
}

func expectGreedToLose(t *testing.T, name string, rows []Row) {
	t.Helper()
	for _, row := range rows {
		if greedyBeatsSolver(row) || row.GreedyWins() {
			t.Errorf("%s: greedy play wins %v", name, row)
		}
	}
}

func TestGamesSuitTheirLevels(t *testing.T) {
	lengths := map[Level][]int{Easy: {3, 4, 5, 6}, Medium: {7, 8}, Hard: {9}, Expert: {11, 13}}
	for level, rows := range games() {
		expectPlayable(t, string(level), rows, lengths[level]...)
		if level != Easy {
			expectGreedToLose(t, string(level), rows)
		}
		if rating := meanRating(rows); LevelFor(rating) != level {
			t.Errorf("%s games are rated %.0f on average, which is %s", level, rating, LevelFor(rating))
		}
	}
}

func TestDailiesGetHarderThroughTheWeek(t *testing.T) {
	lengths := [][]int{{7}, {7}, {9}, {9}, {11}, {11, 13}, {13}}
	var previous float64
	for i, weekday := range week {
		rows := dailies()[weekday]
		expectPlayable(t, weekday.String(), rows, lengths[i]...)
		expectGreedToLose(t, weekday.String(), rows)
		rating := meanRating(rows)
		if rating <= previous {
			t.Errorf("%v is rated %.0f, after %.0f", weekday, rating, previous)
		}
		previous = rating
	}
}

type stuckSource struct{}

func (stuckSource) Uint64() uint64 { return 1<<64 - 1 }

func TestAStuckSourceStillGivesARow(t *testing.T) {
	if row := NewGame(rand.New(stuckSource{}), Expert); len(row) < 11 || row.GreedyWins() {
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

func benchmarkEach[K comparable](b *testing.B, kinds []K, draw func(*rand.Rand, K) Row) {
	for _, kind := range kinds {
		b.Run(fmt.Sprint(kind), func(b *testing.B) {
			random := seeded()
			for b.Loop() {
				draw(random, kind)
			}
		})
	}
}

func BenchmarkNewPrediction(b *testing.B) { benchmarkEach(b, levels, NewPrediction) }
func BenchmarkNewGame(b *testing.B)       { benchmarkEach(b, levels, NewGame) }
func BenchmarkNewDaily(b *testing.B)      { benchmarkEach(b, week, NewDaily) }
