package commands_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/store"
)

// crowd has so many members finish the daily perfectly.
func crowd(w *commandstest.World, size store.ID) {
	for n := range size {
		w.Daily(commandstest.Person{User: chat.User{ID: 1000 + n, Name: fmt.Sprint("Member", n)}, Server: commandstest.Guild})
	}
}

func TestThePostFollowsTheDay(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	post := nextPost(w).Has("wins ties", "play perfectly")
	w.Daily(ada)
	after(w, posts.EditSpacing, post).Has("Finished: 1", "30 points · Ada").Lacks("Player 1 wins", "Player 2 wins")

	w.Click(bob, w.Call(bob, w.Run(bob, "daily", nil), true), "Resign")
	after(w, 0, post).Has("Finished: 1") // too soon after the last edit
	w.Restart()
	after(w, posts.EditSpacing, post).Has("Finished: 2", "10 points · Bob")

	w.Run(mod, "moderate hide", options{"member": {User: bob.User}})
	after(w, time.Minute, post).Has("Finished: 1").Lacks("Bob")
	w.Daily(mod)
	w.ClickID(ada, "privacy.confirm")
	after(w, time.Minute, post).Has("Mod").Lacks("Ada")
	w.Run(mod, "settings", options{"private": {Bool: true}})
	after(w, time.Minute, post).Has("Finished: 1").Lacks("Mod")
}

func TestADeletedPostIsForgotten(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	post := nextPost(w)
	w.Publisher.Deleted = post.ID
	w.Daily(ada)
	w.Wait(time.Minute)
	w.Work()
	w.Publisher.Deleted = 0
	w.Daily(bob)
	w.Wait(time.Minute)
	w.Work()
	if w.Publisher.Edits > 0 || len(w.Publisher.Posts(commandstest.Channel)) != 1 {
		t.Fatalf("%d edits", w.Publisher.Edits)
	}
}

func TestTheRecapNamesEveryoneOrSaysHowManyMore(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	nextPost(w)
	w.Run(mod, "moderate streak", options{"member": {User: ada.User}, "days": {Int: 6}})
	row := w.Daily(ada).Row()
	crowd(w, 14)
	recap := nextPost(w).Has("15 of 15 predicted right", "Member13", "Ada (7)").Lacks(" more")
	w.Click(bob, recap, "Explain").Is("private").Has(row.String())

	crowd(w, 90)
	named := after(w, time.Minute, recap).Has("Finished: 90").Text
	if shown := strings.Count(named, "Member"); !strings.Contains(named, fmt.Sprintf("and %d more", 90-shown)) {
		t.Errorf("%d are named in:\n%s", shown, named)
	}
}

func TestAWeekGoesByItsDailies(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	w.Daily(mod)
	w.Call(mod, w.Run(mod, "predict", nil), true)
	w.Click(bob, w.Call(bob, w.Run(bob, "daily", nil), true), "Resign")
	for range 10 {
		w.Call(bob, w.Run(bob, "predict", typed("level", "expert")), true)
	}
	w.Run(ada, "leaderboard", options{"board": {Text: "dailies"}, "period": {Text: "week"}}).Has("#1 Ada · 30", "#3 Bob · 10")
	w.Wait(7 * day)
	postAt(w, "9:00")
	nextPost(w).Has("🥇 Ada, Mod · 30 points", "🥉 Bob") // Mod's other points break no tie
}

func TestRestDaysCostNothingAndRemindNobody(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", typed("rest", "mon tue wed thu fri sat sun")).Refused("one day of the week")
	w.Run(mod, "moderate excuse", typed("from", "2031-01-05")).Refused("has passed")
	w.Run(mod, "settings", typed("rest", "sat sun"))
	w.Run(mod, "moderate excuse", options{"from": {Text: "2031-01-07"}, "to": {Text: "2031-01-10"}})
	w.Run(ada, "remind", typed("time", "18:00"))
	w.Daily(ada)
	for dayOfJanuary := 7; dayOfJanuary <= 12; dayOfJanuary++ {
		expectDMs(w, dayOfJanuary, "18:00", 1)
	}
	expectDMs(w, 13, "18:00", 2)[1].Has("1-day streak")
	w.Daily(ada).Has("Daily streak: 2")
}

func TestAWelcomeComesOnceAndLeadsToAPostByTaps(t *testing.T) {
	w := commandstest.New(t)
	for range 2 {
		w.Must(w.Servers.Join(t.Context(), commandstest.Guild, 9, "en-US", w.Now))
		w.Work()
	}
	welcomes := w.Publisher.Posts(9)
	if len(welcomes) != 1 {
		t.Fatal(welcomes)
	}
	w.Click(ada, welcomes[0], "Set up").Refused("Manage Server")
	settings := w.Click(mod, welcomes[0], "Set up").Is("private")
	pick := settings.Press(settings.Rows[3].Channels)
	pick.Options = options{"channel": {ID: commandstest.Channel}}
	w.Send(mod, pick).Is("edit").Has("Posting: on")

	offer := w.Click(ada, nextPost(w), "Remind me").Is("private")
	w.Send(ada, offer.Press(offer.Enabled()[0].ID)).Has("Reminder on")
	w.Run(ada.In(0), "daily", nil).Has("Personal daily", "<#5>")
}

func TestThreeLossesInARowLeadToALesson(t *testing.T) {
	w := commandstest.New(t)
	for losses := 1; losses <= 3; losses++ {
		end := w.Click(ada, w.Call(ada, w.Run(ada, "daily", nil), true), "Resign")
		if end.Offers("Take a lesson") != (losses == 3) || len(end.Enabled()) != 3 {
			t.Fatalf("after %d: %v", losses, end.Rows)
		}
		w.Wait(day)
	}
}
