package puzzles

import (
	"math/rand/v2"
	"time"

	"predictbot/solver"
)

// Plain random rows make a poor quiz: player 1 wins every even row, and greedy
// play calls nearly all the rest. So the generator first tosses coins for what
// the row must be like (who wins, which shortcuts fail), and then draws rows
// until one is.

// maxDraws bounds the search. The rarest recipe is met about once in a thousand
// draws, so only a broken source of randomness gets this far.
const maxDraws = 100_000

// A recipe says what a row must be like.
type recipe struct {
	length       int
	largest      int32 // numbers run from 1 to this
	winner       Player
	tie          bool
	widest       int64 // the largest margin allowed; 0 for any
	greedyMisses *bool // whether greedy play gives the wrong verdict; nil for either
	searchMisses bool  // a two-move search gives the wrong verdict
	// These two shortcuts are always right when player 1 wins, so they score as
	// a coin does only if they back player 1 on every row.
	sumBacksFirst    bool
	parityBacksFirst bool
	greedyLoses      bool // the winning side loses by always taking the larger end
}

// NewPrediction draws a row to call. Player 1 wins half the rows of each level.
// From hard up, length, greedy play and the alternating sum do no better or
// worse than a coin, and on expert neither does looking a move or two ahead.
func NewPrediction(random *rand.Rand, level Level) Row {
	return recipeFor(random, level).draw(random)
}

// NewGame draws a row to play out. It is like [NewPrediction]'s, and above easy
// the winning side loses if it always takes the larger end.
func NewGame(random *rand.Rand, level Level) Row {
	r := recipeFor(random, level)
	if level != Easy {
		// Five numbers are too few for every kind of row to defeat greed.
		r.length, r.greedyLoses = max(r.length, 7), true
	}
	return r.draw(random)
}

// NewDaily draws a row to call and then play out: odd in length, lost by greedy
// play, and harder from Monday to Sunday.
func NewDaily(random *rand.Rand, weekday time.Weekday) Row {
	day := [...]struct {
		level   Level
		length  int
		largest int32
	}{
		time.Monday:    {Medium, 7, 9},
		time.Tuesday:   {Hard, 7, 15},
		time.Wednesday: {Medium, 9, 15},
		time.Thursday:  {Hard, 9, 20},
		time.Friday:    {Expert, 9, 20},
		time.Saturday:  {Expert, 11, 20},
		time.Sunday:    {Expert, 13, 20},
	}[weekday]
	r := recipeFor(random, day.level)
	r.length, r.largest, r.greedyLoses = day.length, day.largest, true
	return r.draw(random)
}

func recipeFor(random *rand.Rand, level Level) recipe {
	pick := func(lengths ...int) int { return lengths[random.IntN(len(lengths))] }
	oneIn := func(n int) bool { return random.IntN(n) == 0 }
	r := recipe{winner: First + Player(random.IntN(2))}
	switch level {
	case Easy:
		r.length, r.largest = pick(3, 5, 5), 12
		if r.winner == First {
			r.length = pick(3, 4, 5, 5, 5, 6)
			r.tie = r.length%2 == 1 && oneIn(2)
		}
	case Medium:
		r.length, r.largest, r.greedyMisses = pick(5, 7, 7), 15, new(oneIn(3))
		if r.winner == First && oneIn(8) {
			r.length, r.greedyMisses = pick(6, 8), nil
		}
	case Hard:
		r.length, r.largest, r.widest = pick(7, 9), 20, 8
		r.greedyMisses, r.sumBacksFirst = new(oneIn(2)), true
	default:
		r.length, r.largest, r.widest = pick(9, 11, 13), 20, 6
		r.searchMisses = oneIn(2)
		r.greedyMisses, r.parityBacksFirst = new(r.searchMisses), true
	}
	return r
}

// draw returns a row that fits r or, after maxDraws, the last one drawn.
func (r recipe) draw(random *rand.Rand) Row {
	row := make(Row, r.length)
	for range maxDraws {
		for i := range row {
			row[i] = 1 + random.Int32N(r.largest)
		}
		if r.fits(row) {
			break
		}
	}
	return row
}

// fits tries the cheap conditions first.
func (r recipe) fits(row Row) bool {
	if r.sumBacksFirst && alternatingSum(row) < 0 || r.parityBacksFirst && parityLookAhead(row) < 0 {
		return false
	}
	margin := solver.Margin(row)
	misses := func(depth int) bool { return Winner(search(row, depth)) != r.winner }
	return Winner(margin) == r.winner &&
		(!r.tie || margin == 0) &&
		(r.widest == 0 || abs(margin) <= r.widest) &&
		(r.greedyMisses == nil || *r.greedyMisses == misses(0)) &&
		(!r.searchMisses || misses(2)) &&
		(!r.greedyLoses || !row.GreedyWins())
}
