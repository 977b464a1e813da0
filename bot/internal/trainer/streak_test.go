package trainer

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"
	"time"

	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

func TestStreakAcrossShortAndLongDays(t *testing.T) {
	const zone = "America/New_York"
	w := newWorld(t)
	w.configure(admin.Changes{Zone: new(zone)})
	for member, days := range [][]string{
		{"2031-03-08 23:59", "2031-03-09 23:59", "2031-03-10 00:00"},
		{"2031-11-01 00:00", "2031-11-02 23:59", "2031-11-03 00:00"},
	} {
		for i, day := range days {
			w.at(zone, day)
			expect(w, "streak", w.daily(store.ID(member+1)).Streak, i+1)
		}
	}
}

func TestADailyBegunBeforeMidnightCountsForItsOwnDay(t *testing.T) {
	w := newWorld(t)
	w.at("UTC", "2031-01-11 12:00")
	w.win(w.call(w.openDaily(ada), false))
	w.at("UTC", "2031-01-12 23:59") // a Sunday
	begun, abandoned := w.call(w.openDaily(ada), true), w.call(w.openDaily(bob), true)
	w.at("UTC", "2031-01-13 00:59")
	w.restart()
	resumed := w.openDaily(ada)
	expect(w, "resumed round", resumed.ID, begun.ID)
	expect(w, "streak on the board meanwhile", w.standing(ada, store.BoardStreak, "").Score, 1)
	expect(w, "streak in the stats meanwhile", ok(w.Stats.Stats(t.Context(), w.as(ada), usecase.Person{ID: ada})).Member.Streak.Days, 1)
	expect(w, "streak", w.win(resumed).Streak, 2)
	expect(w, "this week's points", w.standing(ada, store.BoardPoints, boards.PeriodWeek).Score, 0)
	expect(w, "this month's points", w.standing(ada, store.BoardPoints, boards.PeriodMonth).Score, 20+30)
	expect(w, "streak", w.daily(ada).Streak, 3)

	w.wait(time.Minute)
	w.expectRefusal(errorOf(w.Rounds.Resign(t.Context(), w.as(bob), abandoned.ID, len(abandoned.Game.Moves))), "closed")
	expect(w, "day", w.openDaily(bob).Day, abandoned.Day+1)
}

func TestCommandsAtOnceKeepAStreak(t *testing.T) {
	w := newWorld(t)
	for day := 1; day <= 3; day++ {
		var commands sync.WaitGroup
		for range 4 {
			commands.Go(func() { w.daily(ada) })
			commands.Go(func() { w.call(w.start(ada, store.ModePredict, ""), false) })
		}
		commands.Wait()
		expect(w, "streak", w.openDaily(ada).Status.(rounds.DailyStatus).Streak.Days, day)
		expect(w, "points", w.points(ada), int64(30*day))
		w.wait(24 * time.Hour)
	}
}

func TestFreezes(t *testing.T) {
	w := newWorld(t)
	for day := 1; day <= 21; day++ {
		round := w.resign(w.call(w.openDaily(ada), false))
		expect(w, "freeze earned", round.FreezeEarned, day == 7 || day == 14)
		w.wait(24 * time.Hour)
	}
	w.wait(48 * time.Hour)
	expect(w, "streak on the board", w.standing(ada, store.BoardStreak, "").Score, 21)
	round := w.daily(ada)
	expect(w, "streak, freezes spent and left", fmt.Sprint(round.Streak, round.FreezesSpent, round.Status.(rounds.DailyStatus).Streak.Freezes), "22 2 0")
	w.wait(48 * time.Hour)
	expect(w, "streak on the board", w.standing(ada, store.BoardStreak, "").Score, 0)
	expect(w, "streak", w.daily(ada).Status.(rounds.DailyStatus).Streak, store.Streak{Days: 1, Best: 22, Through: puzzles.DateOf(w.now)})
}

