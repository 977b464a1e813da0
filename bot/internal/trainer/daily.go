package trainer

import (
	"math/rand/v2"
	"strconv"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// DailyName returns what the daily with a number is called.
func DailyName(number int) string { return "Daily #" + strconv.Itoa(number) }

// drawDaily returns today's daily, and chooses it if nobody has seen it yet.
func drawDaily(a *usecase.Action) (store.Daily, error) {
	daily, err := a.Tx.Daily(a.Today)
	if err != nil || daily.Day != 0 {
		return daily, err
	}
	latest, err := a.Tx.LatestDailies(1)
	if err != nil {
		return daily, err
	}
	puzzle, err := a.Tx.PuzzleOfDay(a.Today)
	if err == nil && puzzle.ID == 0 {
		weekday := a.Today.Time().Weekday()
		puzzle.Row, err = a.Deal(weekday.String(), func(random *rand.Rand) puzzles.Row { return puzzles.NewDaily(random, weekday) })
	}
	if err != nil {
		return daily, err
	}
	daily = store.Daily{Day: a.Today, Number: 1, Row: puzzle.Row, Puzzle: puzzle.ID, Title: puzzle.Title, ClosesAt: a.Calendar.Closing(a.Today)}
	if len(latest) > 0 {
		daily.Number += latest[0].Number
	}
	return daily, a.Tx.SaveDaily(daily)
}
