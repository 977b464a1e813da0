package explain

import (
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
)

// HintPosition names an idea that finds a best move in a game that is not over,
// or says that the game is lost for the mover.
func HintPosition(l say.Language, game puzzles.Game) Section {
	moves := game.Take(game.Best()).Review()
	best := moves[len(moves)-1]
	if puzzles.Winner(best.Margin) == best.Player {
		return hintIdea(l, game.Rest())
	}
	outcome := l.Say("At best, you lose by %d.", abs(best.Margin))
	if best.Margin == 0 {
		outcome = l.Say("At best, it ends in a tie, which goes to Player 1.")
	}
	return Section{l.Say("A lost position"), sentences(l.Say("This position is lost, whichever end you take."), outcome)}
}

func hintIdea(l say.Language, row puzzles.Row) Section {
	isBest := func(end solver.End) bool { return value(row, end) == solver.Margin(row) }
	isBait := func(end solver.End) bool {
		number := inFrom(row, end, 0)
		return number >= inFrom(row, opposite(end), 0) && inFrom(row, end, 1) > number && !isBest(end)
	}
	odd, even := Places(widen(row))
	betterSetIsBest := sum(odd) > sum(even) && isBest(solver.Left) || sum(even) > sum(odd) && isBest(solver.Right)
	switch {
	case len(Peaks(row)) == 0:
		return Section{Name(l, puzzles.Valley), l.Say("No inner number is at least as large as both its neighbours, so greed is safe here.")}
	case isBait(solver.Left) || isBait(solver.Right):
		return Section{Name(l, puzzles.PoisonedNeighbour), l.Say("A tempting end uncovers something larger. Look at what you would hand over.")}
	case len(row)%2 == 0 && betterSetIsBest:
		return Section{Name(l, puzzles.EvenLength), l.Say("Add up the odd places, then the even ones. Take the end that is in the better set.")}
	default:
		return Section{Name(l, puzzles.Peaks), l.Say("Where y is at least as large as its neighbours x and z, fold the three into x - y + z. " +
			"For each end, fold what it would leave: that gives your opponent's lead, so subtract it from what you take.")}
	}
}

// HintMove names the solver's move in a game that is not over, and where it leads.
func HintMove(l say.Language, game puzzles.Game) Section {
	moves := game.Take(game.Best()).Review()
	best := moves[len(moves)-1]
	lead := abs(best.Margin)
	var outcome string
	switch {
	case lead == 0:
		outcome = l.Say("With best play from there, it ends in a tie, which goes to Player 1.")
	case puzzles.Winner(best.Margin) == best.Player:
		outcome = l.Say("With best play from there, you win by %d.", lead)
	default:
		outcome = l.Say("With best play from there, you still lose by %d.", lead)
	}
	return Section{l.Say("The move"), sentences(l.Say("Take the %v.", End(best.From, best.End)), outcome)}
}
