package puzzles

import (
	"strings"

	"predictbot/solver"
)

// A Game is a row and the moves made on it. It is a value: moving returns a new Game.
type Game struct {
	Row   Row
	Moves string // an L or an R for each number taken, such as "LRR"
}

// Perfect returns the game that the solver plays against itself.
func Perfect(row Row) Game { return Game{Row: row}.playedOut() }

// Greedy returns the game in which both players always take the larger end.
func Greedy(row Row) Game {
	game := Game{Row: row}
	for !game.Over() {
		game = game.Take(game.Remaining().LargerEnd())
	}
	return game
}

// span returns the first and last index of what is left.
func (g Game) span() (first, last int) {
	lefts := strings.Count(g.Moves, "L")
	return lefts, len(g.Row) - 1 - (len(g.Moves) - lefts)
}

// Remaining returns the numbers that nobody has taken yet. It shares memory with g.Row.
func (g Game) Remaining() Row {
	first, last := g.span()
	return g.Row[first : last+1]
}

// Over reports whether every number is taken.
func (g Game) Over() bool { return len(g.Moves) == len(g.Row) }

// Turn returns who moves next.
func (g Game) Turn() Player { return First + Player(len(g.Moves)%2) }

// Take returns the game after one more move. A last lone number counts as the
// left end. Take panics if the game is over.
func (g Game) Take(end solver.End) Game {
	switch len(g.Row) - len(g.Moves) {
	case 0:
		panic("puzzles: a move in a game that is over")
	case 1:
		end = solver.Left
	}
	g.Moves += string(rune(end))
	return g
}

// Best returns the solver's next move. The game must not be over.
func (g Game) Best() solver.End {
	rest := g.Remaining()
	return solver.NewTable(rest).Best(0, len(rest)-1)
}

// Total returns the sum of the numbers that p has taken.
func (g Game) Total(p Player) int64 {
	var total int64
	rest := g.Row
	for i := range len(g.Moves) {
		var number int32
		number, rest = rest.Take(solver.End(g.Moves[i]))
		if First+Player(i%2) == p {
			total += int64(number)
		}
	}
	return total
}

// Leader returns who is ahead, which once the game is over is its winner.
func (g Game) Leader() Player { return Winner(g.Total(First) - g.Total(Second)) }

// Visited reports whether row, or its mirror image, was the remaining row at some point in this game.
func (g Game) Visited(row Row) bool {
	taken := len(g.Row) - len(row)
	return taken >= 0 && taken <= len(g.Moves) && Game{Row: g.Row, Moves: g.Moves[:taken]}.Remaining().Mirrors(row)
}

// A Grade is the solver's judgement of a move.
type Grade int

// The grades, from good to bad.
const (
	Best       Grade = iota // keeps the margin
	Inaccuracy              // loses points, but does not change the winner
	Blunder                 // turns a win into a loss
)

// A Move is one graded move of a game.
type Move struct {
	Player Player
	From   Row // the remaining row before the move
	End    solver.End
	Index  int // of the number taken, in the whole row
	Number int32
	Grade  Grade
	Cost   int64 // how much of the mover's margin it gave up
	Margin int64 // player 1's final lead after it, with perfect play from there
}

// Review grades every move made so far.
func (g Game) Review() []Move {
	table := solver.NewTable(g.Row)
	first, last := 0, len(g.Row)-1
	margin := table.Margin(first, last)
	moves := make([]Move, len(g.Moves))
	for i := range moves {
		move := Move{Player: First + Player(i%2), From: g.Row[first : last+1], End: solver.End(g.Moves[i])}
		move.Cost = table.Margin(first, last) - table.Value(first, last, move.End)
		if move.End == solver.Left {
			move.Index, first = first, first+1
		} else {
			move.Index, last = last, last-1
		}
		move.Number, move.Margin = g.Row[move.Index], margin-move.Cost
		if move.Player == Second {
			move.Margin = margin + move.Cost
		}
		switch {
		case Winner(move.Margin) != Winner(margin):
			move.Grade = Blunder
		case move.Cost > 0:
			move.Grade = Inaccuracy
		}
		moves[i], margin = move, move.Margin
	}
	return moves
}

// PerfectAfter returns the game that starts with one end, and is perfect from there.
func PerfectAfter(row Row, first solver.End) Game { return Game{Row: row}.Take(first).playedOut() }

func (g Game) playedOut() Game {
	table := solver.NewTable(g.Row)
	for !g.Over() {
		g = g.Take(table.Best(g.span()))
	}
	return g
}
