package store

import (
	"math"
	"time"

	"predictbot/puzzles"
)

// Weekdays is a set of the days of the week, with a bit for each from Sunday.
type Weekdays int

// AllWeek is every day.
const AllWeek Weekdays = 1<<7 - 1

// Has reports whether a weekday is in the set.
func (w Weekdays) Has(day time.Weekday) bool { return w&(1<<day) != 0 }

// ForGood is the last day of a rest that has no end.
const ForGood puzzles.Date = math.MaxInt32

// A Rest is the days of a span that fall on some weekdays. Missing them costs a streak nothing.
type Rest struct {
	First, Last puzzles.Date
	Weekdays    Weekdays
}

func (r *Rest) fields() []any { return []any{&r.First, &r.Last, &r.Weekdays} }

// DaysOff are the days of a scope that a streak may skip. Each list is in order of first days.
type DaysOff struct {
	Rests   []Rest
	Outages []Outage
}

// DaysOff returns the scope's rests and outages. It takes one query, since every daily needs both.
func (tx *Tx) DaysOff() (DaysOff, error) {
	const query = `SELECT first_day, last_day, weekdays, FALSE FROM rests WHERE scope = $1
		UNION ALL SELECT first_day, last_day, 0, TRUE FROM outages WHERE scope = $1 ORDER BY first_day`
	var days DaysOff
	var r Rest
	var isOutage bool
	err := tx.scanEach(append(r.fields(), &isOutage), query, nil, func() {
		if isOutage {
			days.Outages = append(days.Outages, Outage{r.First, r.Last})
		} else {
			days.Rests = append(days.Rests, r)
		}
	})
	if err != nil {
		return DaysOff{}, err
	}
	return days, nil
}

// AddRest adds a rest, or lengthens one with the same first day and weekdays.
func (tx *Tx) AddRest(r Rest) error {
	return tx.exec(`INSERT INTO rests (scope, first_day, last_day, weekdays) VALUES ($1, $2, $3, $4)
		ON CONFLICT (scope, first_day, weekdays) DO UPDATE SET last_day = excluded.last_day WHERE rests.last_day < excluded.last_day`, r.fields()...)
}

// EndWeeklyRest makes the weekly rest stop before a day. Earlier rest days stay as they were.
func (tx *Tx) EndWeeklyRest(day puzzles.Date) error {
	return tx.exec(`UPDATE rests SET last_day = $2 WHERE scope = $1 AND last_day = $3`, day-1, ForGood)
}
