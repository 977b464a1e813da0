package trainer

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A puzzle round is on one of the server's own rows.
func puzzleKind() kind {
	return kind{
		start:  startPuzzle,
		finish: reviewIfMissed,
		next:   nextRated,
	}
}

// A typed round is on a row that the member gave.
func typedKind() kind {
	return kind{
		start:  startTyped,
		finish: reviewIfMissed,
		next:   nextRated,
	}
}

func startPuzzle(a *usecase.Action, want Wanted) (Round, error) {
	p, err := a.FindPuzzle(want.Puzzle, false)
	if err != nil {
		return Round{}, err
	}
	return addGuarded(a, store.Round{Mode: want.Mode, Source: store.SourcePuzzle, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: p.Row}})
}

func startTyped(a *usecase.Action, want Wanted) (Round, error) {
	return addGuarded(a, store.Round{Mode: want.Mode, Source: store.SourceTyped, Game: puzzles.Game{Row: want.Row}})
}

// addGuarded adds a round on a row that something else may ride on.
func addGuarded(a *usecase.Action, round store.Round) (Round, error) {
	notice, err := guard(a, round.Game.Row)
	if err != nil {
		return Round{}, err
	}
	shown, err := addOnce(a, round)
	shown.Notice = notice
	return shown, err
}
