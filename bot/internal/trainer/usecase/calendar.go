package usecase

import (
	"slices"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// Grace is how long a daily stays open after its day.
	Grace = time.Hour

	freezeDays = 7 // every so many days of a streak earn a freeze
	maxFreezes = 2
)

// A Calendar is a scope's days. It counts in dates and never in hours, so a day
// of 23 or 25 hours is a day like any other.
type Calendar struct {
	Zone    *time.Location
	floor   puzzles.Date
	Excused []puzzles.Date
}

// Date returns the date that the scope's clocks show at an instant.
func (c Calendar) Date(t time.Time) puzzles.Date { return puzzles.DateOf(t.In(c.Zone)) }

// Day returns the scope's day at an instant. It is ahead of the date while a change of zone catches up.
func (c Calendar) Day(t time.Time) puzzles.Date { return max(c.Date(t), c.floor) }

// At returns when the clocks show a minute of a day or, if they skip it, when they do so.
func (c Calendar) At(day puzzles.Date, minute int) time.Time {
	wall := day.Time().Add(time.Duration(minute) * time.Minute)
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, c.Zone)
	_, offset := t.Zone()
	start, end := t.ZoneBounds()
	shown := t.Unix() + int64(offset)
	switch {
	case shown < wall.Unix():
		return end
	case shown > wall.Unix():
		return start
	}
	return t
}

// End returns when a day gives way to the next.
func (c Calendar) End(day puzzles.Date) time.Time { return c.At(day+1, 0) }

// Closing returns when a day's daily closes, unless the zone changes.
func (c Calendar) Closing(day puzzles.Date) time.Time { return c.End(day).Add(Grace) }

// missed counts the days between two that a streak had to be played on.
func (c Calendar) missed(after, before puzzles.Date) int {
	missed := int(before - after - 1)
	for _, day := range c.Excused {
		if after < day && day < before {
			missed--
		}
	}
	return max(missed, 0)
}

// Standing returns a streak as it is at the start of a day, with freezes spent on the days missed.
func (c Calendar) Standing(s store.Streak, day puzzles.Date) store.Streak {
	s.Freezes -= c.missed(s.Through, day)
	if s.Freezes < 0 {
		s.Days, s.Freezes = 0, 0
	}
	return s
}

// Extend returns a streak after the daily of a day is finished.
func (c Calendar) Extend(s store.Streak, day puzzles.Date) (next store.Streak, spent int, earned bool) {
	next = c.Standing(s, day)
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
func (c Calendar) LastChance(s store.Streak) puzzles.Date {
	day := s.Through + 1
	for spare := s.Freezes; ; day++ {
		if slices.Contains(c.Excused, day) {
			continue
		}
		spare--
		if spare < 0 {
			return day
		}
	}
}

// Monday returns the first day of a day's week.
func Monday(day puzzles.Date) puzzles.Date { return day - puzzles.Date(day.Time().Weekday()+6)%7 }

// Later returns the later of two instants.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
