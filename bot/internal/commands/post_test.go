package commands_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/puzzles"
	"predictbot/store"
)

// resign finishes the daily with 10 points if the prediction is right, and otherwise with none.
func resign(w *commandstest.World, who commandstest.Person, right bool) {
	w.Click(who, w.Call(who, w.Run(who, "daily", nil), right), "Resign")
}

func TestEveryPostSaysHowToPlayAndNamesNobodyBesideAZero(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	for range 8 { // the last names a week's winners
		post := nextPost(w).Has("either end").Lacks("· Bob")
		w.Daily(ada)
		resign(w, bob, false)
		after(w, time.Minute, post).Has("either end", "Finished: 2", "30 points · Ada").Lacks("· Bob", "\n0 points")
	}
}

func TestAnEditKeepsTheRolesMention(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	post := nextPost(w)
	w.Run(mod, "settings", options{"role": {ID: 8}})
	w.Daily(ada)
	edited := after(w, time.Minute, post).Has("<@&7>")
	if post.PingRole != 7 || edited.PingRole != 7 {
		t.Fatalf("the post allows role %v, and its edit %v", post.PingRole, edited.PingRole)
	}
}

func TestARefusedEditIsTriedAgain(t *testing.T) {
	for _, refusal := range []error{chat.ErrForbidden, chat.ErrRejected} {
		t.Run(refusal.Error(), func(t *testing.T) {
			w := commandstest.New(t)
			postAt(w, "9:00")
			post := nextPost(w)
			refuseOnce := func() {
				w.Publisher.Fail = refusal
				w.Wait(time.Minute)
				w.Work()
				w.Publisher.Fail = nil
			}
			w.Daily(ada)
			after(w, time.Minute, post).Has("Ada")

			w.Daily(bob)
			refuseOnce()
			resign(w, mod, true)
			after(w, 50*time.Second, post).Has("Finished: 1")
			after(w, 10*time.Second, post).Has("Finished: 3")

			// The refused edit was the one that took a name away, and nobody plays afterwards.
			w.ClickID(ada, "privacy.confirm")
			refuseOnce()
			after(w, 59*time.Minute, post).Has("Ada")
			after(w, time.Minute, post).Lacks("Ada")
		})
	}
}

func TestAPostCatchesUpWhenTheBotIsInvitedBack(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "9:00")
	post := nextPost(w)
	w.Must(w.Servers.SyncServers(t.Context(), 0, 1, nil, w.Now))
	w.Daily(ada)
	w.Wait(time.Minute)
	w.Work()
	w.Must(w.Servers.SyncServers(t.Context(), 0, 1, map[store.ID]bool{commandstest.Guild: true}, w.Now))
	after(w, time.Hour, post).Has("Finished: 1")
}

func TestSettingsSayThatPostingIsFailing(t *testing.T) {
	for cause, why := range map[error]string{errors.New("no route to host"): "out of my reach", chat.ErrBotRefused: "in every server"} {
		t.Run(why, func(t *testing.T) {
			w := commandstest.New(t)
			postAt(w, "9:00")
			w.Publisher.Fail = cause
			if err := w.TryWork(); !errors.Is(err, cause) {
				t.Fatal(err)
			}
			w.Run(mod, "settings", nil).Has("Posting is failing", why).Lacks("Next post", cause.Error())
			w.Publisher.Fail = nil
			nextPost(w)
			w.Run(mod, "settings", nil).Has("Next post").Lacks("failing")
		})
	}
}

// pings runs the clock through so many posts, and returns a "y" for each that pings and a "-" for each that does not.
func pings(w *commandstest.World, count int) (pattern string) {
	for range count {
		post := nextPost(w)
		switch {
		case post.PingRole != 0 && post.Content != "":
			pattern += "y"
		case post.PingRole == 0 && post.Content == "":
			pattern += "-"
		}
	}
	return pattern
}

func TestNobodyIsPingedOnARestDayOrInAnIdleServer(t *testing.T) {
	w := commandstest.New(t)
	expect := func(when, want string) {
		t.Helper()
		if got := pings(w, len(want)); got != want {
			t.Fatalf("%s: got %s, want %s", when, got, want)
		}
	}
	postAt(w, "9:00")
	expect("before anyone has played", "yyyyyyy--")
	w.Daily(ada) // on Tuesday 14 January
	expect("after one daily", "yyyyyyy--")
	w.Daily(ada) // on Thursday 23 January
	w.Run(mod, "settings", typed("rest", "sat sun"))
	expect("with weekends off", "y--yyyyy--y--")
}

