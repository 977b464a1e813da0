package rounds

import (
	"context"

	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Solve checks that the caller may be shown a row's solution, and keeps the row as
// a study with the caller's interaction's ID. It returns a notice if looking the
// row up has given up one of their open rounds.
func (svc *Service) Solve(ctx context.Context, c usecase.Caller, row puzzles.Row) (notice phrase.Phrase, err error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (phrase.Phrase, error) {
		if err := secrecy.Check(a, row); err != nil {
			return phrase.Phrase{}, err
		}
		notice, err := secrecy.GiveUpRounds(a, row, "")
		if err != nil {
			return notice, err
		}
		return notice, a.Tx.SaveStudy(a.Member, a.ID, row, a.At)
	})
}

// Study returns a row that the caller gave to [Service.Solve] in the last week.
func (svc *Service) Study(ctx context.Context, c usecase.Caller, id store.ID) (puzzles.Row, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (puzzles.Row, error) {
		row, err := a.Tx.Study(a.Member, id)
		if err != nil {
			return nil, err
		}
		if row == nil {
			return nil, usecase.Refuse("I no longer have that row. Give it to /solve again.")
		}
		return row, secrecy.Check(a, row)
	})
}

// ClosedDaily returns the row of a day's daily, for [Service.Solve], once that has closed.
func (svc *Service) ClosedDaily(ctx context.Context, c usecase.Caller, day puzzles.Date) (puzzles.Row, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (puzzles.Row, error) {
		daily, err := a.Tx.Daily(day)
		switch {
		case err != nil:
			return nil, err
		case daily.Day == 0:
			return nil, usecase.Refuse("That daily puzzle is gone. Play today's with /daily.")
		case a.At.Before(daily.ClosesAt):
			return nil, usecase.Refuse("Members can still play that daily puzzle, so I can't show its answer yet. Try again once it has closed.")
		}
		return daily.Row, nil
	})
}
