package trainer

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// DailyName returns what the daily with a number is called.
func DailyName(number int) phrase.Phrase { return phrase.New("Daily #%d", number) }

// drawForToday draws a row for today's daily, unless it has one. It belongs in a view.
func drawForToday(a *usecase.Action) (puzzles.Row, error) {
	daily, err := a.Tx.Daily(a.Today)
	if err != nil || daily.Day != 0 {
		return nil, err
	}
	return deal.Daily(a.Random, a.Today.Time().Weekday()), nil
}

// todaysDaily returns today's daily. If nobody has seen it yet, it becomes the day's puzzle, or else the drawn row.
func todaysDaily(a *usecase.Action, drawn puzzles.Row) (store.Daily, error) {
	daily, err := a.Tx.Daily(a.Today)
	if err != nil || daily.Day != 0 {
		return daily, err
	}
	if drawn == nil {
		return daily, usecase.Refuse("The server's day has just changed. Try again.")
	}
	latest, err := a.Tx.LatestDailies(1)
	if err != nil {
		return daily, err
	}
	puzzle, err := a.Tx.PuzzleOfDay(a.Today)
	if err != nil {
		return daily, err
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
