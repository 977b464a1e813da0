package explain

import (
	"fmt"

	"predictbot/puzzles"
	"predictbot/solver"
)

// HintPosition names an idea that finds a best move in a game that is not over,
// or says that the game is lost for the mover.
func HintPosition(game puzzles.Game) Section {
	moves := game.Take(game.Best()).Review()
	best := moves[len(moves)-1]
	if puzzles.Winner(best.Margin) == best.Player {
		return hintIdea(game.Rest())
	}
	outcome := fmt.Sprintf("you lose by %d", abs(best.Margin))
	if best.Margin == 0 {
		outcome = "it ends in a tie, which goes to Player 1"
	}
	return Section{"A lost position", fmt.Sprintf("This position is lost, whichever end you take. At best, %s.", outcome)}
}

func hintIdea(row puzzles.Row) Section {
	isBest := func(end solver.End) bool { return value(row, end) == solver.Margin(row) }
	isBait := func(end solver.End) bool {
		number := inFrom(row, end, 0)
		return number >= inFrom(row, opposite(end), 0) && inFrom(row, end, 1) > number && !isBest(end)
	}
	odd, even := Places(widen(row))
	betterSetIsBest := sum(odd) > sum(even) && isBest(solver.Left) || sum(even) > sum(odd) && isBest(solver.Right)
	switch {
	case len(Peaks(row)) == 0:
		return Section{Name(puzzles.Valley), "No inner number is at least as large as both its neighbours, so greed is safe here."}
	case isBait(solver.Left) || isBait(solver.Right):
		return Section{Name(puzzles.PoisonedNeighbour), "A tempting end uncovers something larger. Look at what you would hand over."}
	case len(row)%2 == 0 && betterSetIsBest:
		return Section{Name(puzzles.EvenLength), "Add up the odd places, then the even ones. Take the end that is in the better set."}
	default:
		return Section{Name(puzzles.Peaks), "Where y is at least as large as its neighbours x and z, fold the three into x - y + z. " +
			"For each end, fold what it would leave: that gives your opponent's lead, so subtract it from what you take."}
	}
}

// HintMove names the solver's move in a game that is not over, and where it leads.
func HintMove(game puzzles.Game) Section {
	moves := game.Take(game.Best()).Review()
	best := moves[len(moves)-1]
	lead := abs(best.Margin)
	var outcome string
	switch {
	case lead == 0:
		outcome = "it ends in a tie, which goes to Player 1"
	case puzzles.Winner(best.Margin) == best.Player:
		outcome = fmt.Sprintf("you win by %d", lead)
	default:
		outcome = fmt.Sprintf("you still lose by %d", lead)
	}
	return Section{"The move", fmt.Sprintf("Take the %v %d. With best play from there, %s.", best.End, best.Number, outcome)}
}
