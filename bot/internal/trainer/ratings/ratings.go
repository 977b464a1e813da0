// Package ratings says how a result changes a stored rating.
package ratings

import (
	"math"

	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

const (
	// ProvisionalResults is how many rated results make a rating established. It is
	// a count and not a deviation, which never narrows for someone who is always right.
	ProvisionalResults = 20
	// puzzleDeviation allows for a row's rating being an estimate.
	puzzleDeviation = 100
	// maxChange is the most that one result moves a rating.
	maxChange = 100
)

// Unrated returns the rating of someone with no results.
func Unrated() store.Rating {
	return store.Rating{Value: 1500, Deviation: maxDeviation, Volatility: 0.06}
}

// Provisional reports whether a rating has too few results to be trusted.
func Provisional(results int) bool { return results < ProvisionalResults }

// Shown returns a rating as members see it.
func Shown(r store.Rating) int { return int(math.Round(r.Value)) }

// AfterRow returns r after an attempt at a row, which a guess solves with the chance luck.
func AfterRow(r store.Rating, row puzzles.Row, solved bool, luck float64) store.Rating {
	return after(r, result{opponent: store.Rating{Value: deal.Rating(row), Deviation: puzzleDeviation}, won: solved, luck: luck})
}

// AfterDuel returns r after a game against another member.
func AfterDuel(r, opponent store.Rating, won bool) store.Rating {
	return after(r, result{opponent: opponent, won: won})
}

// after returns r after a result. A change that is cut down to maxChange narrows the deviation
// only in proportion, so that a newcomer's rating still has the room to find its level.
func after(r store.Rating, game result) store.Rating {
	next := update(r, game)
	share := maxChange / math.Abs(next.Value-r.Value)
	if share < 1 {
		next.Value = r.Value + math.Copysign(maxChange, next.Value-r.Value)
		next.Deviation = r.Deviation + share*(next.Deviation-r.Deviation)
	}
	return next
}
