package boards

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// ScheduleWeek arranges for a week to be settled when its last daily closes. Settling records the winners for good.
func ScheduleWeek(a *usecase.Action, monday puzzles.Date) error {
	if a.Personal() {
		return nil
	}
	return a.Tx.SetDue(store.TaskWeek, store.ID(monday), a.Calendar.Closing(monday+6))
}

// SettleWeek does the work of a claimed week. If a change of zone has made that week longer, it is put off.
func (svc *Service) SettleWeek(ctx context.Context, c tasks.Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), SettleWeeks)
}

// SettleWeeks settles every week that is over and not yet settled. After an outage there may be two.
// The older goes first, since a week's best of the rest depends on the medals before it.
func SettleWeeks(a *usecase.Action) error {
	mondays, err := a.Tx.UnsettledWeeks()
	if err != nil {
		return err
	}
	for _, monday := range mondays {
		if err := settleIfOver(a, puzzles.Date(monday)); err != nil {
			return err
		}
	}
	return nil
}

func settleIfOver(a *usecase.Action, monday puzzles.Date) error {
	sunday, err := a.Tx.Daily(monday + 6)
	if err != nil {
		return err
	}
	over := usecase.Later(a.Calendar.Closing(monday+6), sunday.ClosesAt)
	if a.At.Before(over) {
		return a.Tx.SetDue(store.TaskWeek, store.ID(monday), over)
	}
	if err := a.Tx.SettleWeek(monday, PeriodWeek.WholeBoard(store.BoardDailies, monday)); err != nil {
		return err
	}
	if err := a.Tx.SetDue(store.TaskWeek, store.ID(monday), time.Time{}); err != nil {
		return err
	}
	return tasks.WakeRoles(a)
}

// A Week is the result of a settled week.
type Week struct {
	Monday   puzzles.Date
	Places   []store.Standing // the medal winners, and then the best of the rest
	Regulars int              // how many finished every daily that a streak needed
}

// WeekOf returns the result of a settled week. It reads all of the week's dailies, so it belongs in a view.
func WeekOf(a *usecase.Action, monday puzzles.Date) (Week, error) {
	places, err := a.Tx.Podium(monday)
	if err != nil {
		return Week{}, err
	}
	rests, err := streaks.RestDays(a)
	if err != nil {
		return Week{}, err
	}
	var days []puzzles.Date
	for day := monday; day < monday+7; day++ {
		if !rests.MaySkip(day) {
			days = append(days, day)
		}
	}
	regulars, err := a.Tx.CountRegulars(days)
	if err != nil {
		return Week{}, err
	}
	return Week{Monday: monday, Places: places, Regulars: regulars}, nil
}
