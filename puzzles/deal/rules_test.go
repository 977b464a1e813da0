package deal

import (
	"slices"
	"testing"

	"predictbot/puzzles"
	"predictbot/solver"
)

// beatsSolver plays the winning side of t's row by a rule, always breaking ties the
// same way. On the last three numbers it takes the larger end, as anyone would.
func beatsSolver(t trial, play rule, tie solver.End) bool {
	first, last := 0, len(t.row)-1
	side := puzzles.Winner(t.table.Margin(first, last))
	var totals [puzzles.Second + 1]int64
	for mover := puzzles.First; first <= last; mover = mover.Other() {
		end := t.table.Best(first, last)
		if mover == side && last-first >= 3 {
			end = choose(t.row[first:last+1], play, tie)
		}
		if end == solver.Left {
			totals[mover] += int64(t.row[first])
			first++
		} else {
			totals[mover] += int64(t.row[last])
			last--
		}
	}
	return puzzles.Winner(totals[puzzles.First]-totals[puzzles.Second]) == side
}

func choose(row puzzles.Row, play rule, tie solver.End) solver.End {
	left, right := play(row)
	switch {
	case left > right:
		return solver.Left
	case left < right:
		return solver.Right
	default:
		return tie
	}
}

// bestShare returns the most games, in percent, that any one of rules wins, with
// either way of breaking ties.
func bestShare(rows []puzzles.Row, rules ...rule) int {
	var trials []trial
	for _, row := range rows {
		trials = append(trials, newTrial(row))
	}
	best := 0
	for _, play := range rules {
		for _, tie := range []solver.End{solver.Left, solver.Right} {
			wins := 0
			for _, t := range trials {
				if beatsSolver(t, play, tie) {
					wins++
				}
			}
			best = max(best, wins)
		}
	}
	return 100 * best / len(rows)
}

// fineWeighings has every three weights from -4 to 4, few of which the generator tries.
func fineWeighings() []rule {
	var rules []rule
	for i := range int64(9 * 9 * 9) {
		rules = append(rules, weighing(i%9-4, i/9%9-4, i/81-4))
	}
	return rules
}

// expectGreed looks three picks ahead, expecting the larger end in reply. The
// generator does not try it.
func expectGreed(row puzzles.Row) (left, right int64) {
	return lookAhead(row, func(rest puzzles.Row) int64 {
		reply, after := rest.Take(rest.LargerEnd())
		return int64(reply) - leadAfter(after, 1)
	})
}

func TestRulesOfThumbWinOnlyEasierGames(t *testing.T) {
	families := []struct {
		name  string
		rules []rule
		basic bool // hard games must defeat it too
	}{
		{"the larger end", []rule{weighing(1, 0, 0)}, true},
		{"end less neighbour", []rule{weighing(1, -1, 0)}, true},
		{"parity", []rule{playParity}, true},
		{"best sum of two", weighings(0), true},
		{"best weighing of three", fineWeighings(), false},
		{"one move ahead", []rule{uncoverLeast, counting(2), searching(1)}, false},
		{"two moves ahead", []rule{counting(3), counting(4), searching(2), expectGreed, foreseeParity}, false},
	}
	check := func(name string, rows []puzzles.Row, level puzzles.Level) {
		for _, family := range families {
			won := bestShare(rows, family.rules...)
			t.Logf("%-9s %-22s %d%%", name, family.name, won)
			if level == puzzles.Expert && won > 20 || level == puzzles.Hard && family.basic && won > 40 {
				t.Errorf("%s: %s wins %d%%", name, family.name, won)
			}
		}
		if level == puzzles.Easy || level == puzzles.Medium {
			expectAGoodRuleToWin(t, name, rows)
		}
	}
	for _, level := range levels {
		check(string(level), games()[level], level)
	}
	for i, level := range []puzzles.Level{puzzles.Medium, puzzles.Medium, puzzles.Medium, puzzles.Hard, puzzles.Expert, puzzles.Expert, puzzles.Expert} {
		check(week[i].String(), dailies()[week[i]], level)
	}
}

func expectAGoodRuleToWin(t *testing.T, name string, rows []puzzles.Row) {
	t.Helper()
	if won := bestShare(rows, goodRules()...); won < 75 {
		t.Errorf("%s: the better of the good rules wins only %d%%", name, won)
	}
	for _, row := range rows {
		if !slices.ContainsFunc(goodRules(), newTrial(row).wonBy) {
			t.Errorf("%s: no good rule wins %v", name, row)
		}
	}
}

func TestTrialsAgreeWithPlay(t *testing.T) {
	random := seeded()
	for i := range 1000 {
		// Small numbers make ties common. With huge ones there are none, and so no doubt.
		largest := []int32{6, 1 << 30}[i%2]
		row := make(puzzles.Row, 1+random.IntN(13))
		for j := range row {
			row[j] = random.Int32N(largest)
		}
		trial := newTrial(row)
		for r, play := range weighings(-1, 0, 1) {
			played := beatsSolver(trial, play, solver.Left) || beatsSolver(trial, play, solver.Right)
			won := trial.wonBy(play)
			if played && !won || won && !played && largest > 6 {
				t.Fatalf("%v: rule %d wins its trial: %t, and in play: %t", row, r, won, played)
			}
		}
	}
}

func TestRulesScoreTheEnds(t *testing.T) {
	row := puzzles.Row{3, 9, 1, 2, 5}
	for name, test := range map[string]struct {
		play        rule
		left, right int64
	}{
		"weighing":    {weighing(1, -1, 2), 3 - 9 + 2*1, 5 - 2 + 2*1},
		"parity":      {playParity, 3 - (9 + 2 - 1 - 5), 5 - (9 + 2 - 3 - 1)},
		"two picks":   {counting(2), 3 - 9, 5 - 3},
		"three picks": {counting(3), 3 - 9 + 5, 5 - 2 + 3},
		"uncover":     {uncoverLeast, -9, -3},
		"search":      {searching(1), 3 - (9 - 5 + 2 - 1), 5 - (3 - 9 + 2 - 1)},
	} {
		left, right := test.play(row)
		if left != test.left || right != test.right {
			t.Errorf("%s: got %d and %d, want %d and %d", name, left, right, test.left, test.right)
		}
	}
}
