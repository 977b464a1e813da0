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
		finish: finishPuzzle,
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
	hidden, err := secrecy.Hidden(a)
	if err != nil {
		return Round{}, err
	}
	p, err := search.Puzzle(a, want.Puzzle, hidden)
	if err != nil {
		return Round{}, err
	}
	notice, err := secrecy.Guard(a, p.Row)
	if err != nil {
		return Round{}, err
	}
	if want.Mode == store.ModePlay { // the member's side says who wins
		if err := a.Tx.AddLookup(a.Member, p.Row, false); err != nil {
			return Round{}, err
		}
	}
	shown, err := add(a, store.Round{Mode: want.Mode, Source: store.SourcePuzzle, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: p.Row}})
	shown.Notice = notice
	return shown, err
}

func finishPuzzle(a *usecase.Action, round *store.Round) error {
	if err := secrecy.SpoilIfLookedUp(a, round); err != nil {
		return err
	}
	round.Solved = round.Solved && !round.Spoiled
	return reviewIfMissed(a, round)
}

func startTyped(a *usecase.Action, want Wanted) (Round, error) {
	notice, err := secrecy.LookUp(a, want.Row)
	if err != nil {
		return Round{}, err
	}
	shown, err := add(a, want.newRound())
	shown.Notice = notice
	return shown, err
}
