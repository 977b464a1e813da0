package usecase

import (
	"time"

	"predictbot/puzzles"
)

// Grace is how long a daily stays open after its day.
const Grace = time.Hour

// A Calendar is a scope's days. It counts in dates and never in hours, so a day
// of 23 or 25 hours is a day like any other.
type Calendar struct {
	Zone  *time.Location
	floor puzzles.Date
}

// Date returns the date that the scope's clocks show at an instant.
func (c Calendar) Date(t time.Time) puzzles.Date { return puzzles.DateOf(t.In(c.Zone)) }

// Day returns the scope's day at an instant. It is ahead of the date while a change of zone catches up.
func (c Calendar) Day(t time.Time) puzzles.Date { return max(c.Date(t), c.floor) }

// At returns when the clocks show a minute of a day or, if they skip it, when they do so.
func (c Calendar) At(day puzzles.Date, minute int) time.Time { return day.At(minute, c.Zone) }

// End returns when a day gives way to the next.
func (c Calendar) End(day puzzles.Date) time.Time { return c.At(day+1, 0) }

// Closing returns when a day's daily closes, unless the zone changes.
func (c Calendar) Closing(day puzzles.Date) time.Time { return c.End(day).Add(Grace) }

// Monday returns the first day of a day's week.
func Monday(day puzzles.Date) puzzles.Date { return day - puzzles.Date(day.Time().Weekday()+6)%7 }

// Later returns the later of two instants.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// OldestOpenDay is today or, in the hour after midnight, yesterday.
func (a *Action) OldestOpenDay() puzzles.Date { return a.Calendar.Day(a.At.Add(-Grace)) }
