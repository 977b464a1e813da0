package deal

import (
	"math/rand/v2"
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

// A fresh start is quicker than a long wait on an unlucky attempt, so each stage
// of one soon gives up.
const (
	stageDraws = 1000
	maxNudges  = 1000 // with one rule left to defeat; with n left, an nth of this
)

// A recipe says what a row must be like.
type recipe struct {
	size

	// What makes its winner easy or hard to predict.
	winner        puzzles.Player
	tie           bool
	maxMargin     int64          // the largest margin allowed; 0 for any
	greedyWinner  puzzles.Player // who wins if both play greedily; nobody for either
	maxGreedyLead int64          // the largest lead allowed in that game; 0 for any
	searchAgrees  bool           // a two-move search predicts the same winner
	// These two shortcuts are always right when player 1 wins, so they score as
	// a coin does only if they predict player 1 on every row.
	sumSaysFirst    bool
	paritySaysFirst bool
	twinned         bool // it has a look-alike that the other player wins, which was as likely to be drawn

	// How it is to be played, by the side that can win.
	greedyLoses bool
	wonByOneOf  []rule
	lostByAll   []rule
}

// draw returns a row that fits r. Every recipe in use is met within a few attempts.
func (r recipe) draw(random *rand.Rand) puzzles.Row {
	attempt := func() puzzles.Row {
		row, ok := r.start(random)
		if !ok || !r.harden(random, row) {
			return nil
		}
		return row
	}
	return Until(attempt, func(row puzzles.Row) bool { return row != nil })
}

// start looks for a row that fits r, in all but lostByAll.
func (r recipe) start(random *rand.Rand) (puzzles.Row, bool) {
	if !r.twinned {
		return r.stage(random, r.fits)
	}
	// Both twins are found, whichever is wanted. Otherwise the estimates that are
	// hard to match would be seen only when player 2 wins.
	first, second := r, r
	first.winner, second.winner = puzzles.First, puzzles.Second
	secondWins, ok := r.stage(random, second.fits)
	if !ok {
		return nil, false
	}
	looksAlike := twinOf(secondWins)
	firstWins, ok := r.stage(random, func(row puzzles.Row) bool { return looksAlike(row) && first.fits(row) })
	if r.winner == puzzles.First {
		return firstWins, ok
	}
	return secondWins, ok
}

// twinOf returns a test of whether a row has nearly the alternating sum and greedy
// lead of model. Its total must also be odd or even as model's is, since a margin
// is odd only if the total is.
func twinOf(model puzzles.Row) func(puzzles.Row) bool {
	sum, lead := alternatingSum(model), search(model, 0)
	near := func(a, b int64) bool { return a == b || abs(a-b) == 2 }
	return func(row puzzles.Row) bool { return near(alternatingSum(row), sum) && near(search(row, 0), lead) }
}

// stage draws rows of r's size until one is wanted, or it gives up.
func (r recipe) stage(random *rand.Rand, wanted func(puzzles.Row) bool) (puzzles.Row, bool) {
	return within(stageDraws, r.rows(random, scatter), wanted)
}

// harden changes row, which fits r, until every rule of lostByAll loses it, and
// reports whether it got there. Such rows are too rare to draw, at worst one in
// hundreds of thousands, so it climbs: it keeps each nudge that lets no more rules win.
func (r recipe) harden(random *rand.Rand, row puzzles.Row) bool {
	if len(r.lostByAll) == 0 {
		return true
	}
	winners := newTrial(row).winners(r.lostByAll, len(r.lostByAll))
	nudged := make(puzzles.Row, len(row))
	for step := 0; winners > 0 && step < maxNudges/winners; step++ {
		copy(nudged, row)
		nudge(random, nudged)
		if slices.Min(nudged) < 1 || slices.Max(nudged) > r.largest || !r.fits(nudged) {
			continue
		}
		count := newTrial(nudged).winners(r.lostByAll, winners)
		if count <= winners {
			winners = count
			copy(row, nudged)
		}
	}
	return winners == 0
}

// nudge changes two numbers of row by up to 8, and keeps its alternating sum.
func nudge(random *rand.Rand, row puzzles.Row) {
	i := random.IntN(len(row))
	j := (i + 1 + random.IntN(len(row)-1)) % len(row)
	change := (1 + random.Int32N(8)) * pick[int32](random, -1, 1)
	row[i] += change
	if i%2 == j%2 {
		row[j] -= change
	} else {
		row[j] += change
	}
}

// fits reports whether row meets r, in all but size, twinned and lostByAll.
func (r recipe) fits(row puzzles.Row) bool { return r.fitsPrediction(row) && r.fitsPlay(row) }

// fitsPrediction tries the cheap conditions first.
func (r recipe) fitsPrediction(row puzzles.Row) bool {
	if r.sumSaysFirst && alternatingSum(row) < 0 || r.paritySaysFirst && parityLookAhead(row) < 0 {
		return false
	}
	margin := solver.Margin(row)
	return puzzles.Winner(margin) == r.winner &&
		(!r.tie || margin == 0) &&
		(r.maxMargin == 0 || abs(margin) <= r.maxMargin) &&
		(r.greedyWinner == 0 || puzzles.Winner(search(row, 0)) == r.greedyWinner) &&
		(r.maxGreedyLead == 0 || abs(search(row, 0)) <= r.maxGreedyLead) &&
		(!r.searchAgrees || puzzles.Winner(search(row, 2)) == r.greedyWinner)
}

func (r recipe) fitsPlay(row puzzles.Row) bool {
	if r.greedyLoses && GreedyWins(row) {
		return false
	}
	return len(r.wonByOneOf) == 0 || slices.ContainsFunc(r.wonByOneOf, newTrial(row).wonBy)
}
