package trainer

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/uptime"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A link is a process's connection to Discord, on the world's clock.
type link struct {
	w            *world
	shard, count int
	connected    bool
}

func (l *link) Shards() ([]int, int)             { return []int{l.shard}, l.count }
func (l *link) ShardConnected(int) bool          { return l.connected }
func (l *link) Now() time.Time                   { return l.w.now }
func (l *link) CheckClock(context.Context) error { return nil }

// A process is one run of the bot.
type process struct {
	*link
	watch *uptime.Watch
}

func (w *world) startProcess(shard, count int) process {
	l := &link{w: w, shard: shard, count: count}
	p := process{l, uptime.NewWatch(w.Runner, l)}
	p.spend(0, false)
	return p
}

// spend has the process run for a while, connected or not.
func (p process) spend(length time.Duration, connected bool) {
	p.connected = connected
	end := p.w.now.Add(length)
	for {
		p.w.must(p.watch.Check(p.w.t.Context()))
		if !p.w.now.Before(end) {
			return
		}
		p.w.wait(min(time.Minute, end.Sub(p.w.now)))
	}
}

// runBot has a new process serve for a while, and stop.
func (w *world) runBot(length time.Duration) {
	p := w.startProcess(0, 1)
	p.spend(length, true)
	p.spend(0, false)
}

// expectExcused takes the spans of days in January 2031, such as "6-8 10-10".
func (w *world) expectExcused(want string) {
	w.t.Helper()
	rests := ok(usecase.View(w.t.Context(), w.Runner, w.as(ada), streaks.RestDays))
	var spans []string
	for _, o := range rests.Outages {
		spans = append(spans, fmt.Sprintf("%d-%d", o.First.Time().Day(), o.Last.Time().Day()))
	}
	expect(w, "excused days", strings.Join(spans, " "), want)
	expect(w, "rests", len(rests.Rests), 0)
}

func TestAnAfternoonOutageEndsNoStreak(t *testing.T) {
	t.Parallel()
	for _, down := range []time.Duration{20 * time.Hour, 3 * 24 * time.Hour, 10 * 24 * time.Hour} {
		t.Run(down.String(), func(t *testing.T) {
			w := newWorld(t)
			for day := range 5 {
				w.at("UTC", fmt.Sprintf("2031-01-%02d 19:00", day+1))
				w.daily(ada)
			}
			w.at("UTC", "2031-01-06 12:59")
			w.runBot(time.Minute)
			w.wait(down)
			w.startProcess(0, 1)
			expect(w, "on the board", w.standing(ada, store.BoardStreak, "").Score, 5)
			expect(w, "streak", w.daily(ada).Streak, 6)
		})
	}
}

