package problem

import (
	"cmp"
	"iter"
	"slices"

	"predictbot/puzzles"
)

// Size orders rows: shorter ones first, and then those whose numbers are nearer to 0.
func Size(a, b puzzles.Row) int {
	return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(magnitude(a), magnitude(b)))
}

func magnitude(row puzzles.Row) (total int64) {
	for _, n := range row {
		total += max(int64(n), -int64(n))
	}
	return total
}

// SmallRows yields, in order of [Size], the rows of up to 10 numbers that are within
// the limits, and at most 6 above the least that the limits allow in all.
func (l Limits) SmallRows() iter.Seq[puzzles.Row] {
	const longest, mostSpare = 10, 6
	return func(yield func(puzzles.Row) bool) {
		for length := l.Shortest; length <= longest; length++ {
			for spare := range int32(mostSpare + 1) {
				if !l.share(make(puzzles.Row, 0, length), spare, yield) {
					return
				}
			}
		}
	}
}

// share yields every way to fill start to its capacity that uses up just so much.
func (l Limits) share(start puzzles.Row, spare int32, yield func(puzzles.Row) bool) bool {
	if len(start) == cap(start) {
		return spare > 0 || yield(slices.Clone(start))
	}
	for used := range spare + 1 {
		n := max(l.Low, 0) + used
		if !l.share(append(start, n), spare-used, yield) {
			return false
		}
		if n > 0 && -n >= l.Low && !l.share(append(start, -n), spare-used, yield) {
			return false
		}
	}
	return true
}

// A Failure is a row on which a version is wrong.
type Failure struct {
	Row       puzzles.Row
	Want, Got Answer
}

// SmallestFailure runs a version on the small rows until it is wrong. The Failure is
// zero if it never is.
func (p *Problem) SmallestFailure(v Version) Failure {
	for row := range p.Limits.SmallRows() {
		want, got := p.Answer(row), v.On(row)
		if got != want {
			return Failure{Row: row, Want: want, Got: got}
		}
	}
	return Failure{}
}
