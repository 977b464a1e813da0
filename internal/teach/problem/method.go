package problem

import (
	"slices"

	"predictbot/puzzles"
	"predictbot/solver"
)

type position = solver.Position

// A Method is a recursive solution, taken apart. A problem's own has the first three
// fields. A wrong one changes one of those, or sets one of the rest.
type Method struct {
	Moves  func(from position) []position
	Gain   func(sum Sums, from, to position) int64
	Answer func(lead, total int64) Answer

	Key   func(position) position                   // under which the memo keeps a lead
	Base  func(sum Sums, at position) (int64, bool) // a lead that is returned at once
	Worth func(gain, theirs int64, left bool) int64 // of a move, in place of gain - theirs; left is whether it takes from the left
	Best  func(worths []int64) int64                // in place of the largest
}

// Sums returns the sum of a row's numbers from lo up to hi. Any outside the row count as 0.
type Sums func(lo, hi int) int64

func sumsOf(row puzzles.Row) Sums {
	before := make([]int64, len(row)+1)
	for i, n := range row {
		before[i+1] = before[i] + int64(n)
	}
	inRow := func(i int) int { return min(max(i, 0), len(row)) }
	return func(lo, hi int) int64 { return before[inRow(max(hi, lo))] - before[inRow(lo)] }
}

// eitherEnd gives the moves of a game that takes the left end or the right.
func eitherEnd(p position) []position {
	return []position{{Lo: p.Lo + 1, Hi: p.Hi, M: p.M}, {Lo: p.Lo, Hi: p.Hi - 1, M: p.M}}
}

// fromTheFront returns the moves of a game that takes x numbers, from one up to most, and then has another M.
func fromTheFront(most func(m int) int, nextM func(m, x int) int) func(position) []position {
	return func(p position) (next []position) {
		for x := 1; x <= min(most(p.M), p.Hi-p.Lo); x++ {
			next = append(next, position{Lo: p.Lo + x, Hi: p.Hi, M: nextM(p.M, x)})
		}
		return next
	}
}

// whatIsTaken is the gain of a game that scores the numbers that a move removes.
func whatIsTaken(sum Sums, from, to position) int64 { return sum(from.Lo, to.Lo) + sum(to.Hi, from.Hi) }

// A Version is a program: it answers rows, one after another.
type Version func(rows []puzzles.Row) []Answer

// each returns the version that answers every row by itself.
func each(answer func(puzzles.Row) Answer) Version {
	return func(rows []puzzles.Row) []Answer {
		answers := make([]Answer, len(rows))
		for i, row := range rows {
			answers[i] = answer(row)
		}
		return answers
	}
}

// On returns the version's answer to one row.
func (v Version) On(row puzzles.Row) Answer { return v([]puzzles.Row{row})[0] }

// with returns m with a change.
func (m Method) with(change Method) Method {
	if change.Moves == nil {
		change.Moves = m.Moves
	}
	if change.Gain == nil {
		change.Gain = m.Gain
	}
	if change.Answer == nil {
		change.Answer = m.Answer
	}
	return change
}

// But returns the version that is m with a change.
func (m Method) But(change Method) Version {
	return each(func(row puzzles.Row) Answer { return m.with(change).on(row, memo{}).answer(Start(row)) })
}

// withOneMemo is [Method.But] for a version that keeps its memo from one row to the next.
func (m Method) withOneMemo(change Method) Version {
	return func(rows []puzzles.Row) []Answer {
		kept := memo{}
		return each(func(row puzzles.Row) Answer { return m.with(change).on(row, kept).answer(Start(row)) })(rows)
	}
}

// against is [Method.But] for a change to the second player's moves alone. A solution in the
// max/min form can have such a bug, since it has code for each player.
func (m Method) against(change Method) Version {
	return each(func(row puzzles.Row) Answer {
		first, second := m.on(row, memo{}), m.with(change).on(row, memo{})
		first.opponent, second.opponent = second, first
		return first.answer(Start(row))
	})
}

type memo map[position]int64

// A recursion runs a method as a learner's program does, which matters where the memo's
// key is wrong. It is for short rows.
type recursion struct {
	Method
	row      puzzles.Row
	sum      Sums
	leads    memo
	opponent *recursion // itself, if both players follow one method
}

func (m Method) on(row puzzles.Row, leads memo) *recursion {
	r := &recursion{Method: m, row: row, sum: sumsOf(row), leads: leads}
	r.opponent = r
	return r
}

func (r *recursion) answer(from position) Answer { return r.Answer(r.lead(from), r.row.Sum()) }

func (r *recursion) lead(at position) int64 {
	if r.Base != nil {
		if lead, ends := r.Base(r.sum, at); ends {
			return lead
		}
	}
	if at.Lo == at.Hi {
		return 0
	}
	key := at
	if r.Key != nil {
		key = r.Key(at)
	}
	if _, known := r.leads[key]; !known {
		r.leads[key] = r.best(at)
	}
	return r.leads[key]
}

func (r *recursion) best(at position) int64 {
	var worths []int64
	for _, next := range r.Moves(at) {
		gain, theirs := r.Gain(r.sum, at, next), r.opponent.lead(next)
		worth := gain - theirs
		if r.Worth != nil {
			worth = r.Worth(gain, theirs, next.Lo > at.Lo)
		}
		worths = append(worths, worth)
	}
	if r.Best != nil {
		return r.Best(worths)
	}
	return slices.Max(worths)
}

// lastNumber returns the base case that gives a lone number so many times its value.
func lastNumber(times int64) func(Sums, position) (int64, bool) {
	return func(sum Sums, at position) (int64, bool) { return times * sum(at.Lo, at.Hi), at.Hi-at.Lo == 1 }
}

// takeAll returns the base case that takes all that is left, where the moves allow that.
func takeAll(most func(m int) int) func(Sums, position) (int64, bool) {
	return func(sum Sums, at position) (int64, bool) { return sum(at.Lo, at.Hi), at.Hi-at.Lo <= most(at.M) }
}
