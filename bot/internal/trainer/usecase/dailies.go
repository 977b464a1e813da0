package usecase

import (
	"slices"

	"predictbot/puzzles"
	"predictbot/store"
)

// OldestOpenDay is today or, in the hour after midnight, yesterday.
func (a *Action) OldestOpenDay() puzzles.Date { return a.Calendar.Day(a.At.Add(-Grace)) }

// OpenDailies returns the drawn dailies that have not closed, newest first.
func (a *Action) OpenDailies() ([]store.Daily, error) {
	// Today's, yesterday's in its last hour, and one that a change of zone cut short.
	latest, err := a.Tx.LatestDailies(3)
	return slices.DeleteFunc(latest, func(d store.Daily) bool { return !a.At.Before(d.ClosesAt) }), err
}
