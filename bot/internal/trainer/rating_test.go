package trainer

import (
	"cmp"
	"math"
	"math/rand/v2"
	"testing"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// lookAhead tries both ends for so many moves, and then has both players take the larger end.
func lookAhead(game puzzles.Game, depth int) puzzles.Player {
	if depth == 0 || game.Over() {
		game.Moves += puzzles.Greedy(game.Rest()).Moves
		return game.Leader()
	}
	if mover := game.Turn(); lookAhead(game.Take('L'), depth-1) == mover {
		return mover
	}
	return lookAhead(game.Take('R'), depth-1)
}

func TestRatingsSortPlayersAndSuitThem(t *testing.T) {
	const rounds = 400
	calls := ok(ladderOf(store.ModePredict))
	for seed := range uint64(5) {
		random, previous := rand.New(rand.NewPCG(seed, 2)), 0.0
		for i, player := range []struct {
			name string
			call func(puzzles.Row) puzzles.Player
		}{
			{"guesser", func(puzzles.Row) puzzles.Player { return puzzles.Player(1 + random.IntN(2)) }},
			{"greedy", func(row puzzles.Row) puzzles.Player { return lookAhead(puzzles.Game{Row: row}, 0) }},
			{"look-ahead", func(row puzzles.Row) puzzles.Player { return lookAhead(puzzles.Game{Row: row}, 2) }},
			{"perfect", puzzles.Row.Winner},
		} {
			rating, right, streak := usecase.Unrated(), 0, 0
			for range rounds {
				row := deal.Prediction(random, calls.level(usecase.Shown(rating), streak))
				solved := player.call(row) == row.Winner()
				before := rating.Value
				rating = ratedOnRow(rating, row, solved, calls.luck())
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

func TestLevelsFollowTheRatingAndTheBoardWaitsForIt(t *testing.T) {
	w := newWorld(t)
	var round Round
	for range ProvisionalResults {
		expect(w, "rank while provisional", w.standing(ada, store.BoardRating, "").Rank, 0)
		round = w.call(w.start(ada, store.ModePredict, ""), true)
	}
	expect(w, "rating on the board", w.standing(ada, store.BoardRating, "").Score, int64(round.RatingAfter))
	expect(w, "a harder level", round.Level == puzzles.Hard || round.Level == puzzles.Expert, true)
	expect(w, "level in the other mode", w.start(ada, store.ModePlay, "").Level, puzzles.Medium)

	missed := w.call(w.start(ada, store.ModePredict, ""), false)
	stats := ok(w.Stats(t.Context(), w.as(bob), usecase.Person{ID: ada}))
	expect(w, "weakest theme", stats.Themes[0].Theme, deal.ThemeOf(missed.Game.Row))
	expect(w, "points in the history", len(stats.History[store.ModePredict]), ProvisionalResults+2)
	expect(w, "best answer streak", stats.Member.BestAnswerStreak, ProvisionalResults)
}

func TestANewcomerStartsShortAndRisesFast(t *testing.T) {
	w := newWorld(t)
	for member := range store.ID(3) {
		for _, mode := range ladderModes() {
			level, rounds := puzzles.Medium, 0
			for ; level != puzzles.Expert; rounds++ {
				round := w.start(member+1, mode, "")
				expect(w, "the level that was announced", round.Level, level)
				if mode == store.ModePlay {
					round = w.win(round)
				} else {
					expect(w, "a long opening row", rounds < openingRounds && len(round.Game.Row) > 5, false)
					round = w.call(round, true)
				}
				level = cmp.Or(round.Status.(RatedStatus).NewLevel, level)
			}
			t.Logf("%s: expert after %d rounds", mode, rounds)
			expect(w, "expert within 30 rounds", rounds < 30, true)
		}
	}
}
