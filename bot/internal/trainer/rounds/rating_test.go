package rounds

import (
	"math"
	"math/rand/v2"
	"testing"

	"predictbot/bot/internal/trainer/ratings"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// lookAhead tries both ends for so many moves, and then has both players take the larger end.
func lookAhead(game puzzles.Game, depth int) puzzles.Player {
	if depth == 0 || game.Over() {
		game.Moves += puzzles.Greedy(game.Remaining()).Moves
		return game.Leader()
	}
	if mover := game.Turn(); lookAhead(game.Take('L'), depth-1) == mover {
		return mover
	}
	return lookAhead(game.Take('R'), depth-1)
}

func TestRatingsSortPlayersAndSuitThem(t *testing.T) {
	if testing.Short() {
		t.Skip("it simulates thousands of rounds")
	}
	const rounds = 400
	for seed := range uint64(5) {
		random, previous := rand.New(rand.NewPCG(seed, 2)), 0.0
		for i, player := range []struct {
			name    string
			predict func(puzzles.Row) puzzles.Player
		}{
			{"guesser", func(puzzles.Row) puzzles.Player { return puzzles.Player(1 + random.IntN(2)) }},
			{"greedy", func(row puzzles.Row) puzzles.Player { return lookAhead(puzzles.Game{Row: row}, 0) }},
			{"look-ahead", func(row puzzles.Row) puzzles.Player { return lookAhead(puzzles.Game{Row: row}, 2) }},
			{"perfect", puzzles.Row.Winner},
		} {
			rating, right, streak := ratings.Unrated(), 0, 0
			for range rounds {
				row := deal.Prediction(random, levelFor(store.ModePredict, ratings.Shown(rating), streak))
				solved := player.predict(row) == row.Winner()
				before := rating.Value
				rating = ratings.AfterRow(rating, row, solved, luckIn(store.ModePredict))
				if math.Abs(rating.Value-before) > 100.001 {
					t.Fatalf("one result moved a rating from %.0f to %.0f", before, rating.Value)
				}
				streak++
				if !solved {
					streak = 0
				} else {
					right++
				}
			}
			accuracy, level := 100*right/rounds, puzzles.LevelFor(rating.Value)
			t.Logf("seed %d: %-10s %4.0f, %3d%% right", seed, player.name, rating.Value, accuracy)
			if rating.Value < previous+100 || i == 0 && level != puzzles.Easy || (i == 1 || i == 2) && (accuracy < 60 || accuracy > 85) {
				t.Errorf("seed %d: the %s player ends at %.0f, after %.0f, with %d%% right", seed, player.name, rating.Value, previous, accuracy)
			}
			previous = rating.Value
		}
	}
}
