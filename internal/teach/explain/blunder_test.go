package explain

import (
	"math/rand/v2"
	"strings"
	"testing"

	"predictbot/puzzles"
	"predictbot/solver"
)

// endingHolds checks what is said of taking one end of a row, from some totals so far.
// It returns how far ahead that player finishes.
func endingHolds(text string, at []int64, own, opponent int64) (ahead int64, holds bool) {
	side := endsIn(text)[0]
	row, n := facing(at, side), figures(text)
	totals := n[len(n)-2:]
	ahead = own - opponent + takeLeft(row)
	return ahead, n[0] == row[0] && totals[0]-totals[1] == ahead && sum(totals) == own+opponent+sum(row) &&
		reasonHolds(text, n[1:len(n)-2], facing(row[1:], side), row, own-opponent)
}

// reasonHolds checks the figures n that are given for taking row[0], which leaves rest as it lies on the table.
func reasonHolds(text string, n, rest, row []int64, aheadBefore int64) bool {
	switch {
	case strings.Contains(text, "uncovers"):
		return len(row) > 2 && are(n, row[1]) && row[1] > row[0] && takeLeft(row[1:]) == minimax(rest)
	case strings.Contains(text, "covered"):
		return len(row) > 3 && are(n, row[len(row)-2])
	case strings.Contains(text, "That leaves"):
		return are(n, rest...)
	case strings.Contains(text, "alternate"):
		return are(n, int64(len(rest))) && len(rest)%2 == 0 && abs(alternatingSum(rest)) > aheadBefore+row[0]
	}
	reply := facing(rest, endsIn(text)[1])
	return are(n, reply[0]) && takeLeft(reply) == minimax(rest)
}

func TestEveryBlunderIsExplainedTruly(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	var all strings.Builder
	eachRow(func(row puzzles.Row, _ []int64) {
		game := playAtRandom(random, row)
		var totals [2]int64
		for i, move := range game.Review() {
			own, opponent := totals[i%2], totals[1-i%2]
			totals[i%2] += int64(move.Number)
			if move.Grade != puzzles.Blunder {
				continue
			}
			text, at := Blunder(english, game, i, false).Text, figures(move.From.String())
			all.WriteString(text)
			line := strings.Split(text, "\n")
			spans, said := quoted(line[0])
			if !are(spans[0], at...) || i > 0 && !are(said, own, opponent) || endsIn(line[1])[0] != move.End.String() {
				t.Fatalf("%v, move %d: %s", game, i+1, text)
			}
			for _, told := range line[1:] {
				ahead, holds := endingHolds(told, at, own, opponent)
				wins := ahead > 0 || ahead == 0 && move.Player == puzzles.First
				if !holds || wins != strings.Contains(told, "wins.**") || (ahead == 0) != strings.Contains(told, "A tie") {
					t.Fatalf("%v, move %d: %s", game, i+1, told)
				}
			}
		}
	})
	for _, words := range []string{"uncovers", "alternate", "Then", "covered", "That leaves", "A tie"} {
		if !strings.Contains(all.String(), words) {
			t.Errorf("%q was never checked", words)
		}
	}
}

func TestABlunderAgainstTheBot(t *testing.T) {
	game := puzzles.Game{Row: puzzles.Row{9, 8, 1, 5, 233, 7}, Moves: "LL"}.Take(solver.Right)
	want := Section{"Move 3 gave up the win", "The row was `[1, 5, 233, 7]`. You had 9 and the bot had 8.\n" +
		"**Taking the 7 on the right loses.** It uncovers the 233, and the bot takes that. You finish with 21 and the bot with 242.\n" +
		"**Taking the 1 on the left wins.** It keeps the 233 covered. You finish with 243 and the bot with 20."}
	got := Blunder(english, game, 2, true)
	if got != want {
		t.Error(got)
	}
}
