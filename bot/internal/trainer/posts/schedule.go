package posts

import (
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// ChangeSchedule applies fn to the server's schedule, and saves it.
func ChangeSchedule(a *usecase.Action, fn func(*store.Schedule)) error {
	schedule, err := Schedule(a)
	if err != nil {
		return err
	}
	fn(&schedule)
	return Reschedule(a, &schedule)
}

// Schedule returns when and where the server gets its daily post.
func Schedule(a *usecase.Action) (store.Schedule, error) {
	return a.Tx.Schedule(store.Schedule{Minute: 9 * 60})
}

// Reschedule saves a schedule, with the time of its next post.
func Reschedule(a *usecase.Action, schedule *store.Schedule) error {
	schedule.DueAt = NextAt(a, *schedule)
	return a.Tx.SaveSchedule(*schedule)
}

// NextAt returns the time of the first post that has not been sent, which may
// have passed today. It is zero if the server gets no posts.
func NextAt(a *usecase.Action, s store.Schedule) time.Time {
	if !s.Posting || s.Paused != "" || !a.Server.LeftAt.IsZero() {
		return time.Time{}
	}
	day := a.Calendar.Date(a.At)
	if s.PostedDay >= a.Today {
		day = s.PostedDay + 1
	}
	at := a.Calendar.At(day, s.Minute)
	end := a.Calendar.End(day)
	if !at.Before(end) { // daylight saving skips the end of this day
		return end.Add(-time.Minute)
	}
	return at
}
