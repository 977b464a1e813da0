package commands_test

import (
	"fmt"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/puzzles"
	"predictbot/store"
)

func TestDailyAndItsShare(t *testing.T) {
	w := commandstest.New(t)
	for _, numbers := range []string{"1 5 2 8 3", "9 1 1 1 2"} { // one for each side
		w.Run(mod, "puzzle add", options{"numbers": {Text: numbers}, "date": {Text: w.Now.Format(time.DateOnly)}})
		w.Run(ada, "daily", nil).Is("private")
		midnight := fmt.Sprintf("<t:%d:R>", w.Now.Truncate(day).Add(day).Unix())
		end := w.Daily(ada).Has("You won", "🌟", "Your prediction: ✅", "30 of 30", "first to finish", midnight)
		w.Lose(ada, end.Press(end.Button("Share")))
		share := w.Click(ada, end, "Share").Is("public").Has("Predict the Winner", "won", "Prediction: ✅\nMoves: 🟩🟩\n-# 🟩 best move\n").Lacks("Player", "[")
		w.Click(ada, end, "Share").Is("edit")

		game := w.Call(bob, w.Click(bob, share, "Play").Is("private"), false).Has("Your prediction: ❌")
		game.Button("Hint (lose the bonus)")
		w.Click(bob, w.Click(bob, game, "Resign").Has("You lost", "#2 of 2"), "Share").Has("lost")
		w.Wait(day)
	}
	w.Click(bob, w.Daily(bob), "Review mistakes (4)").Is("private").Has("Review")
}

func TestMilestonesFreezesAndALapse(t *testing.T) {
	w := commandstest.New(t)
	for range 6 {
		w.Daily(ada).Lacks("Milestone")
		w.Wait(day)
	}
	w.Daily(ada).Has("Daily streak: 7", "earned a streak freeze", "Milestone: a streak of 7 days, your first perfect score on a Sunday")
	w.Wait(2 * day)
	w.Daily(ada).Has("Daily streak: 8", "You missed 1 day, but a streak freeze saved")
	w.Run(ada, "stats", nil).Has("Milestones: a streak of 7 days · a perfect score on a Sunday", "Dailies: 8 · games won 100%")

	w.Run(mod, "moderate streak", options{"member": {User: ada.User}, "days": {Int: 13}})
	w.Wait(day)
	w.Daily(ada).Has("earned a streak freeze")
	w.Wait(4 * day)
	w.Run(ada, "daily", nil).Has("Your 14-day streak has ended. You missed more days than your 1 streak freeze could cover. Your longest streak: 14.")
	w.Daily(ada).Has("Daily streak: 1", "Sunday").Lacks("Milestone")
}

func TestPastDailies(t *testing.T) {
	w := commandstest.New(t)
	first := w.Daily(bob).Row()
	w.Wait(12*time.Hour + 30*time.Minute)
	w.Run(ada, "daily", options{"number": {Int: 1}}).Refused("has closed")
	w.Wait(time.Hour)
	w.Daily(ada)
	w.Run(bob, "daily", options{"number": {Int: 2}}).Refused("has closed")
	for who, want := range map[*commandstest.Person]string{&ada: "not played", &bob: "30 points"} {
		if got := w.Complete(*who, "daily", "number", ""); len(got) != 1 || got[0] != (chat.Choice{Name: "#1 · Monday 6 January 2031 · " + want, Value: "1"}) {
			t.Error(got)
		}
	}
	replay := w.Run(ada, "daily", options{"number": {Int: 1}}).Is("private").Has("Daily #1", first.String(), "no points")
	if end := w.PlayOut(ada, w.Call(ada, replay, true), puzzles.Perfect).Has("You won").Lacks("Daily streak"); end.Offers("Share") {
		t.Error("a replay can be shared")
	}
	w.Run(ada, "stats", nil).Has("Points: 30", "Daily streak: 1")
}

