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

// fromTheFront gives the moves that take from one number up to most, and set M by nextM.
func fromTheFront(p position, most int, nextM func(taken int) int) (next []position) {
	for taken := 1; taken <= min(most, p.Hi-p.Lo); taken++ {
		next = append(next, position{Lo: p.Lo + taken, Hi: p.Hi, M: nextM(taken)})
	}
	return next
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

// But returns the version that is m with a change.
func (m Method) But(change Method) Version {
	if change.Moves == nil {
		change.Moves = m.Moves
	}
	if change.Gain == nil {
		change.Gain = m.Gain
	}
	if change.Answer == nil {
		change.Answer = m.Answer
	}
	return each(func(row puzzles.Row) Answer { return change.run(row, map[position]int64{}) })
}

// withOneMemo returns the version that keeps its memo from one row to the next.
func (m Method) withOneMemo(key func(position) position, base func(Sums, position) (int64, bool)) Version {
	m.Key, m.Base = key, base
	return func(rows []puzzles.Row) []Answer {
		memo := map[position]int64{}
		return each(func(row puzzles.Row) Answer { return m.run(row, memo) })(rows)
	}
}

// byTurns returns a version in the max/min form, which counts from the first player's side.
// It is right if the second player's gains have the sign -1, and that player picks the least.
func (m Method) byTurns(secondSign int64, secondPicks func(worths []int64) int64) Version {
	type state struct {
		at     position
		second bool // it is the second player's turn
	}
	return each(func(row puzzles.Row) Answer {
		sum, memo := sumsOf(row), map[state]int64{}
		var lead func(s state) int64
		lead = func(s state) int64 {
			if known, ok := memo[s]; ok || s.at.Lo == s.at.Hi {
				return known
			}
			sign, pick := int64(1), slices.Max[[]int64]
			if s.second {
				sign, pick = secondSign, secondPicks
			}
			var worths []int64
			for _, next := range m.Moves(s.at) {
				worths = append(worths, sign*m.Gain(sum, s.at, next)+lead(state{next, !s.second}))
			}
			memo[s] = pick(worths)
			return memo[s]
		}
		return m.Answer(lead(state{at: Start(row)}), row.Sum())
	})
}

// run recurses as a learner's program does, which matters where the memo's key is
// wrong. It is for short rows.
func (m Method) run(row puzzles.Row, memo map[position]int64) Answer {
	r := recursion{Method: m, sum: sumsOf(row), memo: memo}
	return m.Answer(r.lead(Start(row)), row.Sum())
}

type recursion struct {
	Method
	sum  Sums
	memo map[position]int64
}

func (r recursion) lead(at position) int64 {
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
	lead, known := r.memo[key]
	if !known {
		lead = r.best(at)
		r.memo[key] = lead
	}
	return lead
}

func (r recursion) best(at position) int64 {
	var worths []int64
	for _, next := range r.Moves(at) {
		gain, theirs := r.Gain(r.sum, at, next), r.lead(next)
		worth := gain - theirs
		if r.Worth != nil {
			worth = r.Worth(gain, theirs, next.Lo > at.Lo)
		}
		worths = append(worths, worth)
	}
	switch {
	case len(worths) == 0:
		return 0
	case r.Best != nil:
		return r.Best(worths)
	}
	return slices.Max(worths)
}

// LastNumber returns the base case that gives a lone number so many times its value.
func LastNumber(times int64) func(Sums, position) (int64, bool) {
	return func(sum Sums, at position) (int64, bool) { return times * sum(at.Lo, at.Hi), at.Hi-at.Lo == 1 }
}

// takeAll returns the base case that takes all that is left, where the moves allow that.
func takeAll(most func(position) int) func(Sums, position) (int64, bool) {
	return func(sum Sums, at position) (int64, bool) { return sum(at.Lo, at.Hi), at.Hi-at.Lo <= most(at) }
}

// On returns the version's answer to one row.
func (v Version) On(row puzzles.Row) Answer { return v([]puzzles.Row{row})[0] }
