package trainer

import (
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Solve checks that the caller may be shown a row's solution, and keeps the row as
// a study with the caller's interaction's ID. It returns a notice if looking the
// row up has given up one of their open rounds.
func (t *Trainer) Solve(ctx context.Context, c usecase.Caller, row puzzles.Row) (notice phrase.Phrase, err error) {
	return usecase.Update(ctx, t.run, c, func(a *usecase.Action) (phrase.Phrase, error) {
		notice, err := lookUp(a, row)
		if err != nil {
			return notice, err
		}
		return notice, a.Tx.SaveStudy(a.Member, a.ID, row, a.At)
	})
}

// Study returns a row that the caller gave to [Trainer.Solve] in the last week.
func (t *Trainer) Study(ctx context.Context, c usecase.Caller, id store.ID) (puzzles.Row, error) {
	return usecase.View(ctx, t.run, c, func(a *usecase.Action) (puzzles.Row, error) {
		row, err := a.Tx.Study(a.Member, id)
		if err == nil && row == nil {
			err = usecase.Refuse("I no longer have that row. Give it to /solve again.")
		}
		return row, err
	})
}
