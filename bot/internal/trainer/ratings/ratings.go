// Package ratings says how a result changes a stored rating.
package ratings

import (
	"math"

	"predictbot/bot/internal/trainer/glicko"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// ProvisionalResults is how many rated results make a rating established. It is
// a count and not a deviation, which never narrows for someone who is always right.
const ProvisionalResults = 20

// puzzleDeviation allows for a row's rating being an estimate.
const puzzleDeviation = 100

// Provisional reports whether a rating has too few results to be trusted.
func Provisional(results int) bool { return results < ProvisionalResults }

func stored(r glicko.Rating, results int) store.Rating {
	return store.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility, Results: results}
}

// Strength returns a stored rating as the formula takes it.
func Strength(r store.Rating) glicko.Rating {
	return glicko.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}
}

// After returns r after a result. A change that is cut down to maxChange narrows the deviation
// only in proportion, so that a newcomer's rating still has the room to find its level.
func After(r store.Rating, result glicko.Result) store.Rating {
	next := Strength(r).Update(result)
	share := maxChange / math.Abs(next.Value-r.Value)
	if share < 1 {
		next.Value = r.Value + math.Copysign(maxChange, next.Value-r.Value)
		next.Deviation = r.Deviation + share*(next.Deviation-r.Deviation)
	}
	return stored(next, r.Results+1)
}

// AfterRow returns r after an attempt at a row, which a guess solves with the chance luck.
func AfterRow(r store.Rating, row puzzles.Row, solved bool, luck float64) store.Rating {
	return After(r, glicko.Result{Opponent: glicko.Rating{Value: deal.Rating(row), Deviation: puzzleDeviation}, Won: solved, Luck: luck})
}

// maxChange is the most that one result moves a rating.
const maxChange = 100

// Unrated returns the rating of someone with no results.
func Unrated() store.Rating {
	initial := glicko.Initial()
	return store.Rating{Value: initial.Value, Deviation: initial.Deviation, Volatility: initial.Volatility}
}

// Shown returns a rating as members see it.
func Shown(r store.Rating) int { return int(math.Round(r.Value)) }
