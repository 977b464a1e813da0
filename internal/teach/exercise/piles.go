package exercise

import (
	"fmt"
	"slices"

	"predictbot/internal/text"

	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Piles is a sister problem's row, with the moves that have been made on it.
type Piles struct {
	Row   puzzles.Row
	Moves []solver.Move
}

// Name returns who makes a move, counted from 0.
func Name(move int) string { return [2]string{"Alice", "Bob"}[move%2] }

// At returns the position that the moves have led to.
func (p Piles) At() solver.Position {
	if len(p.Moves) == 0 {
		return problem.Start(p.Row)
	}
	return p.Moves[len(p.Moves)-1].Next
}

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
func (p Piles) Told(l say.Language) (lines []string) {
	for i, move := range p.Moves {
		taken := Piles{p.Row, p.Moves[:i]}.Taken(move)
		lines = append(lines, l.Say("%s takes `%s`, and scores %d.", Name(i), text.Shorten(taken.String(), 40), move.Gain))
	}
	return lines
}

// Text returns what is left, and the scores.
func (p Piles) Text(say.Language) string {
	at, scores := p.At(), p.Scores()
	return fmt.Sprintf("%v\nAlice %d · Bob %d", p.Row[at.Lo:at.Hi], scores[0], scores[1])
}

// Alt tells the same in sentences.
func (p Piles) Alt(l say.Language) string {
	at, scores := p.At(), p.Scores()
	return l.Say("What is left of the row is %v. Alice has %d, and Bob has %d.", p.Row[at.Lo:at.Hi], scores[0], scores[1])
}
