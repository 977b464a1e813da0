package trainer

import (
	"predictbot/bot/internal/trainer/glicko"
	"predictbot/puzzles"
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

func strength(r store.Rating) glicko.Rating {
	return glicko.Rating{Value: r.Value, Deviation: r.Deviation, Volatility: r.Volatility}
}

func rated(r store.Rating, result glicko.Result) store.Rating {
	return stored(strength(r).Update(result), r.Results+1)
}

// ratedOnRow returns r after an attempt at a row, which a guess solves with the chance luck.
func ratedOnRow(r store.Rating, row puzzles.Row, solved bool, luck float64) store.Rating {
	return rated(r, glicko.Result{Opponent: glicko.Rating{Value: row.Rating(), Deviation: puzzleDeviation}, Won: solved, Luck: luck})
}
