package lesson

import (
	"fmt"

	"predictbot/puzzles"
	"predictbot/solver"
)

// HintIdea names an idea that finds a best move on a row of two numbers or more.
func HintIdea(row puzzles.Row) Section {
	table, last := solver.NewTable(row), len(row)-1
	isBest := func(end solver.End) bool { return table.Value(0, last, end) == table.Margin(0, last) }
	folds, _ := fold(row)
	switch {
	case len(folds) == 0:
		return Section{Name(puzzles.Valley), "No number is at least as large as both its neighbours, so there is no trap here."}
	case row[0] >= row[last] && row[1] > row[0] && !isBest(solver.Left),
		row[last] >= row[0] && row[last-1] > row[last] && !isBest(solver.Right):
		return Section{Name(puzzles.PoisonedNeighbour), "A tempting end uncovers something larger. Look at what you would hand over."}
	}
	if len(row)%2 == 0 {
		if odd, even := alternate(row); sum(odd) > sum(even) && isBest(solver.Left) || sum(even) > sum(odd) && isBest(solver.Right) {
			return Section{Name(puzzles.EvenLength), "Add up the 1st, 3rd, … numbers, then the 2nd, 4th, …. Take the end that is in the better set."}
		}
	}
	return Section{Name(puzzles.Peaks), "Where y is at least as large as its neighbours x and z, fold the three into x - y + z. " +
		"For each end, fold what it would leave: that is your opponent's lead, so subtract it from what you take."}
}

// HintMove names the solver's move in a game that is not over, and where it leads.
func HintMove(game puzzles.Game) Section {
	moves := game.Take(game.Best()).Review()
	best := moves[len(moves)-1]
	lead := max(best.Margin, -best.Margin)
	var outcome string
	switch winner := puzzles.Winner(best.Margin); {
	case lead == 0:
		outcome = "it ends in a tie, which goes to Player 1"
	case winner == best.Player:
		outcome = fmt.Sprintf("you win by %d", lead)
	default:
		outcome = fmt.Sprintf("you still lose by %d", lead)
	}
	return Section{"The move", fmt.Sprintf("Take the %v %d. With best play from there, %s.", best.End, best.Number, outcome)}
}
