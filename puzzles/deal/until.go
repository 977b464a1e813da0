package deal

import "math/rand/v2"

// maxDraws bounds a search. The rarest kind of row takes tens of thousands of draws,
// so only a condition that can't be met gets this far.
const maxDraws = 1_000_000

// Until draws until the result fits, and is how every row is searched for. It panics if
// nothing does: that is a bug, and costs one reply where going on would hold a core.
func Until[T any](draw func() T, fits func(T) bool) T {
	found, ok := within(maxDraws, draw, fits)
	if !ok {
		panic("deal: no draw meets the condition")
	}
	return found
}

// within is [Until] for one stage of a search, which may give up.
func within[T any](draws int, draw func() T, fits func(T) bool) (found T, ok bool) {
	for range draws {
		found = draw()
		if fits(found) {
			return found, true
		}
	}
	return found, false
}

// fork seeds a generator for one search, which takes thousands of numbers. It is
// quick even if random takes a lock, and the search ends even if random is stuck.
func fork(random *rand.Rand) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
}
