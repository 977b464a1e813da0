package trainer

import (
	"slices"

	"predictbot/bot/internal/deal"
	"predictbot/puzzles"
	"predictbot/store"
)

// EarningRounds is how many of a member's rated rounds can earn points each day.
const EarningRounds = 10

// Worth returns the points for a rated round at a level.
func Worth(level puzzles.Level) int {
	return 1 + slices.Index(deal.Levels(), level)
}

// earn counts a finished rated round among the day's, and pays for it.
func (a *action) earn(round *store.Round, l ladder) error {
	m := &a.member
	if a.today > m.RoundsDay {
		m.RoundsDay, m.RoundsCounted = a.today, 0
	}
	m.RoundsCounted++
	points := Worth(round.Level)
	switch {
	case m.RoundsCounted > EarningRounds:
		return nil
	case !round.Solved && l.guessable:
		return a.tx.AddDebt(a.Member, a.today, round.ID, points)
	case !round.Solved:
		return nil
	case !l.guessable || m.RoundsCounted == 1: // the day's first round has nothing to pay off
		return a.award(round, points, a.today)
	}
	paid, err := a.payOff(round.ID, points)
	if err != nil || paid == points {
		return err
	}
	return a.award(round, points-paid, a.today)
}

// payOff puts a right call's points towards today's wrong ones, and returns how many that took.
func (a *action) payOff(round store.ID, points int) (paid int, err error) {
	owed, _, err := a.tx.Debt(a.Member, a.today, round)
	if err != nil || owed == 0 {
		return 0, err
	}
	paid = min(owed, points)
	return paid, a.tx.AddDebt(a.Member, a.today, round, -paid)
}

// award gives the caller points for a round, counted on a day.
func (a *action) award(round *store.Round, points int, day puzzles.Date) error {
	round.Points += points
	if err := a.scheduleWeek(monday(day)); err != nil {
		return err
	}
	return a.tx.AddScore(a.member, points, PeriodAll.board(day), PeriodMonth.board(day), PeriodWeek.board(day), PeriodDay.board(day))
}
