package trainer

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"predictbot/puzzles"
	"predictbot/store"
)

// DailyName returns what the daily with a number is called.
func DailyName(number int) string { return "Daily #" + strconv.Itoa(number) }

// oldestOpenDay is today or, in the hour after midnight, yesterday.
func (a *action) oldestOpenDay() puzzles.Date { return a.calendar.day(a.At.Add(-grace)) }

// openDailies returns the drawn dailies that have not closed, newest first.
func (a *action) openDailies() ([]store.Daily, error) {
	// Today's, yesterday's in its last hour, and one that a change of zone cut short.
	latest, err := a.tx.LatestDailies(3)
	return slices.DeleteFunc(latest, func(d store.Daily) bool { return !a.At.Before(d.ClosesAt) }), err
}

// drawDaily returns today's daily, and chooses it if nobody has seen it yet.
func (a *action) drawDaily() (store.Daily, error) {
	daily, err := a.tx.Daily(a.today)
	if err != nil || daily.Day != 0 {
		return daily, err
	}
	latest, err := a.tx.LatestDailies(1)
	if err != nil {
		return daily, err
	}
	puzzle, err := a.tx.PuzzleOfDay(a.today)
	if err == nil && puzzle.ID == 0 {
		weekday := a.today.Time().Weekday()
		puzzle.Row, err = a.deal(weekday.String(), func(random *rand.Rand) puzzles.Row { return puzzles.NewDaily(random, weekday) })
	}
	if err != nil {
		return daily, err
	}
	daily = store.Daily{Day: a.today, Number: 1, Row: puzzle.Row, Puzzle: puzzle.ID, Title: puzzle.Title, ClosesAt: a.calendar.closing(a.today)}
	if len(latest) > 0 {
		daily.Number += latest[0].Number
	}
	return daily, a.tx.SaveDaily(daily)
}
