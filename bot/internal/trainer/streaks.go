package trainer

import (
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// StreakMilestones returns the lengths of streak that are marked.
func StreakMilestones() []int { return []int{7, 30, 100, 365} }

// extendStreaks counts a finished daily for its member, and for the server.
func extendStreaks(a *usecase.Action, round *store.Round) error {
	a.Self.Streak, round.FreezesSpent, round.FreezeEarned = a.Calendar.Extend(a.Self.Streak, round.Day)
	round.Streak = a.Self.Streak.Days
	err := a.RankStreak(a.Self)
	if err != nil || a.Personal() {
		return err
	}
	err = wakeRolesFor(a, a.Self)
	if err != nil || round.Day <= a.Server.StreakDay {
		return err
	}
	a.Server.Streak = serverStreak(a, round.Day) + 1
	a.Server.StreakDay = round.Day
	return a.SaveServer()
}

// serverStreak returns the days in a row, up to a day, on which someone finished the daily.
func serverStreak(a *usecase.Action, day puzzles.Date) int {
	return a.Calendar.Standing(store.Streak{Days: a.Server.Streak, Through: a.Server.StreakDay}, day).Days
}

// lapsed returns s if it was longer than a day and has ended by the start of day.
func lapsed(a *usecase.Action, s store.Streak, day puzzles.Date) store.Streak {
	if s.Days < 2 || a.Calendar.Standing(s, day).Days > 0 {
		return store.Streak{}
	}
	return s
}

// sundayBoard is shown nowhere. A member's score on it is the day of their first flawless Sunday.
const sundayBoard = "flawless sunday"

func firstSunday(a *usecase.Action, member store.ID) (puzzles.Date, error) {
	day, err := a.Tx.Score(sundayBoard, member)
	return puzzles.Date(day), err
}

func markSunday(a *usecase.Action, round store.Round) error {
	if round.Points < MaxDailyPoints || round.Day.Time().Weekday() != time.Sunday {
		return nil
	}
	first, err := firstSunday(a, a.Member)
	if err != nil || first != 0 {
		return err
	}
	return a.Tx.SetScore(a.Self, int(round.Day), store.Board{Name: sundayBoard})
}
