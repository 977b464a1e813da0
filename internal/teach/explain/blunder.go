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
	losing := OptionOn(t.game.Remaining(), solver.End(game.Moves[move]))
	winning := OptionOn(t.game.Remaining(), opposite(losing.End))
	return Section{l.Say("Move %d gave up the win", move+1), md.Lines(
		t.situation(),
		md.Sentences(md.Bold(l.Say("Taking the %v loses.", losing.Phrase())), t.whyItLoses(losing), t.ending(losing.End)),
		md.Sentences(md.Bold(l.Say("Taking the %v wins.", winning.Phrase())), t.whyItWins(winning, losing), t.ending(winning.End)),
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

func (t turn) whyItLoses(o Option) string {
	if o.givesAway() {
		return t.Say("It uncovers the %d, and %v takes that.", o.Uncovered(), t.opponent())
	}
	own, opponent := t.totals(t.game.Take(o.End))
	if len(o.Rest) > 2 && len(o.Rest)%2 == 0 && own-opponent < ParityLead(o.Rest) {
		return t.Say("It leaves %d numbers, and %v could win just by taking alternate ones.", len(o.Rest), t.opponent())
	}
	return t.reply(o.End)
}

func (t turn) whyItWins(winning, losing Option) string {
	if len(losing.Rest) > 2 && losing.givesAway() {
		return t.Say("It keeps the %d covered.", losing.Uncovered())
	}
	return t.reply(winning.End)
}

// givesAway reports whether the option uncovers a larger number, which the best reply takes.
func (o Option) givesAway() bool {
	return len(o.Rest) > 1 && o.Uncovered() > o.Taken && puzzles.Game{Row: o.Rest}.Best() == o.End
}
