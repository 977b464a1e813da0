package trainer

import (
	"context"
	"slices"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// dailyPoints is the reward for each of: the call, the win, and a flawless win.
const dailyPoints = 10

// MaxDailyPoints is the most that one daily earns.
const MaxDailyPoints = 3 * dailyPoints

// A DailyStatus is what surrounds a member's daily round.
type DailyStatus struct {
	Number int
	Streak store.Streak
	// The rest is set once the round is finished.
	Tally  store.Tally
	Ahead  int       // how many members earned more
	NextAt time.Time // when the next daily opens; zero if it is open already
}

// Daily opens today's daily for the caller, or shows where they are in it.
// Yesterday's comes first while it is unfinished and still open.
func (t *Trainer) Daily(ctx context.Context, c Caller) (Round, error) {
	return update(ctx, t, c, func(a *action) (Round, error) {
		open, err := a.openDailies()
		if err != nil {
			return Round{}, err
		}
		for _, daily := range slices.Backward(open) {
			round, err := a.tx.DailyRound(a.Member, daily.Day)
			if err != nil {
				return Round{}, err
			}
			if round.ID != 0 && (daily.Day == a.today || !round.Finished()) {
				return a.show(round)
			}
		}
		daily, err := a.drawDaily()
		if err != nil {
			return Round{}, err
		}
		return a.start(store.Round{
			Mode: store.ModeDaily, Source: store.SourceDaily, Day: daily.Day,
			Puzzle: daily.Puzzle, Title: daily.Title, Game: puzzles.Game{Row: daily.Row},
		})
	})
}

// Share marks a finished daily as shared, and reports whether this is the first time.
func (t *Trainer) Share(ctx context.Context, c Caller, id store.ID) (round Round, first bool, err error) {
	round, err = t.onRound(ctx, c, id, func(a *action, round store.Round) (Round, error) {
		if first = round.Mode == store.ModeDaily && round.Finished() && !round.Shared; !first {
			return a.show(round)
		}
		round.Shared = true
		return a.save(round)
	})
	return round, first, err
}

// Unshare lets a daily be shared again, after its message failed to go out.
func (t *Trainer) Unshare(ctx context.Context, c Caller, id store.ID) error {
	_, err := t.onRound(ctx, c, id, func(a *action, round store.Round) (Round, error) {
		round.Shared = false
		return a.save(round)
	})
	return err
}

// oldestOpenDay is today or, in the hour after midnight, yesterday.
func (a *action) oldestOpenDay() puzzles.Date { return a.calendar.day(a.At.Add(-grace)) }

// openDailies returns the drawn dailies that have not closed, newest first.
func (a *action) openDailies() ([]store.Daily, error) {
	// Today's, yesterday's in its last hour, and one that a change of zone cut short.
	latest, err := a.tx.LatestDailies(3)
	return slices.DeleteFunc(latest, func(d store.Daily) bool { return !a.At.Before(d.ClosesAt) }), err
}

func (a *action) requireOpenDaily(day puzzles.Date) error {
	daily, err := a.tx.Daily(day)
	if err == nil && !a.At.Before(daily.ClosesAt) {
		err = Refusal("That daily has closed. Play today's with /daily.")
	}
	return err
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
	if err != nil {
		return daily, err
	}
	if puzzle.ID == 0 {
		puzzle.Row = puzzles.NewDaily(a.random, a.today.Time().Weekday())
	}
	daily = store.Daily{
		Day: a.today, Number: 1, Row: puzzle.Row, Puzzle: puzzle.ID, Title: puzzle.Title,
		ClosesAt: a.calendar.end(a.today).Add(grace),
	}
	if len(latest) > 0 {
		daily.Number += latest[0].Number
	}
	return daily, a.tx.SaveDaily(daily)
}

// callDaily pays for the call at once, since the game may never be finished.
func (a *action) callDaily(round *store.Round) (err error) {
	if round.Solved {
		err = a.award(round, dailyPoints, round.Day)
	} else {
		err = a.missed(store.ModePredict, round.Game.Row)
	}
	if err != nil {
		return err
	}
	return a.seat(round)
}

// Flawless reports whether a round's game was won with only best moves and no hint.
func Flawless(round store.Round) bool {
	return Won(round) && round.Hints == 0 &&
		!slices.ContainsFunc(Choices(round), func(m puzzles.Move) bool { return m.Grade != puzzles.Best })
}

func (a *action) finishDaily(round *store.Round) (err error) {
	switch {
	case Flawless(*round):
		err = a.award(round, 2*dailyPoints, round.Day)
	case Won(*round):
		err = a.award(round, dailyPoints, round.Day)
	default:
		err = a.missed(store.ModePlay, round.Game.Row)
	}
	if err != nil {
		return err
	}

	a.member.Streak, round.FreezesSpent, round.FreezeEarned = a.calendar.extend(a.member.Streak, round.Day)
	round.Streak = a.member.Streak.Days
	if err := a.rankStreak(a.member); err != nil || a.Personal() || round.Day <= a.server.StreakDay {
		return err
	}
	a.server.Streak, a.server.StreakDay = a.serverStreak(round.Day)+1, round.Day
	return a.saveServer()
}

// rankStreak puts a streak on its board, to drop off by itself when it lapses.
func (a *action) rankStreak(m store.Member) error {
	return a.tx.SetScore(m, m.Streak.Days, store.Board{Name: string(BoardStreak), Until: a.calendar.lastChance(m.Streak)})
}

// serverStreak returns the days in a row, up to a day, on which someone finished the daily.
func (a *action) serverStreak(day puzzles.Date) int {
	return a.calendar.standing(store.Streak{Days: a.server.Streak, Through: a.server.StreakDay}, day).Days
}

func (a *action) dailyStatus(round store.Round) (DailyStatus, error) {
	daily, err := a.tx.Daily(round.Day)
	status := DailyStatus{Number: daily.Number, Streak: a.calendar.standing(a.member.Streak, round.Day)}
	if err != nil || !round.Finished() {
		return status, err
	}
	if round.Day >= a.today {
		status.NextAt = a.calendar.end(round.Day)
	}
	status.Tally, status.Ahead, err = a.tx.DailyTally(round.Day, round.Points)
	return status, err
}
