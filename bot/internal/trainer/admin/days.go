package admin

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Excuse makes the dates from first to last rest days. They must not have passed.
func (svc *Service) Excuse(ctx context.Context, c usecase.Caller, first, last puzzles.Date) error {
	const furthest = 366
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		switch {
		case first < a.Calendar.Date(a.At):
			return usecase.Refuse("%v has passed. Choose a date from today on, or fix a member's streak with /moderate streak.", first.Phrase())
		case last < first:
			return usecase.Refuse("%v is before %v. Put the earlier date in the from option, and the later one in the to option.", last.Phrase(), first.Phrase())
		case last > a.Today+furthest:
			return usecase.Refuse("%v is more than a year away. Choose an earlier date.", last.Phrase())
		}
		if err := streaks.AddRest(a, store.Rest{First: first, Last: last, Weekdays: store.AllWeek}); err != nil {
			return err
		}
		return audit.Log(a, 0, phrase.New("Set rest days from %v to %v", first.Phrase(), last.Phrase()))
	})
}

// restWeekly changes the weekly rest days from today on. Those that have passed stay as they were.
func restWeekly(a *usecase.Action, weekdays store.Weekdays) error {
	if weekdays == store.AllWeek {
		return usecase.Refuse("At least one day of the week must not be a rest day. For a whole week off, use /moderate excuse.")
	}
	if err := a.Tx.EndWeeklyRest(a.Today); err != nil {
		return err
	}
	return streaks.AddRest(a, store.Rest{First: a.Today, Last: store.ForGood, Weekdays: weekdays})
}

// changeZone moves the server's clock so that no date or week is played twice and
// no streak breaks. Going back, today lasts until the new zone has caught up. Going
// forward, the days that are skipped or cut short are rest days.
func changeZone(a *usecase.Action, zone *time.Location) error {
	was, wasEnding := a.Today, a.Calendar.End(a.Today)
	latest, err := a.Tx.LatestDailies(1)
	if err != nil {
		return err
	}
	lastWeek, err := a.Tx.Standings(boards.PeriodLastWeek.WholeBoard(store.BoardPoints, was), 0, 1)
	if err != nil {
		return err
	}
	date := puzzles.DateOf(a.At.In(zone))
	repeatsDaily := len(latest) > 0 && latest[0].Day >= date
	reopensWeek := len(lastWeek) > 0 && date < usecase.Monday(was)
	a.Server.Zone, a.Server.Floor = zone.String(), 0
	if repeatsDaily || reopensWeek {
		a.Server.Floor = was
	}
	a.SetZone(zone)

	ending := a.Calendar.End(was)
	if len(latest) > 0 && latest[0].Day == was {
		latest[0].ClosesAt = usecase.Later(ending, a.At).Add(usecase.Grace)
		if err := a.Tx.SaveDaily(latest[0]); err != nil {
			return err
		}
	}

	if !ending.Before(wasEnding) {
		return nil
	}
	return streaks.AddRest(a, store.Rest{First: was, Last: a.Today, Weekdays: store.AllWeek})
}
