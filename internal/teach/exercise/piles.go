package exercise

import (
	"fmt"
	"slices"

	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Piles is a sister problem's row, with the moves that have been made on it.
type Piles struct {
	Row   puzzles.Row
	Moves []solver.Move
	HasM  bool // the rules limit a move by M, so M is shown at each move
}

// NewPiles returns a row of a problem, after some moves.
func NewPiles(p *problem.Problem, row puzzles.Row, moves ...solver.Move) Piles {
	return Piles{Row: row, Moves: moves, HasM: p.HasM}
}

// Name returns who makes a move, counted from 0.
func Name(move int) string { return [2]string{"Alice", "Bob"}[move%2] }

// Before returns the game as it stood before a move, counted from 0.
func (p Piles) Before(move int) Piles {
	p.Moves = p.Moves[:move]
	return p
}

// At returns the position that the moves have led to.
func (p Piles) At() solver.Position {
	if len(p.Moves) == 0 {
		return problem.Start(p.Row)
	}
	return p.Moves[len(p.Moves)-1].Next
}

// Rest returns the numbers that are left.
func (p Piles) Rest() puzzles.Row { return p.Row[p.At().Lo:p.At().Hi] }

// Taken returns the numbers that a move from here removes.
func (p Piles) Taken(move solver.Move) puzzles.Row {
	from := p.At()
	return slices.Concat(p.Row[from.Lo:move.Next.Lo], p.Row[move.Next.Hi:from.Hi])
}

// Owner returns who has removed the number at an index, if anyone has.
func (p Piles) Owner(index int) puzzles.Player {
	for i, move := range p.Moves {
		if index < move.Next.Lo || index >= move.Next.Hi {
			return puzzles.First + puzzles.Player(i%2)
		}
	}
	return 0
}

// Scores returns Alice's score so far, and Bob's.
func (p Piles) Scores() (scores [2]int64) {
	for i, move := range p.Moves {
		scores[i%2] += move.Gain
	}
	return scores
}

// Told returns a line for each move.
func (p Piles) Told(l say.Language) []string {
	var lines []string
	for i, move := range p.Moves {
		before := p.Before(i)
		taken := text.Shorten(before.Taken(move).String(), 40)
		line := l.Say("%s takes `%s`, and scores %d.", Name(i), taken, move.Gain)
		if p.HasM {
			line = l.Say("M is %d. %s", before.At().M, line)
		}
		lines = append(lines, line)
	}
	return lines
}

// Limit says what M allows the next player. It is empty if the rules have no M, or the game is over.
func (p Piles) Limit(l say.Language) string {
	if !p.HasM || len(p.Rest()) == 0 {
		return ""
	}
	m := p.At().M
	return l.Say("M is %d, so %s may take up to %d numbers.", m, Name(len(p.Moves)), 2*m)
}

// Text returns what is left, the scores, and M if it matters.
func (p Piles) Text(l say.Language) string {
	scores := p.Scores()
	return md.Lines(p.Rest().String(), fmt.Sprintf("Alice %d · Bob %d", scores[0], scores[1]), p.Limit(l))
}

// Alt tells the same in sentences.
func (p Piles) Alt(l say.Language) string {
	scores := p.Scores()
	return md.Sentences(l.Say("What is left of the row is %v. Alice has %d, and Bob has %d.", p.Rest(), scores[0], scores[1]), p.Limit(l))
}
