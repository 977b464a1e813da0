package trainer

import (
	"predictbot/puzzles"
	"predictbot/store"
)

// A proof is a game on a row that the member has called, on the side that they backed.
func proofKind() kind {
	return kind{
		start:  (*action).startProof,
		finish: earnNothing,
		next:   nextRated,
	}
}

// A retry is a lost game again, from the position before the blunder.
func retryKind() kind {
	return kind{
		start:    (*action).startRetry,
		finish:   earnNothing,
		next:     nextRated,
		describe: headed("Retry"),
	}
}

func earnNothing(*action, *store.Round) error { return nil }

func headed(heading string) func(*action, *Round) error {
	return func(_ *action, shown *Round) error {
		shown.Heading = heading
		return nil
	}
}

func (a *action) startProof(want Wanted) (Round, error) {
	called, err := a.finishedRound(want.From)
	if err != nil {
		return Round{}, err
	}
	if called.Call == 0 {
		return Round{}, Refusal("That round had no call to prove. Make one with /predict.")
	}
	game := puzzles.Game{Row: called.Game.Row}
	return a.addOnce(store.Round{Mode: store.ModePlay, Source: store.SourceProof, Title: called.Title, Side: called.Call, Game: game})
}

func (a *action) startRetry(want Wanted) (Round, error) {
	lost, err := a.finishedRound(want.From)
	if err != nil {
		return Round{}, err
	}
	blunder := LastBlunder(lost.Game)
	if blunder < 0 {
		return Round{}, Refusal("That game had no blunder to go back to. Start another with /play.")
	}
	game := puzzles.Game{Row: lost.Game.Row, Moves: lost.Game.Moves[:blunder]}
	return a.addOnce(store.Round{Mode: store.ModePlay, Source: SourceRetry, Title: lost.Title, Side: lost.Side, Game: game})
}
