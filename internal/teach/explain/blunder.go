package explain

import (
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// Blunder explains game.Review()[move], which must be a blunder: why it loses, and why
// the other end wins. With againstBot it speaks of "you" and "the bot", and otherwise
// names the players.
func Blunder(l say.Language, game puzzles.Game, move int, againstBot bool) Section {
	t := turn{Language: l, game: puzzles.Game{Row: game.Row, Moves: game.Moves[:move]}, againstBot: againstBot}
	row, losing := t.game.Remaining(), solver.End(game.Moves[move])
	winning := opposite(losing)
	return Section{l.Say("Move %d gave up the win", move+1), md.Lines(
		t.situation(),
		md.Sentences(md.Bold(l.Say("Taking the %v loses.", End(row, losing))), t.whyItLoses(losing), t.ending(losing)),
		md.Sentences(md.Bold(l.Say("Taking the %v wins.", End(row, winning))), t.whyItWins(winning), t.ending(winning)),
	)}
}

// situation says how the game stood.
func (t turn) situation() string {
	row := t.game.Remaining()
	own, opponent := t.totals(t.game)
	switch {
	case t.game.Moves == "" && t.againstBot:
		return t.Say("The row was `%v`, and you had the first move.", row)
	case t.game.Moves == "":
		return t.Say("The row was `%v`, and Player 1 had the first move.", row)
	case t.againstBot:
		return t.Say("The row was `%v`. You had %d and the bot had %d.", row, own, opponent)
	default:
		return t.Say("The row was `%v`. %v had %d and %v had %d.", row, t.game.Turn().Phrase(), own, t.opponent(), opponent)
	}
}

// ending gives the final totals after taking an end, and says who wins them if they are equal.
func (t turn) ending(end solver.End) string {
	own, opponent := t.totals(t.after(end))
	return md.Sentences(t.finalTotals(end), md.When(own == opponent, t.Say("A tie goes to Player 1.")))
}

func (t turn) whyItLoses(end solver.End) string {
	row := t.game.Remaining()
	if givesAway(row, end) {
		return t.Say("It uncovers the %d, and %v takes that.", inFrom(row, end, 1), t.opponent())
	}
	rest := without(row, end)
	own, opponent := t.totals(t.game.Take(end))
	if len(rest) > 2 && len(rest)%2 == 0 && own-opponent < ParityLead(rest) {
		return t.Say("It leaves %d numbers, and %v could win just by taking alternate ones.", len(rest), t.opponent())
	}
	return t.reply(end)
}

func (t turn) whyItWins(end solver.End) string {
	row, other := t.game.Remaining(), opposite(end)
	if len(row) > 3 && givesAway(row, other) {
		return t.Say("It keeps the %d covered.", inFrom(row, other, 1))
	}
	return t.reply(end)
}

// givesAway reports whether taking an end uncovers a larger number, which the best reply takes.
func givesAway(row puzzles.Row, end solver.End) bool {
	if len(row) <= 2 {
		return false
	}
	reply := puzzles.Game{Row: without(row, end)}.Best()
	return reply == end && inFrom(row, end, 1) > inFrom(row, end, 0)
}
