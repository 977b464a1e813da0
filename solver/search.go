package solver

import (
	"cmp"
	"slices"
)

// A Position is what is left of a game: the numbers from index Lo up to, but not
// including, Hi. M is whatever else the rules must remember. Each is from 0 to 2²¹ - 1.
type Position struct{ Lo, Hi, M int }

// key packs a position into one word, which a map finds faster than a struct.
func (p Position) key() int64 { return int64(p.Lo)<<42 | int64(p.Hi)<<21 | int64(p.M) }

// A Move scores Gain for its mover, and leaves the other player at Next.
type Move struct {
	Gain int64
	Next Position
}

// A Search solves any game in which two players take turns, and each plays for the
// largest lead. It remembers every position, and is not safe for concurrent use.
type Search struct {
	moves func(Position) []Move
	leads map[int64]int64
}

// NewSearch returns a Search of the game with these moves. A position with none ends the game.
func NewSearch(moves func(Position) []Move) *Search {
	return &Search{moves: moves, leads: map[int64]int64{}}
}

// Lead returns the mover's lead from a position, under perfect play. It keeps a
// stack of its own, since a game may last tens of thousands of moves.
func (s *Search) Lead(start Position) int64 {
	for pending := []Position{start}; len(pending) > 0; {
		top := len(pending) - 1
		position := pending[top]
		if _, solved := s.leads[position.key()]; solved {
			pending = pending[:top]
			continue
		}
		var lead int64
		for i, move := range s.moves(position) {
			theirs, solved := s.leads[move.Next.key()]
			if !solved {
				pending = append(pending, move.Next)
			}
			if i == 0 || move.Gain-theirs > lead {
				lead = move.Gain - theirs
			}
		}
		if len(pending) == top+1 { // every move led to a solved position
			s.leads[position.key()] = lead
		}
	}
	return s.leads[start.key()]
}

// Moves returns the moves that a position allows.
func (s *Search) Moves(from Position) []Move { return s.moves(from) }

// Worth returns the mover's lead after a move, with perfect play from there.
func (s *Search) Worth(move Move) int64 { return move.Gain - s.Lead(move.Next) }

// Line returns a perfect game from a position. Of equal moves it takes the first.
func (s *Search) Line(from Position) (line []Move) {
	for moves := s.moves(from); len(moves) > 0; {
		best := slices.MaxFunc(moves, func(a, b Move) int { return cmp.Compare(s.Worth(a), s.Worth(b)) })
		line = append(line, best)
		moves = s.moves(best.Next)
	}
	return line
}
