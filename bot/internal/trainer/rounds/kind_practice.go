package rounds

import (
	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// The rounds here earn nothing, because the member chooses their theme or their row.

func startOnTheme(a *usecase.Action, want Wanted) (Round, error) { return add(a, want.newRound()) }

// startPuzzle starts a round on one of the server's own rows.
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
	round := store.Round{Mode: want.Mode, Source: store.SourcePuzzle, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: p.Row}}
	return addWithNotice(a, round, notice)
}

// startTyped starts a round on a row that the member gave.
func startTyped(a *usecase.Action, want Wanted) (Round, error) {
	notice, err := secrecy.GiveUpRounds(a, want.Row, "")
	if err != nil {
		return Round{}, err
	}
	return addWithNotice(a, want.newRound(), notice)
}

// startProof starts a game on a row that the member has predicted, on the side that they backed.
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

// startRetry starts a lost game again, from the position before the blunder.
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

// again starts a game on the row of a finished round. It keeps that round's level and theme, for Next to go back to.
func again(a *usecase.Action, from store.Round, source store.Source, side puzzles.Player, moves string) (Round, error) {
	return add(a, store.Round{
		Mode: store.ModePlay, Source: source, Title: from.Title, Theme: from.Theme, Replayed: from.Replayed,
		Level: from.Level, LevelChosen: from.LevelChosen,
		Side: side, Game: puzzles.Game{Row: from.Game.Row, Moves: moves},
	})
}

func describeRetry(_ *usecase.Action, shown *Round) error {
	shown.Heading = phrase.In("heading", "Retry")
	return nil
}
