package explain

import (
	"fmt"

	"predictbot/puzzles"
	"predictbot/solver"
)

// Blunder explains game.Review()[move], which must be a blunder: why it fails,
// what the best answer is, and why the other end wins. With againstSolver it
// speaks of "you" and "the solver", and otherwise names the players.
func Blunder(game puzzles.Game, move int, againstSolver bool) Section {
	slip := game.Review()[move]
	before := puzzles.Game{Row: game.Row, Moves: game.Moves[:move]}
	c := choice{
		row:      slip.From,
		player:   slip.Player,
		mine:     before.Total(slip.Player),
		theirs:   before.Total(slip.Player.Other()),
		mover:    slip.Player.String(),
		opponent: slip.Player.Other().String(),
	}
	if againstSolver {
		c.mover, c.opponent = "you", "the solver"
	}
	position := fmt.Sprintf("At `%v`, %s had %d and %s had %d.", c.row, c.mover, c.mine, c.opponent, c.theirs)
	if move == 0 {
		position = fmt.Sprintf("At `%v`, %s had the first move.", c.row, c.mover)
	}
	return Section{fmt.Sprintf("The blunder: move %d", move+1), lines(
		position,
		c.judge(slip.End, c.whyItFails(slip.End)),
		c.judge(opposite(slip.End), c.whyItWins(opposite(slip.End))),
	)}
}

// A choice is a position of two numbers or more, as its mover sees it.
type choice struct {
	row             puzzles.Row
	player          puzzles.Player
	mine, theirs    int64 // the totals so far
	mover, opponent string
}

// judge says how the game ends after taking an end, for a reason, and adds it up.
func (c choice) judge(end solver.End, reason string) string {
	lead := c.mine - c.theirs + value(c.row, end)
	var outcome string
	switch {
	case lead > 0:
		outcome = fmt.Sprintf("wins by %d", lead)
	case lead < 0:
		outcome = fmt.Sprintf("loses by %d", -lead)
	case c.player == puzzles.First:
		outcome = "ties, which is a win"
	default:
		outcome = "ties, which is a loss"
	}

	rest := solver.Margin(without(c.row, end))
	gainer, sign := c.opponent, "-"
	if rest < 0 {
		gainer, sign = c.mover, "+"
	}
	terms, signs := []int64{inFrom(c.row, end, 0), abs(rest)}, sign
	if c.mine != 0 || c.theirs != 0 {
		terms, signs = append([]int64{c.mine, c.theirs}, terms...), "-+"+sign
	}
	return fmt.Sprintf("**The %s %s.** %s The rest is worth %d to %s:\n`%s`",
		endName(c.row, end), outcome, reason, abs(rest), gainer, equation(terms, signs, lead))
}

func (c choice) whyItFails(end solver.End) string {
	rest, answer := without(c.row, end), c.answer(end)
	if c.feeds(end) {
		return fmt.Sprintf("It uncovers the %d, and %s's best answer is to take it.", inFrom(c.row, end, 1), c.opponent)
	}
	if len(rest) > 2 && len(rest)%2 == 0 && c.mine-c.theirs+inFrom(c.row, end, 0) < ParityLead(rest) {
		return fmt.Sprintf("It leaves an even count, where every other number would be enough for %s, whose best answer is the %s.",
			c.opponent, endName(rest, answer))
	}
	return fmt.Sprintf("It lets %s take the %s, the best answer.", c.opponent, endName(rest, answer))
}

func (c choice) whyItWins(end solver.End) string {
	bait, rest := opposite(end), without(c.row, end)
	if len(c.row) > 3 && c.feeds(bait) {
		return fmt.Sprintf("It keeps the %d covered.", inFrom(c.row, bait, 1))
	}
	if len(rest) == 1 {
		return fmt.Sprintf("It leaves only the %d.", rest[0])
	}
	answer := c.answer(end)
	after := without(rest, answer)
	next := puzzles.Game{Row: after}.Best()
	return fmt.Sprintf("The best answer is the %s, and then the %s goes to %s.", endName(rest, answer), endName(after, next), c.mover)
}

// answer returns the opponent's best move after an end is taken.
func (c choice) answer(end solver.End) solver.End {
	return puzzles.Game{Row: without(c.row, end)}.Best()
}

// feeds reports whether taking an end uncovers a larger number, which the best answer takes.
func (c choice) feeds(end solver.End) bool {
	return len(c.row) > 2 && c.answer(end) == end && inFrom(c.row, end, 1) > inFrom(c.row, end, 0)
}
