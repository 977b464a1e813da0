package trainer

import (
	"context"
	"slices"

	"predictbot/puzzles"
	"predictbot/store"
)

// Solve checks that the caller may be shown a row's solution. It reports whether
// that has made one of their open rounds count for nothing.
func (t *Trainer) Solve(ctx context.Context, c Caller, row puzzles.Row) (spoiled bool, err error) {
	return update(ctx, t, c, func(a *action) (bool, error) { return a.guard(row) })
}

// guard stops a row from being solved on the side while something rides on it.
// It knows a row by its mirror image too, and by what is left of it in mid-game.
func (a *action) guard(row puzzles.Row) (spoiled bool, err error) {
	if err := a.refuseContested(row); err != nil {
		return false, err
	}
	return a.spoil(row)
}

func (a *action) refuseContested(row puzzles.Row) error {
	if err := a.refuseDaily(row); err != nil {
		return err
	}
	quizzes, err := a.tx.OpenQuizzes(a.At)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(quizzes, func(q store.Quiz) bool { return puzzles.Game{Row: q.Row}.Visited(row) }) {
		return Refusal("That row is in an open quiz. Try again once the quiz has closed.")
	}
	duels, err := a.tx.DuelsUnderWay()
	if slices.ContainsFunc(duels, func(d store.Duel) bool { return !a.abandoned(d) && d.Game.Visited(row) }) {
		return Refusal("That row is in a duel that is under way. Try again once the duel has ended.")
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
			return Refusal("That row is the daily. Finish it with /daily first.")
		}
	}
	return nil
}

func (a *action) spoil(row puzzles.Row) (spoiled bool, err error) {
	for _, mode := range []store.Mode{store.ModePredict, store.ModePlay} {
		open, err := a.tx.OpenRound(a.Member, mode)
		if err == nil && open.Game.Visited(row) {
			open.Spoiled, spoiled = true, true
			err = a.tx.SaveRound(open)
		}
		if err != nil {
			return false, err
		}
	}
	return spoiled, nil
}
