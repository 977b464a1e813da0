package trainer

import (
	"slices"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

const (
	grace      = time.Hour // how long a daily stays open after its day
	freezeDays = 7         // every so many days of a streak earn a freeze
	maxFreezes = 2
)

// A calendar is a scope's days. It counts in dates and never in hours, so a day
// of 23 or 25 hours is a day like any other.
type calendar struct {
	zone    *time.Location
	floor   puzzles.Date
	excused []puzzles.Date
}

// date returns the date that the scope's clocks show at an instant.
func (c calendar) date(t time.Time) puzzles.Date { return puzzles.DateOf(t.In(c.zone)) }

// day returns the scope's day at an instant. It is ahead of the date while a change of zone catches up.
func (c calendar) day(t time.Time) puzzles.Date { return max(c.date(t), c.floor) }

// at returns when the clocks show a minute of a day or, if they skip it, when they do so.
func (c calendar) at(day puzzles.Date, minute int) time.Time {
	wall := day.Time().Add(time.Duration(minute) * time.Minute)
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, c.zone)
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

// end returns when a day gives way to the next.
func (c calendar) end(day puzzles.Date) time.Time { return c.at(day+1, 0) }

// closing returns when a day's daily closes, unless the zone changes.
func (c calendar) closing(day puzzles.Date) time.Time { return c.end(day).Add(grace) }

// missed counts the days between two that a streak had to be played on.
func (c calendar) missed(after, before puzzles.Date) int {
	missed := int(before - after - 1)
	for _, day := range c.excused {
		if after < day && day < before {
			missed--
		}
	}
	return max(missed, 0)
}

// standing returns a streak as it is at the start of a day, with freezes spent on the days missed.
func (c calendar) standing(s store.Streak, day puzzles.Date) store.Streak {
	s.Freezes -= c.missed(s.Through, day)
	if s.Freezes < 0 {
		s.Days, s.Freezes = 0, 0
	}
	return s
}

// extend returns a streak after the daily of a day is finished.
func (c calendar) extend(s store.Streak, day puzzles.Date) (next store.Streak, spent int, earned bool) {
	next = c.standing(s, day)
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

// lastChance returns the last day on which finishing the daily keeps a streak.
func (c calendar) lastChance(s store.Streak) puzzles.Date {
	day := s.Through + 1
	for spare := s.Freezes; ; day++ {
		if slices.Contains(c.excused, day) {
			continue
		}
		spare--
		if spare < 0 {
			return day
		}
	}
}

func monday(day puzzles.Date) puzzles.Date { return day - puzzles.Date(day.Time().Weekday()+6)%7 }
