package deal

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"predictbot/puzzles"
	"predictbot/solver"
)

var week = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(48, 6)) }

func sample(n int, draw func() puzzles.Row) []puzzles.Row {
	rows := make([]puzzles.Row, n)
	for i := range rows {
		rows[i] = draw()
	}
	return rows
}

// The tests share their samples, since hard rows take a while to draw.
var (
	predictions = sync.OnceValue(func() map[puzzles.Level][]puzzles.Row { return sampleEach(1000, levels, Prediction) })
	games       = sync.OnceValue(func() map[puzzles.Level][]puzzles.Row { return sampleEach(300, levels, Game) })
	dailies     = sync.OnceValue(func() map[time.Weekday][]puzzles.Row { return sampleEach(200, week, Daily) })
)

func sampleEach[K comparable](n int, kinds []K, draw func(*rand.Rand, K) puzzles.Row) map[K][]puzzles.Row {
	rows := make(map[K][]puzzles.Row)
	for _, kind := range kinds {
		random := seeded()
		rows[kind] = sample(n, func() puzzles.Row { return draw(random, kind) })
	}
	return rows
}

func meanRating(rows []puzzles.Row) float64 {
	var total float64
	for _, row := range rows {
		total += Rating(row)
	}
	return total / float64(len(rows))
}

func percent(rows []puzzles.Row, holds func(puzzles.Row) bool) int {
	return 100 * len(slices.DeleteFunc(slices.Clone(rows), func(r puzzles.Row) bool { return !holds(r) })) / len(rows)
}

func TestShortcutsScoreAsACoinDoes(t *testing.T) {
	shortcuts := []struct {
		name      string
		from      puzzles.Level
		low, high int
		margin    func(puzzles.Row) int64
	}{
		{"always player 1", puzzles.Easy, 45, 55, func(puzzles.Row) int64 { return 0 }},
		{"even length", puzzles.Hard, 40, 60, func(r puzzles.Row) int64 { return -int64(len(r) % 2) }},
		{"short row", puzzles.Hard, 40, 60, func(r puzzles.Row) int64 { return 8 - int64(len(r)) }},
		{"greedy play", puzzles.Hard, 40, 60, func(r puzzles.Row) int64 { return search(r, 0) }},
		{"alternating sum", puzzles.Hard, 40, 60, alternatingSum},
		{"parity look-ahead", puzzles.Expert, 40, 60, parityLookAhead},
		{"one-move search", puzzles.Expert, 40, 60, func(r puzzles.Row) int64 { return search(r, 1) }},
		{"two-move search", puzzles.Expert, 40, 60, func(r puzzles.Row) int64 { return search(r, 2) }},
	}
	for i, level := range levels {
		rows := predictions()[level]
		for _, s := range shortcuts {
			right := percent(rows, func(r puzzles.Row) bool { return puzzles.Winner(s.margin(r)) == r.Winner() })
			t.Logf("%-6s %-17s %d%%", level, s.name, right)
			if i >= slices.Index(levels, s.from) && (right < s.low || right > s.high) {
				t.Errorf("%s: %s is right %d%% of the time, want %d to %d", level, s.name, right, s.low, s.high)
			}
		}
	}
}