func TestChangingZoneBreaksNoStreakAndRepeatsNoDate(t *testing.T) {
	const west, east = "Pacific/Pago_Pago", "Pacific/Kiritimati" // 25 hours apart
	t.Parallel()
	for _, c := range []struct{ from, to, wall string }{
		{west, east, "23:30"}, {west, east, "10:00"}, {east, west, "00:30"}, {east, west, "12:00"},
		{"UTC", "Asia/Tokyo", "14:55"}, {"UTC", "America/Los_Angeles", "02:00"},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			w := newWorld(t)
			w.configure(admin.Changes{Zone: &c.from})
			w.at(c.from, "2031-01-10 12:00")
			for _, member := range []store.ID{ada, bob, cy} {
				w.daily(member)
			}
			// When the zone changes, Ada has played today, Bob has not, and Cy is in mid-game.
			w.at(c.from, "2031-01-11 "+c.wall)
			before, game := w.daily(ada), w.call(w.openDaily(cy), true)
			w.configure(admin.Changes{Zone: &c.to})
			w.wait(10 * time.Minute)
			expect(w, "Cy's streak", w.win(game).Streak, 2)

			latest := map[store.ID]rounds.Round{ada: before, bob: {Round: store.Round{Day: before.Day - 1, Streak: 1}}}
			for range 8 {
				w.wait(12 * time.Hour)
				for member, previous := range latest {
					expect(w, "streak on the board", w.standing(member, store.BoardStreak, "").Score, int64(previous.Streak))
					if latest[member] = w.daily(member); latest[member].ID != previous.ID {
						expect(w, "a later date", latest[member].Day > previous.Day, true)
						expect(w, "streak", latest[member].Streak, previous.Streak+1)
					}
				}
			}
			expect(w, "day", latest[ada].Day, puzzles.DateOf(w.now.In(ok(time.LoadLocation(c.to)))))
		})
	}
}

func TestTheBoardAndTheStreakAgreeOnWhenItLapses(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		c := streaks.Rests{Rests: []store.Rest{{First: 100, Last: store.ForGood, Weekdays: store.Weekdays(random.IntN(int(store.AllWeek)))}}}
		for day := range puzzles.Date(12) {
			switch random.IntN(5) {
			case 0:
				c.Rests = append(c.Rests, store.Rest{First: 100 + day, Last: 100 + day, Weekdays: store.AllWeek})
			case 1:
				c.Outages = append(c.Outages, store.Outage{First: 100 + day, Last: 100 + day})
			}
		}
		s := store.Streak{Days: 5, Through: 100 + puzzles.Date(random.IntN(4)), Freezes: random.IntN(3)}
		if last := c.LastChance(s); c.Standing(s, last).Days != 5 || c.Standing(s, last+1).Days != 0 {
			t.Fatalf("%+v with the rests %v: the last chance is not %d", s, c, last)
		}
	}
}

func TestModeratorSetsAStreak(t *testing.T) {
	w := newWorld(t)
	expect(w, "old streak", ok(w.Admin.SetStreak(t.Context(), w.as(di), usecase.Person{ID: ada, Name: "Ada"}, 400)), 0)
	expect(w, "old streak", ok(w.Admin.SetStreak(t.Context(), w.as(di), usecase.Person{ID: ada}, 40)), 400)
	expect(w, "streak on the board", w.standing(ada, store.BoardStreak, "").Score, 40)
	expect(w, "best streak", w.daily(ada).Status.(rounds.DailyStatus).Streak.Best, 41)
	expect(w, "old streak", ok(w.Admin.SetStreak(t.Context(), w.as(ada), usecase.Person{ID: ada}, 0)), 41)
	expect(w, "rank", w.standing(ada, store.BoardStreak, "").Rank, 0)
	w.expectRefusal(errorOf(w.Admin.SetStreak(t.Context(), w.as(di), usecase.Person{ID: bob, Bot: true}, 1)), "Bots")
}