func TestADayIsExcusedAfterAnHourOfDowntimeInAll(t *testing.T) {
	t.Parallel()
	const minute = time.Minute
	for name, c := range map[string]struct {
		start string // in the server's zone
		then  func(w *world, p process)
		want  string
	}{
		"59 minutes":              {"12:00", func(w *world, _ process) { w.wait(59 * minute) }, ""},
		"an hour":                 {"12:00", func(w *world, _ process) { w.wait(60 * minute) }, "6-6"},
		"an hour across midnight": {"23:20", func(w *world, _ process) { w.wait(80 * minute) }, ""},
		"an hour after midnight":  {"23:20", func(w *world, _ process) { w.wait(100 * minute) }, "7-7"},
		"three short outages": {"12:00", func(_ *world, p process) {
			for range 3 {
				p.spend(20*minute, false)
				p.spend(2*minute, true)
			}
		}, "6-6"},
		"running but not connected": {"22:00", func(_ *world, p process) { p.spend(190*minute, false) }, "6-7"},
		"a crash loop that never connects": {"12:00", func(w *world, _ process) {
			for range 60 {
				w.wait(minute)
				w.startProcess(0, 1)
			}
		}, "6-6"},
		"connected throughout": {"12:00", func(_ *world, p process) { p.spend(70*minute, true) }, ""},
		"the end of a long outage, and a short one": {"12:00", func(w *world, _ process) {
			w.wait(3*24*time.Hour + 12*time.Hour + 40*minute)
			w.runBot(minute)
			w.expectExcused("6-9")
			w.wait(20 * minute)
		}, "6-10"},
		"a handover": {"12:00", func(w *world, old process) {
			next := w.startProcess(0, 1)
			for range 70 {
				next.spend(minute, true)
				old.spend(0, false)
			}
		}, ""},
		"another shard is up": {"12:00", func(w *world, _ process) {
			w.startProcess(0, 2).spend(0, true)
			w.startProcess(1, 2).spend(70*minute, true)
			w.startProcess(0, 2)
		}, "6-6"},
		"another shard is down": {"12:00", func(w *world, _ process) {
			w.startProcess(0, 2).spend(70*minute, true)
			w.startProcess(1, 2)
		}, ""},
		"a record from a year ahead": {"12:00", func(w *world, _ process) {
			ahead := w.now.AddDate(1, 0, 0)
			w.must(w.Runner.Store.Update(w.t.Context(), store.Host, func(tx *store.Tx) error {
				return tx.SaveUptime(store.Uptime{Shards: 1, From: ahead, To: ahead})
			}))
			w.wait(24 * time.Hour)
		}, "6-7"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			ok(w.Admin.Configure(t.Context(), w.as(ada), admin.Changes{Zone: new("America/Los_Angeles")}))
			w.at("America/Los_Angeles", "2031-01-06 "+c.start)
			p := w.startProcess(0, 1)
			p.spend(0, true)
			c.then(w, p)
			w.startProcess(0, 1)
			w.expectExcused(c.want)
		})
	}
}

func TestAMachineThatSleptExcusesTheTimeBeforeItAnswers(t *testing.T) {
	w := newWorld(t)
	atHome := func() usecase.Caller { return w.as(bob).AtHome() }
	ok(w.Reminders.SetReminder(t.Context(), atHome(), store.Reminder{DM: 9}))
	w.daily(ada)
	p := w.startProcess(0, 1)
	p.spend(time.Minute, true)
	w.wait(3 * 24 * time.Hour) // and the shard still seems connected
	w.must(p.watch.CatchUp(t.Context()))
	expect(w, "streak", w.daily(ada).Streak, 2)
	expect(w, "personal outages", len(ok(usecase.View(t.Context(), w.Runner, atHome(), streaks.RestDays)).Outages), 1)
}

func TestALaptopThatIsOnInTheEveningStillReminds(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	ok(w.Reminders.SetReminder(ctx, w.as(ada), store.Reminder{DM: 9, Minute: 18 * 60}))
	w.runBot(0)
	for day := 7; day <= 9; day++ {
		w.at("UTC", fmt.Sprintf("2031-01-%02d 18:00", day))
		w.runBot(time.Minute)
		claim, _ := w.claim(store.TaskReminder)
		nudge := ok(w.Reminders.PrepareNudge(ctx, claim, w.now))
		expect(w, "reminded", nudge.Member, ada)
		w.must(w.Reminders.NudgeSent(ctx, nudge, w.now))
	}
	w.expectExcused("6-9")
}

func TestAProcessKnowsWhenItMayHaveARival(t *testing.T) {
	w, ctx := newWorld(t), t.Context()
	start := func(shard, count int) *uptime.Rivals {
		r := uptime.NewRivals(w.Runner, &link{w: w, shard: shard, count: count})
		w.must(r.Check(ctx))
		return r
	}
	w.wait(24 * time.Hour)
	start(0, 2) // with a clock that is a day ahead
	w.wait(-24 * time.Hour)
	first := start(0, 2)
	expect(w, "alone", first.Possible(), false)
	expect(w, "on another shard", start(1, 2).Possible(), false)
	second := start(0, 2)
	expect(w, "the newcomer", second.Possible(), true)
	w.wait(uptime.Notice)
	expect(w, "one that has not looked", first.Possible(), true)
	w.must(first.Check(ctx))
	expect(w, "one that has looked", first.Possible(), true)
	w.must(second.Stop(ctx))
	w.wait(20 * time.Second)
	w.must(first.Check(ctx))
	expect(w, "alone again", first.Possible(), false)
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
