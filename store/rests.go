package store

import (
	"context"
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

// Rests returns the scope's rests, by their first days.
func (tx *Tx) Rests() ([]Rest, error) {
	return all[Rest](tx, `SELECT first_day, last_day, weekdays FROM rests WHERE scope = $1 ORDER BY first_day`)
}

// AddRest adds a rest, or lengthens one that starts alike.
func (tx *Tx) AddRest(r Rest) error {
	return tx.exec(`INSERT INTO rests (scope, first_day, last_day, weekdays) VALUES ($1, $2, $3, $4)
		ON CONFLICT (scope, first_day, weekdays) DO UPDATE SET last_day = excluded.last_day WHERE rests.last_day < excluded.last_day`, r.fields()...)
}

// EndWeeklyRest ends the rest that has no end on the eve of a day, so that the past stays as it was.
func (tx *Tx) EndWeeklyRest(day puzzles.Date) error {
	return tx.exec(`UPDATE rests SET last_day = $2 WHERE scope = $1 AND last_day = $3`, day-1, ForGood)
}

// ScopesWithHabits returns every server, and every member with a personal streak or reminder.
func (s *Store) ScopesWithHabits(ctx context.Context) (servers, personal []ID, err error) {
	servers, err = all[ID](s.everywhere(ctx), `SELECT scope FROM servers`)
	if err != nil {
		return nil, nil, err
	}
	personal, err = all[ID](s.everywhere(ctx), `SELECT scope FROM members WHERE scope = member AND streak > 0
		UNION SELECT scope FROM reminders WHERE scope = member`)
	return servers, personal, err
}
