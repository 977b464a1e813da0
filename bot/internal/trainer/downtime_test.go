package trainer

import (
	"fmt"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// runBot has a process serve from now on for a while, and stop.
func (w *world) runBot(length time.Duration) {
	watch := uptime.New(w.Runner, []int{0}, 1)
	for end := w.now.Add(length); !w.now.After(end); w.wait(time.Hour) {
		w.must(watch.Check(w.t.Context(), w.now))
	}
	w.wait(-time.Hour)
	w.must(watch.Stop(w.t.Context(), w.now))
}

func TestADayThatFellMostlyBetweenTwoRunsIsARestDay(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		stop, start, play string
		streak            int
	}{
		{"06 13:00", "10 09:00", "10 10:00", 2}, // three whole days
		{"07 11:00", "08 09:00", "08 10:00", 2}, // 13 hours of the 7th
		{"07 13:00", "08 09:00", "08 10:00", 1}, // 11 hours
		{"06 13:00", "09 13:00", "10 10:00", 2},
		{"06 13:00", "09 11:00", "10 10:00", 1},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			w := newWorld(t)
			at := func(wall string) time.Time { return ok(time.Parse("2006-01-02 15:04", "2031-01-"+wall)) }
			w.daily(ada)
			w.runBot(at(c.stop).Sub(w.now))
			w.now = at(c.start)
			w.runBot(at(c.play).Sub(w.now))
			expect(w, "on the board", w.standing(ada, store.BoardStreak, "").Score, int64(c.streak-1))
			expect(w, "streak", w.daily(ada).Streak, c.streak)
		})
	}
}

func TestAfterLongDowntimeAWeekIsSettledAndAReminderGoesOn(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	w.daily(ada)
	ok(w.Reminders.SetReminder(ctx, w.as(ada), store.Reminder{DM: 9, Minute: 18 * 60}))
	w.runBot(0)
	w.at("UTC", "2031-02-04 18:00")
	w.runBot(0)
	w.must(w.Upkeep.Prune(ctx, tasks.Claim{Scope: store.Host}, w.now))
	week, _ := w.claim(store.TaskWeek)
	w.must(w.Boards.SettleWeek(ctx, week, w.now))
	expect(w, "weeks won", ok(w.Stats.Stats(ctx, w.as(ada), usecase.Person{ID: ada})).WeeksWon, 1)
	reminder, _ := w.claim(store.TaskReminder)
	ok(w.Reminders.PrepareNudge(ctx, reminder, w.now))
	expect(w, "stopped", ok(w.Reminders.Reminder(ctx, w.as(ada))).Stopped, "")
}
