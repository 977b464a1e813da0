package explain

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"predictbot/puzzles"
	"predictbot/solver"
)

// judgementHolds checks what is said of one end of a blunder's position.
func judgementHolds(line string, at []int64, mine, theirs int64, slip puzzles.Move) bool {
	verdict, reason, _ := strings.Cut(line, ".** ")
	reason, working, _ := strings.Cut(reason, " The rest is worth ")
	ends := endsIn(line)
	row := facing(at, ends[0])
	lead, rest := mine-theirs+takeLeft(row), minimax(row[1:])

	outcome := fmt.Sprintf("%d wins by %d", row[0], lead)
	if lead < 0 {
		outcome = fmt.Sprintf("%d loses by %d", row[0], -lead)
	} else if lead == 0 {
		outcome = map[puzzles.Player]string{puzzles.First: "is a win", puzzles.Second: "is a loss"}[slip.Player]
	}
	wins := lead > 0 || lead == 0 && slip.Player == puzzles.First
	gainer := slip.Player.Other()
	if rest < 0 {
		gainer = slip.Player
	}
	return strings.HasSuffix(verdict, outcome) && wins == (ends[0] != slip.End.String()) &&
		strings.HasPrefix(working, fmt.Sprintf("%d to %v", abs(rest), gainer)) && final(figures(working)) == lead &&
		reasonHolds(reason, facing(row[1:], ends[0]), row, mine-theirs)
}

// reasonHolds checks what is said of taking row[0], which leaves rest as it lies on the table.
func reasonHolds(reason string, rest, row []int64, leadBefore int64) bool {
	n := figures(reason)
	switch {
	case strings.Contains(reason, "uncovers"):
		return len(row) > 2 && are(n, row[1]) && row[1] > row[0] && takeLeft(row[1:]) == minimax(rest)
	case strings.Contains(reason, "covered"):
		return len(row) > 3 && are(n, row[len(row)-2])
	case strings.Contains(reason, "leaves only"):
		return are(n, rest...)
	case strings.Contains(reason, "even count") && (len(rest)%2 == 1 || abs(alternatingSum(rest)) <= leadBefore+row[0]):
		return false
	}
	// It names a line of best moves.
	for i, end := range endsIn(reason) {
		turned := facing(rest, end)
		if turned[0] != n[i] || takeLeft(turned) != minimax(rest) {
			return false
		}
		rest = facing(turned[1:], end)
	}
	return len(n) > 0
}

func TestEveryBlunderIsExplainedTruly(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	var all strings.Builder
	eachRow(func(row puzzles.Row, _ []int64) {
		game := playAtRandom(random, row)
		var totals [2]int64
		for i, move := range game.Review() {
			mine, theirs := totals[i%2], totals[1-i%2]
			totals[i%2] += int64(move.Number)
			if move.Grade != puzzles.Blunder {
				continue
			}
			text, at := Blunder(english, game, i, false).Text, figures(move.From.String())
			all.WriteString(text)
			line := strings.Split(text, "\n")
			_, said := quoted(line[0])
			if !strings.HasPrefix(text, fmt.Sprintf("At `%v`, %v had", move.From, move.Player)) || i > 0 && !are(said, mine, theirs) ||
				!judgementHolds(line[1]+line[2], at, mine, theirs, move) || !judgementHolds(line[3]+line[4], at, mine, theirs, move) {
				t.Fatalf("%v, move %d: %s", game, i+1, text)
			}
		}
	})
	for _, words := range []string{"uncovers", "even count", "It lets", "covered", "leaves only", "and then", "is a win", "is a loss"} {
		if !strings.Contains(all.String(), words) {
			t.Errorf("%q was never checked", words)
		}
	}
}

func TestABlunderAgainstTheSolver(t *testing.T) {
	game := puzzles.Game{Row: puzzles.Row{9, 8, 1, 5, 233, 7}, Moves: "LL"}.Take(solver.Right)
	want := Section{"The blunder: move 3", "At `[1, 5, 233, 7]`, you had 9 and the solver had 8.\n" +
		"**The right 7 loses by 221.** It uncovers the 233, and the solver's best answer is to take it. " +
		"The rest is worth 229 to the solver:\n`9 - 8 + 7 - 229 = -221`\n" +
		"**The left 1 wins by 223.** It keeps the 233 covered. The rest is worth 221 to you:\n`9 - 8 + 1 + 221 = 223`"}
	got := Blunder(english, game, 2, true)
	if got != want {
		t.Error(got)
	}
}
