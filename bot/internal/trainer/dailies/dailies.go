// Package dailies chooses each day's puzzle, and says which dailies are open.
// Playing one is a kind of round, in package rounds.
package dailies

import (
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// Name returns what the daily with a number is called.
func Name(number int) phrase.Phrase { return phrase.New("Daily #%d", number) }

// DrawRow draws a row for today's daily, or returns nil if today has a daily. Drawing is slow, so it belongs in a view.
func DrawRow(a *usecase.Action) (puzzles.Row, error) {
	daily, err := a.Tx.Daily(a.Today)
	if err != nil || daily.Day != 0 {
		return nil, err
	}
	return deal.Daily(a.Random, a.Today.Time().Weekday()), nil
}

// Today returns today's daily. If there is none yet, it makes one from the puzzle
// that a moderator planned for today, or else from the row that [DrawRow] drew.
func Today(a *usecase.Action, drawn puzzles.Row) (store.Daily, error) {
	daily, err := a.Tx.Daily(a.Today)
	if err != nil || daily.Day != 0 {
		return daily, err
	}
	if drawn == nil {
		return store.Daily{}, usecase.Refuse("A new day has just started in this server. Try again.")
	}
	latest, err := a.Tx.LatestDailies(1)
	if err != nil {
		return store.Daily{}, err
	}
	puzzle, err := a.Tx.PuzzleOfDay(a.Today)
	if err != nil {
		return store.Daily{}, err
	}
	if puzzle.ID == 0 {
		puzzle.Row = drawn
	}
	daily = store.Daily{Day: a.Today, Number: 1, Row: puzzle.Row, Puzzle: puzzle.ID, Title: puzzle.Title, ClosesAt: a.Calendar.Closing(a.Today)}
	if len(latest) > 0 {
		daily.Number += latest[0].Number
	}
	return daily, a.Tx.SaveDaily(daily)
}

// Open returns the drawn dailies that have not closed, newest first.
func Open(a *usecase.Action) ([]store.Daily, error) {
	// Three can be open: today's, yesterday's in its last hour, and one that a change of zone cut short.
	latest, err := a.Tx.LatestDailies(3)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(latest, func(d store.Daily) bool { return !a.At.Before(d.ClosesAt) }), nil
}
