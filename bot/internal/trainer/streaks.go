package trainer

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// StreakMilestones returns the lengths of streak that are marked.
func StreakMilestones() []int { return []int{7, 30, 100, 365} }

// extendStreaks counts a finished daily for its member, and for the server.
func extendStreaks(a *usecase.Action, round *store.Round) error {
	rests, err := a.Rests()
	if err != nil {
		return err
	}
	a.Self.Streak, round.FreezesSpent, round.FreezeEarned = rests.Extend(a.Self.Streak, round.Day)
	round.Streak = a.Self.Streak.Days
	err = a.RankStreak(a.Self)
	if err != nil || a.Personal() {
		return err
	}
	err = wakeRolesFor(a, a.Self)
	if err != nil || round.Day <= a.Server.StreakDay {
		return err
	}
	a.Server.Streak = serverStreak(rests, a.Server, round.Day) + 1
	a.Server.StreakDay = round.Day
	return a.SaveServer()
}

// serverStreak returns the days in a row, up to a day, on which someone finished the daily.
func serverStreak(rests usecase.Rests, server store.Server, day puzzles.Date) int {
	return rests.Standing(store.Streak{Days: server.Streak, Through: server.StreakDay}, day).Days
}

// lapsed returns s if it was longer than a day and has ended by the start of day.
func lapsed(rests usecase.Rests, s store.Streak, day puzzles.Date) store.Streak {
	if s.Days < 2 || rests.Standing(s, day).Days > 0 {
		return store.Streak{}
	}
	return s
}
