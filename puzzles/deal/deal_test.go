package deal

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"predictbot/puzzles"
	"predictbot/solver"
)

var levels = puzzles.Levels()

// smallRows draws n rows, and checks that their numbers are from 1 to 20.
func smallRows(t *testing.T, n int, draw func() puzzles.Row) []puzzles.Row {
	t.Helper()
	rows := make([]puzzles.Row, n)
	for i := range rows {
		rows[i] = draw()
		if slices.Min(rows[i]) < 1 || slices.Max(rows[i]) > 20 {
			t.Fatalf("drew %v", rows[i])
		}
	}
	return rows
}

func expectBothVerdicts(t *testing.T, rows []puzzles.Row) {
	t.Helper()
	first := 0
	for _, row := range rows {
		if row.Winner() == puzzles.First {
			first++
		}
	}
	// A fair coin strays this far, four standard deviations, once in 16,000 samples.
	excess := 2*first - len(rows)
	if excess*excess > 16*len(rows) {
		t.Errorf("player 1 wins %d of %d rows such as %v", first, len(rows), rows[0])
	}
}

func expectBothVerdictsAtEachLength(t *testing.T, rows []puzzles.Row) {
	t.Helper()
	byLength := make(map[int][]puzzles.Row)
	for _, row := range rows {
		byLength[len(row)] = append(byLength[len(row)], row)
	}
	for _, alike := range byLength {
		expectBothVerdicts(t, alike)
	}
}

func countDifferent(rows []puzzles.Row) int {
	seen := make(map[string]bool)
	for _, row := range rows {
		seen[row.String()] = true
	}
	return len(seen)
}

func TestOpeningsAreShortCloseAndVaried(t *testing.T) {
	random := seeded()
	rows := smallRows(t, 5000, func() puzzles.Row { return Opening(random) })
	for _, row := range rows {
		margin := solver.Margin(row)
		if len(row) > 5 || margin < -4 || margin > 4 || ThemeOf(row) == puzzles.Valley {
			t.Fatalf("drew %v, with a margin of %d", row, margin)
		}
	}
	expectBothVerdicts(t, rows)
	expectBothVerdictsAtEachLength(t, rows)
	if different := countDifferent(rows); different < 3500 {
		t.Errorf("only %d different rows", different)
	}
}

func TestRushClimbsFromThreeNumbersToExpert(t *testing.T) {
	random := seeded()
	shortest := 0 // at the step before
	for answered := range 22 {
		var lengths []int
		rows := smallRows(t, 150, func() puzzles.Row {
			row := Rush(random, answered)
			lengths = append(lengths, len(row))
			return row
		})
		expectBothVerdictsAtEachLength(t, rows)
		if slices.Min(lengths) < shortest || answered == 0 && slices.Max(lengths) != 3 {
			t.Errorf("after %d answers the rows have %d to %d numbers", answered, slices.Min(lengths), slices.Max(lengths))
		}
		shortest = slices.Min(lengths)

		isExpert := slices.Equal(Rush(seeded(), answered), Prediction(seeded(), puzzles.Expert))
		if isExpert != (answered >= 19) {
			t.Errorf("after %d answers, expert is %v", answered, isExpert)
		}
	}
}

func TestThemesKeepTheirIndexes(t *testing.T) {
	want := []puzzles.Theme{"even length", "tie", "valley", "poisoned neighbour", "parity", "greedy trap", "peaks"}
	if !slices.Equal(puzzles.Themes(), want) {
		t.Errorf("got %q", puzzles.Themes())
	}
}

func TestThemesAndTheirWinnersAreComplete(t *testing.T) {
	random := seeded()
	for range 20_000 {
		row := make(puzzles.Row, 1+random.IntN(13))
		scatter(random, row, 12)
		if !slices.Contains(puzzles.Themes(), ThemeOf(row)) || !canWin(row.Winner(), ThemeOf(row)) {
			t.Fatalf("%v wins %v, whose theme is %s", row.Winner(), row, ThemeOf(row))
		}
	}
}

func forEachThemeAndLevel(t *testing.T, test func(*testing.T, puzzles.Theme, puzzles.Level)) {
	for _, theme := range puzzles.Themes() {
		for _, level := range levels {
			t.Run(fmt.Sprint(theme, "/", level), func(t *testing.T) { test(t, theme, level) })
		}
	}
}