// bestThreshold returns the most rows, in percent, that "player 1 wins if the
// figure is at least so much", or its opposite, predicts correctly.
func bestThreshold(rows []puzzles.Row, figure func(puzzles.Row) int64) int {
	gains := make(map[int64]int) // right predictions gained by raising the threshold past each figure
	right := 0
	for _, row := range rows {
		if row.Winner() == puzzles.First {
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
	if testing.Short() {
		t.Skip("it draws thousands of rows")
	}
	figures := []struct {
		name  string
		value func(puzzles.Row) int64
	}{
		{"the alternating sum", alternatingSum},
		{"greedy play's lead", func(r puzzles.Row) int64 { return search(r, 0) }},
		{"an odd total", func(r puzzles.Row) int64 { return alternatingSum(r) & 1 }},
	}
	for _, level := range levels {
		for _, figure := range figures {
			right := bestThreshold(predictions()[level], figure.value)
			t.Logf("%-6s %-19s %d%%", level, figure.name, right)
			if (level == puzzles.Hard || level == puzzles.Expert) && right > 62 {
				t.Errorf("%s: a threshold on %s is right %d%% of the time", level, figure.name, right)
			}
		}
	}
	// Dailies are predicted too, and so are the rows of duels.
	predicted := slices.Concat(games()[puzzles.Hard], games()[puzzles.Expert], dailies()[time.Friday], dailies()[time.Saturday], dailies()[time.Sunday])
	for _, figure := range figures {
		right := bestThreshold(predicted, figure.value)
		t.Logf("%-6s %-19s %d%%", "games", figure.name, right)
		if right > 62 {
			t.Errorf("games: a threshold on %s is right %d%% of the time", figure.name, right)
		}
	}
}

func TestLevelsHaveTheirSizesAndRatings(t *testing.T) {
	lengths := map[puzzles.Level][2]int{puzzles.Easy: {3, 6}, puzzles.Medium: {5, 8}, puzzles.Hard: {7, 9}, puzzles.Expert: {9, 13}}
	for _, level := range levels {
		for _, row := range predictions()[level] {
			if want := lengths[level]; len(row) < want[0] || len(row) > want[1] || slices.Min(row) < 1 || slices.Max(row) > 20 {
				t.Fatalf("%s: drew %v", level, row)
			}
		}
		if rating := meanRating(predictions()[level]); puzzles.LevelFor(rating) != level {
			t.Errorf("%s rows are rated %.0f on average, which is %s", level, rating, puzzles.LevelFor(rating))
		}
	}
}

func TestEasyTeachesTiesAndEvenRows(t *testing.T) {
	rows := predictions()[puzzles.Easy]
	for _, theme := range []puzzles.Theme{puzzles.Tie, puzzles.EvenLength} {
		if share := percent(rows, func(r puzzles.Row) bool { return ThemeOf(r) == theme }); share < 10 {
			t.Errorf("%d%% of easy rows teach %q", share, theme)
		}
	}
}

func greedyBeatsSolver(row puzzles.Row) bool {
	game := puzzles.Game{Row: row}
	for !game.Over() {
		if game.Turn() == row.Winner() {
			game = game.Take(game.Remaining().LargerEnd())
		} else {
			game = game.Take(game.Best())
		}
	}
	return game.Leader() == row.Winner()
}

// expectPlayable checks the sizes of games, and that they are varied and fair to both seats.
func expectPlayable(t *testing.T, name string, rows []puzzles.Row, lengths ...int) {
	t.Helper()
	if first := percent(rows, func(r puzzles.Row) bool { return r.Winner() == puzzles.First }); first < 40 || first > 60 {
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

func expectGreedToLose(t *testing.T, name string, rows []puzzles.Row) {
	t.Helper()
	for _, row := range rows {
		if greedyBeatsSolver(row) || GreedyWins(row) {
			t.Errorf("%s: greedy play wins %v", name, row)
		}
	}
}

func TestGamesSuitTheirLevels(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws hundreds of hard rows")
	}
	lengths := map[puzzles.Level][]int{puzzles.Easy: {3, 4, 5, 6}, puzzles.Medium: {7, 8}, puzzles.Hard: {9}, puzzles.Expert: {11, 13}}
	for level, rows := range games() {
		expectPlayable(t, string(level), rows, lengths[level]...)
		if level != puzzles.Easy {
			expectGreedToLose(t, string(level), rows)
		}
		if rating := meanRating(rows); puzzles.LevelFor(rating) != level {
			t.Errorf("%s games are rated %.0f on average, which is %s", level, rating, puzzles.LevelFor(rating))
		}
	}
}

func TestDailiesGetHarderThroughTheWeek(t *testing.T) {
	if testing.Short() {
		t.Skip("it draws hundreds of hard rows")
	}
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
	if row := Game(rand.New(stuckSource{}), puzzles.Expert); len(row) < 11 || GreedyWins(row) {
		t.Fatalf("drew %v", row)
	}
}

func TestParityShortcutsBoundTheMargin(t *testing.T) {
	random := seeded()
	for range 2000 {
		row := make(puzzles.Row, 1+2*random.IntN(6))
		for i := range row {
			row[i] = random.Int32N(21) - 10
		}
		if margin := solver.Margin(row); margin > parityLookAhead(row) || parityLookAhead(row) > alternatingSum(row) {
			t.Fatalf("%v: margin %d, look-ahead %d, sum %d", row, margin, parityLookAhead(row), alternatingSum(row))
		}
	}
}

func benchmarkEach[K comparable](b *testing.B, kinds []K, draw func(*rand.Rand, K) puzzles.Row) {
	for _, kind := range kinds {
		b.Run(fmt.Sprint(kind), func(b *testing.B) {
			random := seeded()
			for b.Loop() {
				draw(random, kind)
			}
		})
	}
}

func BenchmarkNewPrediction(b *testing.B) { benchmarkEach(b, levels, Prediction) }
func BenchmarkNewGame(b *testing.B)       { benchmarkEach(b, levels, Game) }
func BenchmarkNewDaily(b *testing.B)      { benchmarkEach(b, week, Daily) }

func TestThemes(t *testing.T) {
	for text, want := range map[string]puzzles.Theme{
		"1 5 233 7": puzzles.EvenLength, "1 3 2": puzzles.Tie, "9 2 4": puzzles.Valley, "1 5 2": puzzles.PoisonedNeighbour,
		"2 1 1 9 1": puzzles.Parity, "0 0 7 6 5 6 1": puzzles.GreedyTrap, "4 5 3": puzzles.Peaks,
	} {
		if row, _ := puzzles.ParseRow(text); ThemeOf(row) != want {
			t.Errorf("%v: got %q, want %q", row, ThemeOf(row), want)
		}
	}
}
