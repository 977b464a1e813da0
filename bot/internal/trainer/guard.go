package trainer

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Solve checks that the caller may be shown a row's solution, and keeps the row as
// a study with the caller's interaction's ID. It returns a notice if looking the
// row up has given up one of their open rounds.
func (t *Trainer) Solve(ctx context.Context, c usecase.Caller, row puzzles.Row) (notice string, err error) {
	return update(ctx, t, c, func(a *action) (string, error) {
		notice, err := a.guard(row)
		if err != nil {
			return "", err
		}
		return notice, a.tx.SaveStudy(a.Member, a.ID, row, a.At)
	})
}

// Study returns a row that the caller gave to [Trainer.Solve] in the last week.
func (t *Trainer) Study(ctx context.Context, c usecase.Caller, id store.ID) (puzzles.Row, error) {
	return view(ctx, t, c, func(a *action) (puzzles.Row, error) {
		row, err := a.tx.Study(a.Member, id)
		if err == nil && row == nil {
			err = usecase.Refuse("I no longer have that row. Give it to /solve again.")
		}
		return row, err
	})
}

// guard stops a row from being solved on the side while something rides on it.
// It knows a row by its mirror image too, and by what is left of it in mid-game.
func (a *action) guard(row puzzles.Row) (notice string, err error) {
	if err := a.refuseLive(row); err != nil {
		return "", err
	}
	return a.giveUp(row)
}

// refuseLive refuses a row that is in play, and that the caller can't give up.
func (a *action) refuseLive(row puzzles.Row) error {
	for _, refuse := range []func(puzzles.Row) error{a.refuseDaily, a.refuseShared, a.refuseRush} {
		if err := refuse(row); err != nil {
			return err
		}
	}
	return nil
}

// refuseShared refuses the row of an open quiz or duel.
func (a *action) refuseShared(row puzzles.Row) error {
	quizzes, err := a.tx.OpenQuizzes(a.At)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(quizzes, func(q store.Quiz) bool { return puzzles.Game{Row: q.Row}.Visited(row) }) {
		return usecase.Refuse("That row is in an open quiz. Try again once the quiz has closed.")
	}
	duels, err := a.tx.DuelsRunning(a.At.Add(-overtime))
	if slices.ContainsFunc(duels, func(d store.Duel) bool { return d.Game.Visited(row) }) {
		return usecase.Refuse("That row is in a duel that is under way. Try again once the duel has ended.")
	}
	return err
}

func (a *action) refuseDaily(row puzzles.Row) error {
	dailies, err := a.openDailies()
	if err != nil {
		return err
	}
	scheduled, err := a.tx.PuzzleOfDay(a.today) // which may not be drawn yet
	if err != nil {
		return err
	}
	for _, daily := range append(dailies, store.Daily{Day: a.today, Row: scheduled.Row}) {
		attempt, err := a.tx.DailyRound(a.Member, daily.Day)
		if err != nil {
			return err
		}
		playable := !attempt.Finished() && (daily.Day == a.today || attempt.ID != 0)
		if playable && (attempt.Game.Visited(row) || puzzles.Game{Row: daily.Row}.Visited(row)) {
			return usecase.Refuse("That row is the daily. Try again once your try at /daily has counted, or the daily has closed.")
		}
	}
	return nil
}

func (a *action) refuseRush(row puzzles.Row) error {
	run, err := a.tx.Rush(a.Member)
	if err != nil || a.rushIsOver(run) {
		return err
	}
	current, err := a.tx.Round(run.Current)
	if err == nil && current.Game.Visited(row) {
		err = usecase.Refuse("That row is in your rush. Call it first.")
	}
	return err
}

// giveUp makes a miss of the caller's open rated rounds on a row, however they end.
func (a *action) giveUp(row puzzles.Row) (notice string, err error) {
	for _, mode := range ladderModes() {
		open, err := a.tx.OpenRound(a.Member, mode)
		if err != nil {
			return "", err
		}
		if !open.Game.Visited(row) {
			continue
		}
		open.Spoiled = true
		if err := a.tx.SaveRound(open); err != nil {
			return "", err
		}
		notice = "This is the row of your open rated round, so you have given that round up: it counts as a miss."
	}
	return notice, nil
}