func postAt(w *commandstest.World, clock string) {
	w.Run(mod, "settings", options{"channel": {ID: commandstest.Channel}, "time": {Text: clock}, "role": {ID: 7}})
}

// nextPost runs the clock an hour at a time until there is one.
func nextPost(w *commandstest.World) shown {
	before := len(w.Publisher.Posts(commandstest.Channel))
	for {
		w.Work()
		if posts := w.Publisher.Posts(commandstest.Channel); len(posts) > before {
			return posts[before]
		}
		w.Wait(time.Hour)
	}
}

func TestThePostLeadsWithTodayAndHidesYesterdaysAnswer(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	nextPost(w).Has("<@&7>", "Daily #1").Lacks("Yesterday")
	yesterday := w.Daily(ada).Row()
	post := nextPost(w).Has("Daily #2", "1 of 1 predicted right", "30 points · Ada").Lacks("Player 1 wins", "Player 2 wins")
	w.Click(bob, post, "Play").Is("private").Has(post.Row().String())
	w.Click(bob, post, "Explain yesterday").Is("private").Has(yesterday.Winner().String() + " wins")

	postAt(w, "0:00")
	w.Click(bob, nextPost(w), "Explain yesterday").Refused("can still play")
}

func TestAWeeksWinnersAreNamedOnceItIsSettled(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	w.Daily(bob)
	w.PlayOut(mod, w.Call(mod, w.Run(mod, "daily", nil), false), puzzles.Perfect)
	w.Wait(6*day + 12*time.Hour)
	postAt(w, "0:00")
	nextPost(w).Has("Monday").Lacks("Last week")
	w.Run(ada, "stats", nil).Lacks("week won")
	nextPost(w).Has("Tuesday", "Last week\n🥇 Ada, Bob · 30 points\n🥉 Mod · 20 points")
	nextPost(w).Lacks("Last week")

	w.Wait(4*day + 23*time.Hour)
	w.Prune(w.Now.Add(day))
	w.Run(ada, "leaderboard", typed("period", "last-week")).Has("#1 Bob · 30")
	w.Now = time.Date(2031, 2, 28, 23, 0, 0, 0, time.UTC)
	w.Prune(w.Now.Add(day))
	w.Run(ada, "leaderboard", typed("period", "last-month")).Has("#3 Mod · 20")
	w.Prune(w.Now.Add(365 * day))
	w.Run(bob, "stats", nil).Has("1 week won")
	w.Run(mod, "stats", nil).Lacks("week won")
}

func TestAChangeOfZoneReopensNoWeek(t *testing.T) {
	w := commandstest.New(t)
	w.Click(ada, w.Call(ada, w.Run(ada, "daily", nil), true), "Resign")
	w.Wait(6*day + 14*time.Hour)
	w.Work()
	w.Run(mod, "settings", typed("timezone", "Los Angeles")) // where it is still Sunday
	w.Daily(bob)
	w.Wait(day)
	w.Work()
	w.Run(ada, "stats", nil).Has("1 week won")
}

func TestThePostSaysWhenItNamesOnlySomeWinners(t *testing.T) {
	w := commandstest.New(t)
	for n := range store.ID(70) {
		w.Daily(commandstest.Person{User: chat.User{ID: 200 + n, Name: fmt.Sprint("Tied", n)}, Server: commandstest.Guild})
	}
	w.Wait(7 * day)
	postAt(w, "9:00")
	nextPost(w).Has("Last week", " more")
}

func TestAReplayIsNeverTodaysRow(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle add", options{"numbers": {Text: "3 9 1 2 7"}, "title": {Text: "Twice"}, "date": {Text: "2031-01-06"}})
	w.Daily(bob)
	w.Wait(2 * day)
	w.Run(mod, "puzzle edit", options{"puzzle": {Text: "Twice"}, "date": {Text: "2031-01-08"}})
	w.Run(ada, "daily", options{"number": {Int: 1}}).Refused("is today's daily")
}
