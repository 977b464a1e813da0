package trainer

import (
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// StreakMilestones returns the lengths of streak that are marked.
func StreakMilestones() []int { return []int{7, 30, 100, 365} }

// extendStreaks counts a finished daily for its member, and for the server.
func (a *action) extendStreaks(round *store.Round) error {
	a.member.Streak, round.FreezesSpent, round.FreezeEarned = a.calendar.extend(a.member.Streak, round.Day)
	round.Streak = a.member.Streak.Days
	err := a.rankStreak(a.member)
	if err != nil || a.Personal() {
		return err
	}
	err = a.wakeRolesFor(a.member)
	if err != nil || round.Day <= a.server.StreakDay {
		return err
	}
	a.server.Streak = a.serverStreak(round.Day) + 1
	a.server.StreakDay = round.Day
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

// lapsed returns s if it was longer than a day and has ended by the start of day.
func (a *action) lapsed(s store.Streak, day puzzles.Date) store.Streak {
	if s.Days < 2 || a.calendar.standing(s, day).Days > 0 {
		return store.Streak{}
	}
	return s
}

// sundayBoard is shown nowhere. A member's score on it is the day of their first flawless Sunday.
const sundayBoard = "flawless sunday"

func (a *action) firstSunday(member store.ID) (puzzles.Date, error) {
	day, err := a.tx.Score(sundayBoard, member)
	return puzzles.Date(day), err
}

func (a *action) markSunday(round store.Round) error {
	if round.Points < MaxDailyPoints || round.Day.Time().Weekday() != time.Sunday {
		return nil
	}
	first, err := a.firstSunday(a.Member)
	if err != nil || first != 0 {
		return err
	}
	return a.tx.SetScore(a.member, int(round.Day), store.Board{Name: sundayBoard})
}
