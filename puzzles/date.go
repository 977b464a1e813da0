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

// Phrase returns d as a sentence has it: "14 March 2027".
func (d Date) Phrase() phrase.Phrase { return phrase.Date(d.Time()) }

// String returns d as it is typed and exported, 2027-03-14, or "" for none.
func (d Date) String() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}
