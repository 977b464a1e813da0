package deal

import (
	"math/rand/v2"
	"time"

	"predictbot/puzzles"
)

// Plain random rows make a poor quiz: player 1 wins every even row, greedy play
// predicts nearly all the rest, and a rule of thumb wins most games. So the
// generator first tosses coins for what the row must be like (who wins, which
// shortcuts fail), and then searches for a row that is.

// Prediction draws a row to predict. Player 1 wins half the rows of each level.
// From hard up, length, greedy play and the alternating sum do no better or
// worse than a coin, and no threshold on that sum or on greedy play's lead does
// much better. On expert, neither does looking a move or two ahead.
func Prediction(random *rand.Rand, level puzzles.Level) puzzles.Row {
	random = fork(random)
	return recipeFor(random, level).draw(random)
}

// Game draws a row to play out. It is like [Prediction]'s, and above easy
// the winning side loses if it always takes the larger end.
//
// Easy and medium games are won by a good rule of thumb: by taking the end that
// most exceeds its neighbour, or by playing for parity. Hard games defeat both,
// and every other sum or difference of an end and its neighbour. Expert games
// also defeat looking one or two moves ahead, and no weighing of three numbers
// from an end wins more than one in five.
func Game(random *rand.Rand, level puzzles.Level) puzzles.Row {
	random = fork(random)
	r := recipeFor(random, level)
	// Harder games are longer, since a short one has too few turns for every rule to go wrong.
	switch level {
	case puzzles.Easy:
		r.wonByOneOf = goodRules()
	case puzzles.Medium:
		r.length = max(r.length, 7)
		r.makeLearnersGame()
	case puzzles.Hard:
		r.length = 9
		r.makeHardGame()
	default:
		r.length = pick(random, 11, 13)
		r.makeExpertGame()
	}
	return r.draw(random)
}

// Daily draws a row to predict and then play out: odd in length, lost by greedy
// play, and harder from Monday to Sunday. A good rule of thumb wins it until
// Wednesday. Thursday's is a hard game and the rest are expert, as in [Game].
func Daily(random *rand.Rand, weekday time.Weekday) puzzles.Row {
	random = fork(random)
	day := [...]struct {
		level   puzzles.Level
		length  int
		largest int32
		game    func(*recipe)
	}{
		time.Monday:    {puzzles.Medium, 7, 9, (*recipe).makeLearnersGame},
		time.Tuesday:   {puzzles.Hard, 7, 15, (*recipe).makeLearnersGame},
		time.Wednesday: {puzzles.Medium, 9, 15, (*recipe).makeLearnersGame},
		time.Thursday:  {puzzles.Hard, 9, 20, (*recipe).makeHardGame},
		time.Friday:    {puzzles.Expert, 11, 20, (*recipe).makeExpertGame},
		time.Saturday:  {puzzles.Expert, pick(random, 11, 13), 20, (*recipe).makeExpertGame},
		time.Sunday:    {puzzles.Expert, 13, 20, (*recipe).makeExpertGame},
	}[weekday]
	r := recipeFor(random, day.level)
	r.length, r.largest = day.length, day.largest
	day.game(&r)
	return r.draw(random)
}

func (r *recipe) makeLearnersGame() { r.greedyLoses, r.wonByOneOf = true, goodRules() }

func (r *recipe) makeHardGame() { r.lostByAll = simpleRules() }

func (r *recipe) makeExpertGame() {
	r.lostByAll = allRules()
	r.maxMargin = 2 // so that nearly any slip loses
	// Rows that greedy play rightly gives to player 2 take several times as long
	// to harden. Predicting player 1 on every row, it still scores as a coin does.
	r.greedyWinner = puzzles.First
	// Hardened rows with a wider lead are mostly player 2's, which would give them away.
	r.maxGreedyLead = 9
}

// recipeFor tosses the coins for a row to predict.
func recipeFor(random *rand.Rand, level puzzles.Level) recipe {
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	r := recipe{winner: randomPlayer(random)}
	switch level {
	case puzzles.Easy:
		r.length, r.largest = pick(random, 3, 5, 5), 12
		if r.winner == puzzles.First {
			r.length = pick(random, 3, 4, 5, 5, 5, 6)
			r.tie = r.length%2 == 1 && oneIn(2)
		}
	case puzzles.Medium:
		r.length, r.largest, r.greedyWinner = pick(random, 5, 7, 7), 15, r.winner
		if oneIn(3) {
			r.greedyWinner = r.winner.Other()
		}
		if r.winner == puzzles.First && oneIn(8) {
			r.length, r.greedyWinner = pick(random, 6, 8), 0
		}
	case puzzles.Hard:
		r.length, r.largest, r.maxMargin = pick(random, 7, 9), 20, 8
		r.greedyWinner, r.sumSaysFirst, r.twinned = randomPlayer(random), true, true
	default:
		r.length, r.largest, r.maxMargin = pick(random, 9, 11, 13), 20, 6
		r.greedyWinner, r.paritySaysFirst, r.twinned = randomPlayer(random), true, true
		r.searchAgrees = true
	}
	return r
}

// Puzzle draws a game for a server's list, whose own [Rating] is in its level. A coin fixes
// the verdict first, so that passing over other rows favours neither player.
func Puzzle(random *rand.Rand, level puzzles.Level, isNew func(puzzles.Row) bool) puzzles.Row {
	winner := randomPlayer(random)
	return Until(func() puzzles.Row { return Game(random, level) }, func(row puzzles.Row) bool {
		return row.Winner() == winner && puzzles.LevelFor(Rating(row)) == level && isNew(row)
	})
}
