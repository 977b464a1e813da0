// Package puzzles holds the rows and games of Predict the Winner: their levels,
// themes and dates, and how to read one that was typed. It is pure, and its errors
// are written for the person who typed the input.
package puzzles

import (
	"slices"
	"strconv"

	"predictbot/internal/phrase"
	"predictbot/solver"
)

// MaxLength is the most numbers that a row to play has.
const MaxLength = 30

const minLength = 2

// A Player is one of the two sides of a game. The zero Player is nobody.
type Player int

// The two players. First moves first and wins ties.
const (
	First  Player = 1
	Second Player = 2
)

// String returns "Player 1" or "Player 2".
func (p Player) String() string { return "Player " + strconv.Itoa(int(p)) }

// Phrase returns "Player 1" or "Player 2".
func (p Player) Phrase() phrase.Phrase { return phrase.New("Player %d", int(p)) }

// Other returns p's opponent.
func (p Player) Other() Player { return First + Second - p }

// Winner returns who wins when player 1's total exceeds player 2's by margin.
func Winner(margin int64) Player {
	if margin >= 0 {
		return First
	}
	return Second
}

// A Row is the numbers of a game, from left to right.
type Row []int32

// String returns the row in copyable form: [1, 5, 233, 7].
func (r Row) String() string { return "[" + r.join(", ") + "]" }

// Abridged is [Row.String] for a row of up to longest numbers, which must be 16 or
// more. Of a longer row it gives only the ends: [1, 2, …, 99, 100], with eight numbers each.
func (r Row) Abridged(longest int) string {
	const ends = 8
	if len(r) <= longest {
		return r.String()
	}
	return "[" + r[:ends].join(", ") + ", …, " + r[len(r)-ends:].join(", ") + "]"
}

func (r Row) join(separator string) string {
	text := make([]byte, 0, 4*len(r))
	for i, number := range r {
		if i > 0 {
			text = append(text, separator...)
		}
		text = strconv.AppendInt(text, int64(number), 10)
	}
	return string(text)
}

// Winner returns who wins the row under perfect play.
func (r Row) Winner() Player { return Winner(solver.Margin(r)) }

// Take returns the number at one end, and the row without it.
func (r Row) Take(end solver.End) (int32, Row) {
	if end == solver.Left {
		return r[0], r[1:]
	}
	return r[len(r)-1], r[:len(r)-1]
}

// LargerEnd is the greedy move: the larger end, or the left of two equal ones.
func (r Row) LargerEnd() solver.End {
	if r[0] >= r[len(r)-1] {
		return solver.Left
	}
	return solver.Right
}

// Sum returns the total of the row's numbers.
func (r Row) Sum() int64 {
	var total int64
	for _, number := range r {
		total += int64(number)
	}
	return total
}

// Mirror returns a copy of r from right to left.
func (r Row) Mirror() Row {
	reversed := slices.Clone(r)
	slices.Reverse(reversed)
	return reversed
}

// Mirrors reports whether other is r, read in either direction. Such rows have one winner.
func (r Row) Mirrors(other Row) bool {
	return len(r) == len(other) && (slices.Equal(r, other) || slices.Equal(r, other.Mirror()))
}

// Spaced returns the bare numbers: 1 5 233 7.
func (r Row) Spaced() string { return r.join(" ") }