func expectSizesAndVariety(t *testing.T, rows []puzzles.Row, level puzzles.Level) {
	t.Helper()
	want := map[puzzles.Level][2]int{puzzles.Easy: {4, 7}, puzzles.Medium: {6, 8}, puzzles.Hard: {8, 10}, puzzles.Expert: {10, 13}}[level]
	for _, row := range rows {
		if len(row) < want[0] || len(row) > want[1] {
			t.Fatalf("drew %v", row)
		}
	}
	if different := countDifferent(rows); different < len(rows)*9/10 {
		t.Errorf("only %d different rows in %d", different, len(rows))
	}
}

func TestThemedPredictionsKeepTheVerdictOpen(t *testing.T) {
	forEachThemeAndLevel(t, func(t *testing.T, theme puzzles.Theme, level puzzles.Level) {
		random := seeded()
		rows := smallRows(t, 300, func() puzzles.Row { return ThemedPrediction(random, theme, level) })
		expectSizesAndVariety(t, rows, level)
		expectBothVerdicts(t, rows)
		if theme != puzzles.EvenLength {
			expectBothVerdictsAtEachLength(t, rows)
		}
		for _, row := range rows {
			onTheme := ThemeOf(row) == theme
			if onTheme != canWin(row.Winner(), theme) || !onTheme && !looksLike(row, theme) {
				t.Fatalf("%v wins %v, whose theme is %s", row.Winner(), row, ThemeOf(row))
			}
		}
	})
}

// looksLike reports whether row narrowly misses theme.
func looksLike(row puzzles.Row, theme puzzles.Theme) bool {
	switch theme {
	case puzzles.EvenLength:
		return ThemeOf(row[1:]) == theme
	case puzzles.Tie:
		return solver.Margin(row) == -2
	case puzzles.Valley:
		for i := range row {
			if isValley(slices.Delete(slices.Clone(row), i, i+1)) {
				return true
			}
		}
		return false
	default:
		return solver.Margin(row) <= 4
	}
}

func isValley(row puzzles.Row) bool {
	bottom := slices.Index(row, slices.Min(row))
	falling := slices.Clone(row[:bottom])
	slices.Reverse(falling)
	return slices.IsSorted(falling) && slices.IsSorted(row[bottom:])
}

// blunders counts the moves of the perfect game that would be graded as blunders
// if they took the other end.
func blunders(row puzzles.Row) int {
	moves, count := puzzles.Perfect(row).Moves, 0
	for i := range len(moves) {
		other := solver.Left
		if solver.End(moves[i]) == solver.Left {
			other = solver.Right
		}
		game := puzzles.Game{Row: row, Moves: moves[:i]}.Take(other)
		if game.Review()[i].Grade == puzzles.Blunder {
			count++
		}
	}
	return count
}

func TestThemedGamesHaveRealChoices(t *testing.T) {
	forEachThemeAndLevel(t, func(t *testing.T, theme puzzles.Theme, level puzzles.Level) {
		random := seeded()
		rows := smallRows(t, 80, func() puzzles.Row { return ThemedGame(random, theme, level) })
		expectSizesAndVariety(t, rows, level)
		if canWin(puzzles.First, theme) && canWin(puzzles.Second, theme) {
			expectBothVerdicts(t, rows)
		}
		choices := 1 + slices.Index(levels, level)
		if theme == puzzles.Valley {
			choices = 1
		}
		for _, row := range rows {
			if ThemeOf(row) != theme || blunders(row) < choices || choices > 1 && GreedyWins(row) {
				t.Fatalf("%v is on %s, with %d real choices", row, ThemeOf(row), blunders(row))
			}
		}
	})
}

func benchmarkThemes(b *testing.B, draw func(*rand.Rand, puzzles.Theme, puzzles.Level) puzzles.Row) {
	for _, theme := range puzzles.Themes() {
		for _, level := range levels {
			b.Run(fmt.Sprint(theme, "/", level), func(b *testing.B) {
				random := seeded()
				for b.Loop() {
					draw(random, theme, level)
				}
			})
		}
	}
}

func BenchmarkThemedPrediction(b *testing.B) { benchmarkThemes(b, ThemedPrediction) }
func BenchmarkThemedGame(b *testing.B)       { benchmarkThemes(b, ThemedGame) }

func TestASearchIsBounded(t *testing.T) {
	draws := 0
	defer func() {
		if recover() == nil || draws != maxDraws {
			t.Errorf("want a panic after %d draws, and made %d", maxDraws, draws)
		}
	}()
	Until(func() int { draws++; return draws }, func(int) bool { return false })
}
