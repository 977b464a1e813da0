package explain

import (
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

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
	isBest := func(end solver.End) bool { return value(row, end) == solver.Margin(row) }
	isBait := func(end solver.End) bool {
		number := inFrom(row, end, 0)
		return number >= inFrom(row, opposite(end), 0) && inFrom(row, end, 1) > number && !isBest(end)
	}
	odd, even := Places(widen(row))
	betterSetIsBest := sum(odd) > sum(even) && isBest(solver.Left) || sum(even) > sum(odd) && isBest(solver.Right)
	switch {
	case len(Peaks(row)) == 0:
		return l.Say("Tip: the largest number will always be at an end here, so taking the larger end is safe.")
	case isBait(solver.Left) || isBait(solver.Right):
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
