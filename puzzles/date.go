package puzzles

import (
	"time"

	"predictbot/internal/phrase"
)

// A Date is a day of the calendar, counted from 1 January 1970, so that d+1 is
// the next day. The zero Date means none.
type Date int32

const secondsPerDay = 24 * 60 * 60

// DateOf returns the day that t falls on in its own location.
func DateOf(t time.Time) Date {
	_, offset := t.Zone()
	return Date((t.Unix() + int64(offset)) / secondsPerDay)
}

// Time returns the start of d in UTC.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// At returns when a zone's clocks show a minute of d or, if they skip it, when they do so.
func (d Date) At(minute int, zone *time.Location) time.Time {
	wall := d.Time().Add(time.Duration(minute) * time.Minute)
	t := time.Date(wall.Year(), wall.Month(), wall.Day(), wall.Hour(), wall.Minute(), 0, 0, zone)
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

// Phrase returns d as a sentence has it: "14 March 2027".
func (d Date) Phrase() phrase.Phrase { return phrase.Date(d.Time()) }

// String returns d as it is typed and exported, 2027-03-14, or "" for none.
func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}
