package explain

import (
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// FirstMoves shows what each of Player 1's first moves leads to. It needs no idea but the rules.
func FirstMoves(l say.Language, row puzzles.Row) Section {
	if len(row) == 1 {
		return Idea(l, row)
	}
	t := turn{Language: l, game: puzzles.Game{Row: row}}
	return Section{
		Title: l.Say("What each move leads to, with perfect play"),
		Text:  md.Lines(t.leadsTo(solver.Left), t.leadsTo(solver.Right), conclusion(l, row)),
	}
}

// PlayedOut is [FirstMoves] as one short paragraph, without Player 2's replies.
func PlayedOut(l say.Language, row puzzles.Row) string {
	after := func(end solver.End) string {
		game := puzzles.PerfectAfter(row, end)
		return l.Say("If Player 1 takes the %v, Player 1 gets %d and Player 2 gets %d.",
			End(row, end), game.Total(puzzles.First), game.Total(puzzles.Second))
	}
	return md.Sentences(after(solver.Left), after(solver.Right), conclusion(l, row))
}

// conclusion says what follows from the results of the two first moves.
func conclusion(l say.Language, row puzzles.Row) string {
	wins := func(end solver.End) bool { return OptionOn(row, end).Lead >= 0 }
	switch margin := solver.Margin(row); {
	case margin < 0:
		return l.Say("Player 1 loses either way.")
	case margin == 0:
		return l.Say("A tie goes to Player 1.")
	case wins(solver.Left) && wins(solver.Right):
		return l.Say("Player 1 wins either way.")
	default:
		return l.Say("One winning move is all that Player 1 needs.")
	}
}

// A turn is a game with two numbers or more left, told for the player who moves next.
type turn struct {
	say.Language
	game       puzzles.Game
	againstBot bool // the players are "you" and "the bot", not Player 1 and Player 2
}

// opponent names the player who does not move next.
func (t turn) opponent() phrase.Phrase {
	if t.againstBot {
		return phrase.In("the opponent, where Player 2 could stand", "the bot")
	}
	return t.game.Turn().Other().Phrase()
}

// totals returns the totals in a game of the player whose turn t is, and of their opponent.
func (t turn) totals(game puzzles.Game) (own, opponent int64) {
	return game.Total(t.game.Turn()), game.Total(t.game.Turn().Other())
}

// after returns the finished game, if an end is taken and both then play perfectly.
func (t turn) after(end solver.End) puzzles.Game {
	game := t.game.Take(end)
	game.Moves += puzzles.Perfect(game.Remaining()).Moves
	return game
}

// leadsTo tells of taking an end: the reply to it, and the final totals.
func (t turn) leadsTo(end solver.End) string {
	taken := End(t.game.Remaining(), end)
	move := t.Say("• If %v takes the %v:", t.game.Turn().Phrase(), taken)
	if t.againstBot {
		move = t.Say("• If you take the %v:", taken)
	}
	return md.Lines(move, md.Sentences(t.reply(end), t.finalTotals(end)))
}

// reply names the opponent's best move after an end is taken.
func (t turn) reply(end solver.End) string {
	next := t.game.Take(end)
	if len(next.Remaining()) == 1 {
		return t.Say("That leaves the %d for %v.", next.Remaining()[0], t.opponent())
	}
	return t.Say("Then %v takes the %v.", t.opponent(), End(next.Remaining(), next.Best()))
}

// finalTotals says how the game ends, if an end is taken and both then play perfectly.
func (t turn) finalTotals(end solver.End) string {
	own, opponent := t.totals(t.after(end))
	if t.againstBot {
		return t.Say("You finish with %d and the bot with %d.", own, opponent)
	}
	return t.Say("%v finishes with %d and %v with %d.", t.game.Turn().Phrase(), own, t.opponent(), opponent)
}

// HintPosition shows what each move leads to, in a game against the bot that is not over.
func HintPosition(l say.Language, game puzzles.Game) Section {
	if len(game.Remaining()) == 1 {
		return HintMove(l, game)
	}
	t := turn{Language: l, game: game, againstBot: true}
	best := t.after(game.Best())
	own, opponent := t.totals(best)
	advice := tip(l, game.Remaining())
	if best.Leader() != game.Turn() {
		advice = l.Say("You lose whichever end you take.")
	}
	return Section{l.Say("What each move leads to, with perfect play"), md.Lines(
		t.leadsTo(solver.Left),
		t.leadsTo(solver.Right),
		md.Sentences(md.When(own == opponent, l.Say("A tie goes to Player 1.")), advice),
	)}
}

// tip returns a quick way to find a best move on a row, if there is one.
func tip(l say.Language, row puzzles.Row) string {
	left, right := OptionOn(row, solver.Left), OptionOn(row, solver.Right)
	isBait := func(o, other Option) bool {
		return o.Taken >= other.Taken && o.Uncovered() > o.Taken && o.Lead < other.Lead
	}
	odd, even := Places(row)
	betterSetIsBest := odd.Sum() > even.Sum() && left.Lead >= right.Lead || even.Sum() > odd.Sum() && right.Lead >= left.Lead
	switch {
	case len(Peaks(row)) == 0:
		return l.Say("Tip: the largest number will always be at an end here, so taking the larger end is safe.")
	case isBait(left, right) || isBait(right, left):
		return l.Say("Tip: before you take an end, look at the number that it uncovers for the bot.")
	case len(row)%2 == 0 && betterSetIsBest:
		return l.Say("Tip: add up the 1st, 3rd, … numbers, and then the 2nd, 4th, … numbers. Take the end that belongs to the larger sum.")
	default:
		return ""
	}
}

// HintMove names the best move in a game that is not over, and says how the game then ends.
func HintMove(l say.Language, game puzzles.Game) Section {
	moves := game.Take(game.Best()).Review()
	best := moves[len(moves)-1]
	gap := abs(best.Margin)
	var outcome string
	switch {
	case gap == 0:
		outcome = l.Say("With best play from there, it ends in a tie, which goes to Player 1.")
	case puzzles.Winner(best.Margin) == best.Player:
		outcome = l.Say("With best play from there, you win by %d.", gap)
	default:
		outcome = l.Say("With best play from there, you still lose by %d.", gap)
	}
	return Section{l.Say("The move"), md.Sentences(l.Say("Take the %v.", End(best.From, best.End)), outcome)}
}
