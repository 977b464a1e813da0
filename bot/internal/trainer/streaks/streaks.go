// Package streaks counts daily streaks, with the rest days and freezes that keep them alive.
package streaks

import (
	"cmp"
	"slices"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	freezeDays = 7 // every so many days of a streak earn a freeze
	maxFreezes = 2
)

// Rests are the days of a scope that a streak may skip. They are of two kinds.
//
// A rest day comes from a moderator: a weekly one, a holiday, or a day cut short by a change of
// zone. Nobody is reminded or pinged on it. The weekly rest never covers all seven weekdays.
//
// An excused day is one on which the bot was down. Reminders and pings go out as usual.
type Rests store.DaysOff

// Has reports whether a day is a rest day.
func (rests Rests) Has(day puzzles.Date) bool {
	return slices.ContainsFunc(rests.Rests, func(r store.Rest) bool {
		return r.First <= day && day <= r.Last && r.Weekdays.Has(day.Time().Weekday())
	})
}

// MaySkip reports whether missing a day costs a streak nothing: it is a rest day, or it is excused.
func (rests Rests) MaySkip(day puzzles.Date) bool {
	excused := slices.ContainsFunc(rests.Outages, func(o store.Outage) bool { return o.First <= day && day <= o.Last })
	return excused || rests.Has(day)
}

// Weekly returns the weekdays that are rest days from now on.
func (rests Rests) Weekly() store.Weekdays {
	i := slices.IndexFunc(rests.Rests, func(r store.Rest) bool { return r.Last == store.ForGood })
	if i < 0 {
		return 0
	}
	return rests.Rests[i].Weekdays
}

// OutagesSince returns the outages that reach a day or a later one, oldest first.
func (rests Rests) OutagesSince(day puzzles.Date) []store.Outage {
	return slices.DeleteFunc(slices.Clone(rests.Outages), func(o store.Outage) bool { return o.Last < day })
}

// Step returns the day that is so many days after another, or before it if that is
// negative. The days that a streak may skip are not counted.
func (rests Rests) Step(day puzzles.Date, days int) puzzles.Date {
	direction := cmp.Compare(days, 0)
	for days != 0 {
		day += puzzles.Date(direction)
		if !rests.MaySkip(day) {
			days -= direction
		}
	}
	return day
}

// Standing returns a streak as it is at the start of a day, with freezes spent on the days missed.
func (rests Rests) Standing(s store.Streak, day puzzles.Date) store.Streak {
	for missed := rests.Step(s.Through, +1); missed < day; missed = rests.Step(missed, +1) {
		if s.Freezes == 0 {
			s.Days = 0
			break
		}
		s.Freezes--
	}
	return s
}

// Extend returns a streak after the daily of a day is finished.
func (rests Rests) Extend(s store.Streak, day puzzles.Date) (next store.Streak, spent int, earned bool) {
	next = rests.Standing(s, day)
	if next.Days > 0 {
		spent = s.Freezes - next.Freezes
	}
	next.Days++
	next.Best, next.Through = max(next.Best, next.Days), max(next.Through, day)
	earned = next.Days%freezeDays == 0 && next.Freezes < maxFreezes
	if earned {
		next.Freezes++
	}
	return next, spent, earned
}

// LastChance returns the last day on which finishing the daily keeps a streak.
func (rests Rests) LastChance(s store.Streak) puzzles.Date { return rests.Step(s.Through, s.Freezes+1) }

// RestDays returns the scope's rest days and excused days.
func RestDays(a *usecase.Action) (Rests, error) {
	days, err := a.Tx.DaysOff()
	if err != nil {
		return Rests{}, err
	}
	return Rests(days), nil
}

// AddRest adds rest days.
func AddRest(a *usecase.Action, rest store.Rest) error {
	if err := a.Tx.AddRest(rest); err != nil {
		return err
	}
	return rerank(a, rest.First)
}

// AddOutage excuses some days on which the bot was down. It joins them to the latest outage if they touch it.
func AddOutage(a *usecase.Action, outage store.Outage) error {
	rests, err := RestDays(a)
	if err != nil {
		return err
	}
	joined := outage
	for _, earlier := range rests.OutagesSince(outage.First - 1) {
		joined = store.Outage{First: min(joined.First, earlier.First), Last: max(joined.Last, earlier.Last)}
	}
	if err := a.Tx.SaveOutage(joined); err != nil {
		return err
	}
	return rerank(a, outage.First)
}

// rerank updates the board of streaks and the reward roles, after a change to the days that may be skipped from a day on.
func rerank(a *usecase.Action, from puzzles.Date) error {
	rests, err := RestDays(a)
	if err != nil {
		return err
	}
	if err := a.Tx.RerankStreaks(store.Board{Name: store.BoardStreak, Until: from}, rests.LastChance); err != nil {
		return err
	}
	return tasks.WakeRoles(a)
}

// LiveBoard returns the board of the streaks that can still be kept.
func LiveBoard(a *usecase.Action) store.Board {
	return store.Board{Name: store.BoardStreak, Until: a.OldestOpenDay()}
}

// Rank puts a streak on its board, to drop off by itself when it lapses.
func Rank(a *usecase.Action, m store.Member) error {
	rests, err := RestDays(a)
	if err != nil {
		return err
	}
	return a.Tx.SetScore(m, m.Streak.Days, store.Board{Name: store.BoardStreak, Until: rests.LastChance(m.Streak)})
}

// Milestones returns the lengths of streak that are celebrated.
func Milestones() []int { return []int{7, 30, 100, 365} }

// OfServer returns the days in a row, up to a day, on which someone finished the daily.
func OfServer(rests Rests, server store.Server, day puzzles.Date) int {
	return rests.Standing(store.Streak{Days: server.Streak, Through: server.StreakDay}, day).Days
}

// Lapsed returns s if it was longer than a day and has ended by the start of day.
func Lapsed(rests Rests, s store.Streak, day puzzles.Date) store.Streak {
	if s.Days < 2 || rests.Standing(s, day).Days > 0 {
		return store.Streak{}
	}
	return s
}
