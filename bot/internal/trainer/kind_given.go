package trainer

import (
	"predictbot/puzzles"
	"predictbot/store"
)

// A puzzle round is on one of the server's own rows.
func puzzleKind() kind {
	return kind{
		start:  (*action).startPuzzle,
		finish: (*action).reviewIfMissed,
		next:   nextRated,
	}
}

// A typed round is on a row that the member gave.
func typedKind() kind {
	return kind{
		start:  (*action).startTyped,
		finish: (*action).reviewIfMissed,
		next:   nextRated,
	}
}

func (a *action) startPuzzle(want Wanted) (Round, error) {
	p, err := a.findPuzzle(want.Puzzle, false)
	if err != nil {
		return Round{}, err
	}
	return a.addGuarded(store.Round{Mode: want.Mode, Source: store.SourcePuzzle, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: p.Row}})
}

func (a *action) startTyped(want Wanted) (Round, error) {
	return a.addGuarded(store.Round{Mode: want.Mode, Source: store.SourceTyped, Game: puzzles.Game{Row: want.Row}})
}

// addGuarded adds a round on a row that something else may ride on.
func (a *action) addGuarded(round store.Round) (Round, error) {
	notice, err := a.guard(round.Game.Row)
	if err != nil {
		return Round{}, err
	}
	shown, err := a.addOnce(round)
	shown.Notice = notice
	return shown, err
}
