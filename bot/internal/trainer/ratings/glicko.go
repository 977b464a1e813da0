package ratings

import (
	"math"

	"predictbot/store"
)

// This is Mark Glickman's Glicko-2 rating system, extended for questions that can be answered
// rightly by guessing. A rating is a strength, the uncertainty in it, and how erratic it is.

const (
	scale        = 173.7178 // rating points in one unit of the internal scale
	tau          = 0.5      // limits how fast volatility changes
	maxDeviation = 350
	minValue     = 100
	// Left alone, volatility can run away for a member whose results are pure luck.
	maxVolatility = 0.1
)

// A result is one game against an opponent or a puzzle.
type result struct {
	opponent store.Rating
	won      bool
	// luck is the chance of winning with no skill at all: 0.5 for a question
	// with two answers. With 0, the update is plain Glicko-2.
	luck float64
}

// update returns r after a rating period with one result or more.
//
// A win scores the probability that skill and not luck brought it. It then
// proves less than a loss does, and a guesser sinks until the puzzles are far
// above them.
func update(r store.Rating, results ...result) store.Rating {
	phi := r.Deviation / scale
	var information, surprise float64
	for _, game := range results {
		g := 1 / math.Sqrt(1+3*square(game.opponent.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Value-game.opponent.Value)/scale))
		score := 0.0
		if game.won {
			score = expected / (expected + (1-expected)*game.luck)
		}
		information += square(g) * expected * (1 - expected)
		surprise += g * (score - expected)
	}
	variance := 1 / max(information, 1e-9)
	volatility := min(nextVolatility(r.Volatility, phi, variance, variance*surprise), maxVolatility)
	phi = min(1/math.Sqrt(1/(square(phi)+square(volatility))+1/variance), maxDeviation/scale)
	value := max(r.Value+scale*square(phi)*surprise, minValue)
	return store.Rating{Value: value, Deviation: scale * phi, Volatility: volatility, Results: r.Results + len(results)}
}

// nextVolatility is step 5 of Glickman's paper, with its names.
func nextVolatility(sigma, phi, v, delta float64) float64 {
	const tolerance = 1e-6
	start := math.Log(square(sigma))
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(square(delta)-square(phi)-v-ex)/(2*square(square(phi)+v+ex)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	excess := square(delta) - square(phi) - v
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa, fb := f(a), f(b)
	for steps := 0; math.Abs(b-a) > tolerance && steps < 100; steps++ {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
