package ratings

import (
	"math"
	"math/rand/v2"
	"testing"

	"predictbot/store"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := update(store.Rating{Value: 1500, Deviation: 200, Volatility: 0.06},
		result{opponent: store.Rating{Value: 1400, Deviation: 30}, won: true},
		result{opponent: store.Rating{Value: 1550, Deviation: 100}},
		result{opponent: store.Rating{Value: 1700, Deviation: 300}},
	)
	if math.Round(got.Value*10) != 14641 || math.Round(got.Deviation*10) != 1515 || math.Abs(got.Volatility-0.05999) > 1e-5 {
		t.Fatalf("got %+v", got)
	}
}

func TestLuckMakesAWinProveLessThanALoss(t *testing.T) {
	after := func(won bool) float64 { return update(Unrated(), result{Unrated(), won, 0.5}).Value - 1500 }
	if gain, loss := after(true), after(false); gain <= 0 || math.Abs(loss+3*gain) > 1 {
		t.Fatalf("a win is worth %.0f and a loss %.0f; want 1 to -3", gain, loss)
	}
}

func TestRatingsStayFiniteWhateverHappens(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, wins := range []float64{0, 0.5, 1} {
		r := Unrated()
		for i := range 20_000 {
			r = update(r, result{store.Rating{Value: 500 + 2500*random.Float64(), Deviation: 100}, random.Float64() < wins, float64(i%2) / 2})
		}
		if !(r.Value >= minValue && r.Value < 6000 && r.Deviation > 0 && r.Deviation <= maxDeviation+1e-9 && r.Volatility < 1) {
			t.Errorf("winning %v of the time ends at %+v", wins, r)
		}
	}
}
