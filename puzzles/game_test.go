package puzzles

import (
	"math/rand/v2"
	"testing"

	"predictbot/solver"
)

func TestReviewGradesMoves(t *testing.T) {
	game := Game{Row: Row{1, 5, 233, 7}, Moves: "RRRL"}
	if move := game.Review()[0]; move.Grade != Blunder || move.Number != 7 || move.Cost != 444 || move.Margin != -222 {
		t.Errorf("taking the 7: %+v", move)
	}
	game.Moves = "LRLL"
	if move := game.Review()[2]; move.Grade != Blunder || move.Index != 1 {
		t.Errorf("leaving the 233: %+v", move)
	}
	game = Game{Row: Row{5, 1, 4}, Moves: "R"}
	if move := game.Review()[0]; move.Grade != Inaccuracy || move.Cost != 2 {
		t.Errorf("settling for a tie: %+v", move)
	}
}

func TestGamesAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(48, 6))
	for range 1000 {
		row := make(Row, 1+random.IntN(12))
		for i := range row {
			row[i] = random.Int32N(19) - 9
		}
		perfect := Perfect(row)
		if got := perfect.Total(First) - perfect.Total(Second); got != solver.Margin(row) || perfect.Leader() != row.Winner() {
			t.Fatalf("%+v ends at %d", perfect, got)
		}
		for _, move := range perfect.Review() {
			if move.Grade != Best {
				t.Fatalf("%+v has the move %+v", perfect, move)
			}
		}
		game := Game{Row: row}
		for !game.Over() {
			game = game.Take([]solver.End{solver.Left, solver.Right}[random.IntN(2)])
		}
		if last := game.Review()[len(row)-1]; last.Margin != game.Total(First)-game.Total(Second) {
			t.Fatalf("%+v is reviewed as ending at %d", game, last.Margin)
		}
	}
}

func TestVisited(t *testing.T) {
	game := Game{Row: Row{1, 2, 3, 4, 5}, Moves: "LR"}
	for text, want := range map[string]bool{
		"1 2 3 4 5": true, "5 4 3 2 1": true, "2 3 4 5": true, "4 3 2": true,
		"1 2 3 4": false, "2 3": false, "1 2 3 4 5 6": false,
	} {
		if row, _ := ParseRow(text); game.Visited(row) != want {
			t.Errorf("%v: want %v", row, want)
		}
	}
}
