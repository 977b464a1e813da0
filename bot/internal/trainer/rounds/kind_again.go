package rounds

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A proof is a game on a row that the member has predicted, on the side that they backed.
func proofKind() kind {
	return kind{
		start:  startProof,
		known:  true,
		finish: earnNothing,
		next:   nextAsBefore,
	}
}

// A retry is a lost game again, from the position before the blunder.
func retryKind() kind {
	return kind{
		start:    startRetry,
		known:    true,
		finish:   earnNothing,
		next:     nextAsBefore,
		describe: describeRetry,
	}
}

// nextAsBefore goes back to the level and theme of the round that was played again.
func nextAsBefore(previous store.Round) Wanted {
	if previous.Theme != "" {
		return nextOnTheme(previous)
	}
	return nextRated(previous)
}

// again starts a game on the row of a finished round.
func again(a *usecase.Action, from store.Round, source store.Source, side puzzles.Player, moves string) (Round, error) {
	return add(a, store.Round{
		Mode: store.ModePlay, Source: source, Title: from.Title, Theme: from.Theme, Replayed: from.Replayed,
		Level: from.Level, LevelChosen: from.LevelChosen,
		Side: side, Game: puzzles.Game{Row: from.Game.Row, Moves: moves},
	})
}

func earnNothing(*usecase.Action, *store.Round) error { return nil }

func startProof(a *usecase.Action, want Wanted) (Round, error) {
	predicted, err := finishedRound(a, want.From)
	if err != nil {
		return Round{}, err
	}
	if predicted.Prediction == 0 {
		return Round{}, usecase.Refuse("That round had no prediction to prove. Make one with /predict.")
	}
	return again(a, predicted, store.SourceProof, predicted.Prediction, "")
}

func startRetry(a *usecase.Action, want Wanted) (Round, error) {
	lost, err := finishedRound(a, want.From)
	if err != nil {
		return Round{}, err
	}
	blunder := LastBlunder(lost.Game)
	if blunder < 0 {
		return Round{}, usecase.Refuse("That game had no losing move to retry. Start a new game with /play.")
	}
	return again(a, lost, store.SourceRetry, lost.Side, lost.Game.Moves[:blunder])
}

func describeRetry(_ *usecase.Action, shown *Round) error {
	shown.Heading = phrase.In("heading", "Retry")
	return nil
}
