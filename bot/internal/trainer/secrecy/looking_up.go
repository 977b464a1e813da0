package secrecy

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// FindOpenQuestion returns homework, in any server, with a puzzle that the caller has been shown and has
// not answered. It is zero if there is none, or if that homework is due for them.
//
// While there is one, the solver takes no typed row from the caller. Comparing rows could not
// stand in for this: ten times a row has the same winner, and so do many other rows.
func FindOpenQuestion(ctx context.Context, run *usecase.Runner, c usecase.Caller) (store.OpenQuestion, error) {
	return run.Store.OpenQuestion(ctx, c.Member, c.At)
}

// GiveUpRounds makes a miss of the caller's open rounds on a row, rated or on a custom puzzle,
// however they end. It returns a notice that says so, if there were any.
//
// If the caller is only starting a custom puzzle, again is its mode. Opening the same
// question twice tells them nothing, so their rounds on puzzles in that mode stay as they are.
func GiveUpRounds(a *usecase.Action, row puzzles.Row, again store.Mode) (phrase.Phrase, error) {
	const mostOpen = 50 // keeps the update small
	open, err := a.Tx.OpenPuzzleRounds(a.Member, mostOpen)
	if err != nil {
		return phrase.Phrase{}, err
	}
	open = slices.DeleteFunc(open, func(r store.Round) bool { return r.Source != store.SourcePuzzle || r.Mode == again })
	for _, mode := range []store.Mode{store.ModePredict, store.ModePlay} {
		rated, err := a.Tx.OpenRound(a.Member, mode)
		if err != nil {
			return phrase.Phrase{}, err
		}
		open = append(open, rated)
	}
	var notice phrase.Phrase
	for _, round := range open {
		if !round.Game.Visited(row) {
			continue
		}
		round.Spoiled = true
		if err := a.Tx.SaveRound(round); err != nil {
			return phrase.Phrase{}, err
		}
		notice = phrase.New("You had not finished your round on this row. Now that you have seen the answer, that round counts as a miss.")
	}
	return notice, nil
}
