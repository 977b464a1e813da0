package explain

import (
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Blunder explains game.Review()[move], which must be a blunder: why it fails,
// what the best answer is, and why the other end wins. With againstSolver it
// speaks of "you" and "the solver", and otherwise names the players.
func Blunder(l say.Language, game puzzles.Game, move int, againstSolver bool) Section {
	slip := game.Review()[move]
	before := puzzles.Game{Row: game.Row, Moves: game.Moves[:move]}
	c := choice{
		Language:      l,
		row:           slip.From,
		player:        slip.Player,
		mine:          before.Total(slip.Player),
		theirs:        before.Total(slip.Player.Other()),
		againstSolver: againstSolver,
	}
	return Section{l.Say("The blunder: move %d", move+1), lines(
		c.position(move),
		c.judge(slip.End, c.whyItFails(slip.End)),
		c.judge(opposite(slip.End), c.whyItWins(opposite(slip.End))),
	)}
}

// A choice is a position of two numbers or more, as its mover sees it.
type choice struct {
	say.Language
	row           puzzles.Row
	player        puzzles.Player
	mine, theirs  int64 // the totals so far
	againstSolver bool
}

func (c choice) position(move int) string {
	switch {
	case move == 0 && c.againstSolver:
		return c.Say("At `%v`, you had the first move.", c.row)
	case move == 0:
		return c.Say("At `%v`, Player 1 had the first move.", c.row)
	case c.againstSolver:
		return c.Say("At `%v`, you had %d and the solver had %d.", c.row, c.mine, c.theirs)
	default:
		return c.Say("At `%v`, %v had %d and %v had %d.", c.row, c.player.Phrase(), c.mine, c.opponent(), c.theirs)
	}
}

// opponent names the other player, for a sentence in which they are a third person.
func (c choice) opponent() phrase.Phrase {
	if c.againstSolver {
		return phrase.In("the opponent, where Player 2 could stand", "the solver")
	}
	return c.player.Other().Phrase()
}

// judge says how the game ends after taking an end, for a reason, and adds it up.
func (c choice) judge(end solver.End, reason string) string {
	lead := c.mine - c.theirs + value(c.row, end)
	rest := solver.Margin(without(c.row, end))
	terms, signs := []int64{inFrom(c.row, end, 0), abs(rest)}, "-"
	if rest < 0 {
		signs = "+"
	}
	if c.mine != 0 || c.theirs != 0 {
		terms, signs = append([]int64{c.mine, c.theirs}, terms...), "-+"+signs
	}
	return lines(
		sentences("**"+c.outcome(End(c.row, end), lead)+"**", reason, c.worth(rest)),
		"`"+equation(terms, signs, lead)+"`",
	)
}

func (c choice) outcome(end phrase.Phrase, lead int64) string {
	switch {
	case lead > 0:
		return c.Say("The %v wins by %d.", end, lead)
	case lead < 0:
		return c.Say("The %v loses by %d.", end, -lead)
	case c.player == puzzles.First:
		return c.Say("The %v ties, which is a win.", end)
	default:
		return c.Say("The %v ties, which is a loss.", end)
	}
}

// worth says who gains from the rest of the row, given the opponent's lead on it.
func (c choice) worth(rest int64) string {
	switch {
	case rest >= 0:
		return c.Say("The rest is worth %d to %v:", rest, c.opponent())
	case c.againstSolver:
		return c.Say("The rest is worth %d to you:", -rest)
	default:
		return c.Say("The rest is worth %d to %v:", -rest, c.player.Phrase())
	}
}

func (c choice) whyItFails(end solver.End) string {
	rest, answer := without(c.row, end), c.answer(end)
	if c.feeds(end) {
		return c.Say("It uncovers the %d, and %v's best answer is to take it.", inFrom(c.row, end, 1), c.opponent())
	}
	if len(rest) > 2 && len(rest)%2 == 0 && c.mine-c.theirs+inFrom(c.row, end, 0) < ParityLead(rest) {
		return c.Say("It leaves an even count, where every other number would be enough for %v, whose best answer is the %v.",
			c.opponent(), End(rest, answer))
	}
	return c.Say("It lets %v take the %v, the best answer.", c.opponent(), End(rest, answer))
}

func (c choice) whyItWins(end solver.End) string {
	bait, rest := opposite(end), without(c.row, end)
	if len(c.row) > 3 && c.feeds(bait) {
		return c.Say("It keeps the %d covered.", inFrom(c.row, bait, 1))
	}
	if len(rest) == 1 {
		return c.Say("It leaves only the %d.", rest[0])
	}
	answer := c.answer(end)
	after := without(rest, answer)
	next := End(after, puzzles.Game{Row: after}.Best())
	if c.againstSolver {
		return c.Say("The best answer is the %v, and then the %v goes to you.", End(rest, answer), next)
	}
	return c.Say("The best answer is the %v, and then the %v goes to %v.", End(rest, answer), next, c.player.Phrase())
}

// answer returns the opponent's best move after an end is taken.
func (c choice) answer(end solver.End) solver.End {
	return puzzles.Game{Row: without(c.row, end)}.Best()
}

// feeds reports whether taking an end uncovers a larger number, which the best answer takes.
func (c choice) feeds(end solver.End) bool {
	return len(c.row) > 2 && c.answer(end) == end && inFrom(c.row, end, 1) > inFrom(c.row, end, 0)
}
