package rounds

import (
	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A puzzle round is on one of the server's own rows.
func puzzleKind() kind {
	return kind{
		start:  startPuzzle,
		known:  true,
		finish: reviewIfMissed,
		next:   nextRated,
	}
}

// A typed round is on a row that the member gave.
func typedKind() kind {
	return kind{
		start:  startTyped,
		known:  true,
		finish: reviewIfMissed,
		next:   nextRated,
	}
}

func startPuzzle(a *usecase.Action, want Wanted) (Round, error) {
	hidden, err := secrecy.Hidden(a)
	if err != nil {
		return Round{}, err
	}
	p, err := search.Puzzle(a, want.Puzzle, hidden)
	if err != nil {
		return Round{}, err
	}
	notice, err := secrecy.GiveUpRounds(a, p.Row, want.Mode)
	if err != nil {
		return Round{}, err
	}
	shown, err := add(a, store.Round{Mode: want.Mode, Source: store.SourcePuzzle, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: p.Row}})
	if err != nil {
		return Round{}, err
	}
	shown.Notice = notice
	return shown, nil
}

func startTyped(a *usecase.Action, want Wanted) (Round, error) {
	notice, err := secrecy.GiveUpRounds(a, want.Row, "")
	if err != nil {
		return Round{}, err
	}
	shown, err := add(a, want.newRound())
	if err != nil {
		return Round{}, err
	}
	shown.Notice = notice
	return shown, nil
}
