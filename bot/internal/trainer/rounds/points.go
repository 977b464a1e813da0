package rounds

import (
	"slices"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// EarningRounds is how many of a member's rated rounds can earn points each day.
const EarningRounds = 10

// Worth returns the points for a rated round at a level.
func Worth(level puzzles.Level) int {
	return 1 + slices.Index(puzzles.Levels(), level)
}

func countRound(a *usecase.Action) {
	if a.Today > a.Self.RoundsDay {
		a.Self.RoundsDay, a.Self.RoundsCounted = a.Today, 0
	}
	a.Self.RoundsCounted++
}

// earn counts a finished rated round among the day's, and pays for it.
func earn(a *usecase.Action, round *store.Round) error {
	countRound(a)
	points := Worth(round.Level)
	switch {
	case a.Self.RoundsCounted > EarningRounds:
		return nil
	case !round.Solved && round.Mode == store.ModePredict:
		return a.Tx.AddDebt(a.Member, a.Today, round.ID, points)
	case !round.Solved:
		return nil
	case round.Mode == store.ModePlay || a.Self.RoundsCounted == 1: // the day's first round has nothing to pay off
		return award(a, round, points, a.Today)
	}
	paid, err := payOff(a, round.ID, points)
	if err != nil || paid == points {
		return err
	}
	return award(a, round, points-paid, a.Today)
}

// payOff puts a right prediction's points towards today's wrong ones, and returns how many that took.
func payOff(a *usecase.Action, round store.ID, points int) (paid int, err error) {
	owed, _, err := a.Tx.Debt(a.Member, a.Today, round)
	if err != nil || owed == 0 {
		return 0, err
	}
	paid = min(owed, points)
	return paid, a.Tx.AddDebt(a.Member, a.Today, round, -paid)
}

// award gives the caller points for a round, counted on a day.
func award(a *usecase.Action, round *store.Round, points int, day puzzles.Date) error {
	round.Points += points
	earning := boardsOn(store.BoardPoints, day)
	if round.Source == store.SourceDaily {
		earning = append(earning, boardsOn(store.BoardDailies, day)...)
		if err := boards.ScheduleWeek(a, usecase.Monday(day)); err != nil {
			return err
		}
	}
	return a.Tx.AddScore(a.Self, points, earning...)
}

func boardsOn(of store.BoardName, day puzzles.Date) (found []store.Board) {
	for _, period := range []boards.Period{boards.PeriodAll, boards.PeriodMonth, boards.PeriodWeek, boards.PeriodDay} {
		found = append(found, period.Board(of, day))
	}
	return found
}
