package chart

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"predictbot/internal/say"
	"predictbot/internal/say/saytest"
	"predictbot/puzzles"
	"predictbot/solver"
)

// after returns the first moves of a game.
func after(game puzzles.Game, moves int) puzzles.Game {
	return puzzles.Game{Row: game.Row, Moves: game.Moves[:moves]}
}

func TestBoardsFit(t *testing.T) {
	studio := NewStudio()
	for name, row := range sampleRows() {
		game := puzzles.Perfect(row)
		for stage, moves := range map[string]int{"open": 0, "moved": len(row) / 2, "over": len(row)} {
			you := puzzles.First
			if stage == "over" {
				you = 0
			}
			picture := studio.Board(english, after(game, moves), you)
			check(t, "board-"+name+"-"+stage, picture, nil)
			checkHeight(t, "board-"+name+"-"+stage, picture, 120)
		}
	}
}

func TestABoardOfThirteenIsSmall(t *testing.T) {
	studio := NewStudio()
	game := puzzles.Perfect(puzzles.Row{20, 19, 18, 16, 20, 20, 18, 19, 16, 20, 18, 19, 20})
	for moves := range len(game.Row) + 1 {
		picture := studio.Board(english, after(game, moves), 0)
		if len(picture.PNG) >= 10_000 {
			t.Errorf("after %d moves: %d bytes", moves, len(picture.PNG))
		}
	}
}

func TestAQuestionGivesNothingAway(t *testing.T) {
	picture := NewStudio().Board(english, puzzles.Game{Row: thirteen}, puzzles.Second)
	if picture.Alt != "A row of coins: "+thirteen.String()+"." {
		t.Fatalf("the alt text is %q", picture.Alt)
	}
	p := decode(t, picture)
	if slices.Contains(p.Pix, uint8(p.Palette.Index(blue))) || slices.Contains(p.Pix, uint8(p.Palette.Index(orange))) {
		t.Error("a coin has a player's colour")
	}
}

func TestCoinsFollowTheGame(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 13))
	for range 500 {
		game := puzzles.Game{Row: thirteen[:1+random.IntN(13)]}
		for range random.IntN(len(game.Row) + 1) {
			game = game.Take([]solver.End{solver.Left, solver.Right}[random.IntN(2)])
		}
		coins := coinsOf(game)
		for i, move := range game.Review() {
			want := coin{number: int64(move.Number), look: taken, taker: move.Player}
			if game.Over() {
				want.look, want.pick = collected, i+1
			} else if len(game.Moves)-i <= 2 {
				want.look, want.pick = justTaken, i+1
			}
			if coins[move.Index] != want {
				t.Fatalf("%v: move %d is shown as %+v", game, i+1, coins[move.Index])
			}
		}
		live := slices.DeleteFunc(coins, func(c coin) bool { return c.taker != 0 })
		for i, c := range live {
			if c.number != int64(game.Remaining()[i]) || (c.look == bright) != (i == 0 || i == len(live)-1) {
				t.Fatalf("%v: the table is shown as %+v", game, live)
			}
		}
	}
}

func TestBoardsDrawnTogetherAreTheSameAsAlone(t *testing.T) {
	game := puzzles.Perfect(thirteen)
	alone, shared := NewStudio(), NewStudio()
	shared.sprites.Resize(10) // so that sprites come and go
	var group sync.WaitGroup
	for moves := range len(thirteen) + 1 {
		want := alone.Board(english, after(game, moves), puzzles.First)
		group.Go(func() {
			for range 2 {
				shared.boards.Purge()
				got := shared.Board(english, after(game, moves), puzzles.First)
				if !bytes.Equal(got.PNG, want.PNG) {
					t.Errorf("after %d moves the boards differ", moves)
				}
			}
		})
	}
	group.Wait()
}

func TestAKeptBoardIsServedOnlyForTheSameView(t *testing.T) {
	studio := NewStudio()
	row := puzzles.Row{9, 1, 16}
	views := []struct {
		language say.Language
		game     puzzles.Game
		you      puzzles.Player
	}{
		{english, puzzles.Game{Row: row, Moves: "L"}, puzzles.First},
		{english, puzzles.Game{Row: row, Moves: "L"}, puzzles.Second},
		{english, puzzles.Game{Row: row, Moves: "R"}, puzzles.First},
		{english, puzzles.Game{Row: puzzles.Row{9, 11, 6}, Moves: "L"}, puzzles.First},
		{saytest.Real(t).For("pt"), puzzles.Game{Row: row, Moves: "L"}, puzzles.First},
	}
	different := map[string]bool{}
	for _, view := range views {
		first := studio.Board(view.language, view.game, view.you)
		second := studio.Board(view.language, view.game, view.you)
		if &first.PNG[0] != &second.PNG[0] {
			t.Errorf("%v was drawn twice", view.game)
		}
		different[string(first.PNG)] = true
	}
	if len(different) != len(views) {
		t.Errorf("%d views gave %d boards", len(views), len(different))
	}
}

func TestBoardInWords(t *testing.T) {
	row := puzzles.Row{9, 8, 1, 5, 233, 7}
	for _, c := range []struct {
		moves     string
		you       puzzles.Player
		text, alt string
	}{
		{"", 0, " 9   8   1   5   233   7\n ^                     ^", "A row of coins: [9, 8, 1, 5, 233, 7]."},
		{
			"LLR", puzzles.Second, "(9) [8]  1   5   233  (7)\n    2nd  ^       ^^^  3rd\n( ) Bot   [ ] You   ^ can be taken",
			"Coins left: [1, 5, 233]. The bot took 9, 7. You took 8.",
		},
		{
			"LLLRRL", 0, "(9) [8] (1) [5] (233) [7]\n1st 2nd 3rd 6th 5th   4th\n( ) Player 1   [ ] Player 2",
			"Every coin is taken. Player 1 took 9, 1, 233. Player 2 took 8, 7, 5.",
		},
	} {
		game := puzzles.Game{Row: row, Moves: c.moves}
		text, alt := BoardText(english, game, c.you), boardAlt(english, game, c.you)
		if text != c.text || alt != c.alt {
			t.Errorf("after %q:\n%s\n%s", c.moves, text, alt)
		}
	}
}

func BenchmarkBoard(b *testing.B) {
	studio := NewStudio()
	for _, c := range []struct{ numbers, moves int }{{5, 0}, {5, 5}, {13, 0}, {13, 6}, {13, 13}} {
		game := after(puzzles.Perfect(thirteen[:c.numbers]), c.moves)
		b.Run(fmt.Sprintf("%d numbers, %d taken", c.numbers, c.moves), func(b *testing.B) {
			b.ReportAllocs()
			var size int
			for b.Loop() {
				studio.boards.Purge()
				picture := studio.Board(english, game, puzzles.First)
				size = len(picture.PNG)
			}
			b.ReportMetric(float64(size), "bytes")
		})
	}
}

// The worst case: 30 long numbers, none of which has been drawn before.
func BenchmarkBoardOfNewCoins(b *testing.B) {
	studio := NewStudio()
	random := rand.New(rand.NewPCG(13, 13))
	row := make(puzzles.Row, puzzles.MaxLength)
	for b.Loop() {
		for i := range row {
			row[i] = -random.Int32()
		}
		studio.Board(english, puzzles.Game{Row: row}, 0)
	}
}