func TestPlayOnAnotherDaysPostSaysWhatItOpens(t *testing.T) {
	w := commandstest.New(t)
	postAt(w, "0:00")
	monday := nextPost(w)
	w.Click(bob, monday, "Play").Has("Daily #1").Lacks("That post is from")
	tuesday := nextPost(w)
	w.Click(ada, monday, "Play").Is("private").Has("Daily #2", "That post is from Monday 6 January", "today's puzzle")
	w.Click(bob, tuesday, "Play").Has("Daily #1", "not finished yesterday's")
}

func TestTheLastPlayedWeekIsAnnouncedAfterAnyOutage(t *testing.T) {
	for _, days := range []time.Duration{14, 60} {
		t.Run(fmt.Sprint(int(days), " days"), func(t *testing.T) {
			w := commandstest.New(t)
			postAt(w, "9:00")
			nextPost(w)
			w.Daily(ada)
			w.Wait(days * day)
			w.Prune(w.Now)
			nextPost(w).Has("Week of 6 January 2031", "🥇 Ada · 30 points").Lacks("Last week")
			nextPost(w).Lacks("🥇")
		})
	}
}

func TestTheWeeklyPostNamesTheBestWithoutARecentMedal(t *testing.T) {
	w := commandstest.New(t)
	member := func(id store.ID, name string) commandstest.Person {
		return commandstest.Person{User: chat.User{ID: id, Name: name}, Server: commandstest.Guild}
	}
	cy, di, ed := member(201, "Cy"), member(202, "Di"), member(203, "Ed")
	// In each week the same three win, after one in which Cy did.
	w.Daily(cy)
	postAt(w, "9:00")
	for week := 1; week <= 4; week++ {
		w.Wait(7 * day)
		w.Work()
		for _, who := range []commandstest.Person{ada, bob, mod} {
			w.Daily(who)
		}
		w.PlayOut(cy, w.Call(cy, w.Run(cy, "daily", nil), false), puzzles.Perfect)
		resign(w, di, true)
		resign(w, ed, true)
	}
	announced := w.Publisher.Posts(commandstest.Channel)
	announced[len(announced)-1].Has("🥇 Ada, Bob, Mod · 30 points", "no medal in 4 weeks: Di, Ed · 10 points")
	w.Wait(7 * day)
	post := nextPost(w).Has("no medal in 4 weeks: Cy · 20 points")
	w.Run(cy, "stats", nil).Has("1 week won")
	w.ClickID(cy, "privacy.confirm")
	after(w, time.Minute, post).Lacks("Cy", "no medal")
}

func TestTheWeeklyPostCountsThoseWhoPlayedEveryDay(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "settings", typed("rest", "sat sun"))
	for weekday := range 5 {
		resign(w, ada, true)
		resign(w, bob, false)
		if weekday != 2 {
			resign(w, mod, true)
		}
		w.Wait(day)
	}
	resign(w, mod, true) // a rest day makes up for no other
	w.Wait(2 * day)
	postAt(w, "9:00")
	post := nextPost(w).Has("2 members played every day")
	w.Run(mod, "moderate hide", options{"member": {User: bob.User}})
	after(w, posts.EditSpacing, post).Has("1 member played every day")
}

func TestAServerThatPlayedBeforeItsWelcomeStillGetsOne(t *testing.T) {
	w := commandstest.New(t)
	join := func(channel store.ID) {
		w.Must(w.Servers.Join(t.Context(), commandstest.Guild, channel, "en-US", w.Now))
		w.Work()
	}
	w.Daily(ada)
	join(0)
	w.Publisher.Fail = chat.ErrForbidden
	join(9)
	w.Publisher.Fail = nil
	join(9)
	join(9)
	join(10)
	if got := fmt.Sprint(len(w.Publisher.Posts(9)), len(w.Publisher.Posts(10))); got != "1 0" {
		t.Fatalf("the welcomes in two channels: %s", got)
	}
}

func TestTheLeaderboardsMenuIsShort(t *testing.T) {
	w := commandstest.New(t)
	w.Daily(ada)
	board := w.Run(ada, "leaderboard", nil)
	entries := board.Rows[0].Buttons
	if len(entries) > 7 {
		t.Fatalf("%d entries", len(entries))
	}
	for _, entry := range entries {
		w.Click(ada, board, entry.Label).Is("edit").Has(entry.Label, "-# ")
	}
}
