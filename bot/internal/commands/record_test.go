package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/commands/commandstest"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

func TestStats(t *testing.T) {
	w := commandstest.New(t)
	if empty := w.Run(bob, "stats", nil).Is("public").Has("not played here", "Rating: 1500?"); empty.Picture != nil {
		t.Error("an empty record has a picture")
	}
	w.Click(bob, w.Run(bob, "play", typed("numbers", "1 5 233 7")), "Resign")
	w.Run(bob, "stats", options{"private": {Bool: true}}).Is("private").Lacks("not played here")

	theme := string(deal.ThemeOf(w.Call(ada, w.Run(ada, "predict", nil), false).Row()))
	w.Daily(ada)
	stats := w.Run(bob, "stats", options{"member": {User: ada.User}}).Has("Ada", "Weak spot: "+theme, "Daily streak: 1 · best 1", "Points: 30 · rank #1")
	if !strings.Contains(stats.Picture.Alt, "1500") {
		t.Error(stats.Picture.Alt)
	}
	w.Click(bob, stats, "Practise "+theme).Is("public").Has("Bob · " + theme)

	w.Run(mod, "moderate hide", options{"member": {User: ada.User}})
	w.Run(mod, "settings", options{"private": {Bool: true}})
	w.Run(ada, "stats", nil).Is("private").Has("Points: 30").Lacks("rank")
	w.Run(bob, "stats", options{"member": {User: ada.User}}).Has("Points: 0")
}

func TestFrozenDaysAreThoseThatAFreezeCovered(t *testing.T) {
	w := commandstest.New(t)
	for _, gap := range []int{1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 2} { // one freeze is spent, and one is being
		w.Daily(ada)
		w.Now = w.Now.AddDate(0, 0, gap)
	}
	s, err := w.Stats.Stats(t.Context(), usecase.Caller{At: w.Now, Scope: commandstest.Guild, Member: ada.ID}, usecase.Person(ada.User))
	w.Must(err)
	if got := fmt.Sprint(s.Frozen); got != "map[2031-01-13:true 2031-01-21:true]" {
		t.Fatal(got)
	}
}

func TestLeaderboard(t *testing.T) {
	w := commandstest.New(t)
	w.Run(ada, "leaderboard", typed("board", "duels")).Has("Nobody is on this")
	var last commandstest.Person
	for n := range 12 {
		last = commandstest.Person{User: chat.User{ID: store.ID(200 + n), Name: fmt.Sprint("<@1> *", n)}, Server: commandstest.Guild}
		w.Call(last, w.Run(last, "predict", typed("level", map[bool]string{true: "hard", false: "easy"}[n < 2])), true)
	}
	first := w.Run(last, "leaderboard", typed("period", "week")).
		Has("This week", `🥇 #1 \<\@1\> \*1 · 3 points`, `🥉 #3 \<\@1\> \*2 · 1 point`, `You: 🥉 #3 \<\@1\> \*11`)
	w.Click(ada, first, "Next").Refused("your own")
	second := w.Click(last, first, "Next").Is("edit").Has(`#3 \<\@1\> \*10`, "This week").Lacks("You:", "#1")
	if second.Offers("Next") {
		t.Error("the last page has a next one")
	}
	w.Click(last, second, "Previous").Has(first.String())

	titles := map[string]bool{}
	for _, b := range first.Enabled()[1:] {
		titles[w.Click(last, first, b.Label).Is("edit").Title] = true
	}
	if want := len(first.Enabled()) - 1; len(titles) != want {
		t.Errorf("the buttons reach %v, want %d boards", titles, want)
	}
	for _, id := range []string{"board:101:9:0:0", "board:101:0:0:99999999999"} {
		w.ClickID(ada, id).Refused("don't know that button")
	}
}

func TestHelpNamesTheCommandsThatAMemberMayUse(t *testing.T) {
	w := commandstest.New(t)
	everyPage := func(who commandstest.Person) shown {
		first := w.Run(who, "help", nil).Is("private")
		all := first
		for _, entry := range first.Rows[len(first.Rows)-1].Buttons {
			all.Text += w.Send(who, first.Press(entry.ID)).Is("edit").Text
		}
		return all
	}
	member, moderator := everyPage(ada).Has("earn back 2 points", "streak freeze"), everyPage(mod)
	for _, c := range commands.Definitions() {
		parent, _, _ := strings.Cut(c.Name, " ")
		moderator.Has("/" + parent)
		if c.Needs == 0 {
			member.Has(chat.Mention(c.Name))
		} else {
			member.Lacks("/" + parent)
		}
	}
}

func TestModeratorsAreCheckedOnEveryRoute(t *testing.T) {
	w := commandstest.New(t)
	w.Run(mod, "puzzle add", options{"numbers": {Text: "1 5 2"}, "date": {Text: "2031-02-01"}})
	w.Run(mod, "settings", options{"moderators": {ID: 77}})
	for _, c := range commands.List() {
		if c.Needs == 0 {
			continue
		}
		w.Run(ada, c.Name, nil).Refused("permission")
		w.Run(mod.In(0), c.Name, nil).Refused("server")
		for _, b := range c.Buttons {
			if !b.Public {
				w.ClickID(ada, b.Route+strings.Repeat(":1", b.Numbers)).Refused("permission")
			}
		}
	}
	if len(w.Complete(ada, "puzzle remove", "puzzle", "")) > 0 {
		t.Error("a member is offered a coming daily")
	}
	helper, timeouter, manager := bob, bob, bob
	helper.Roles, timeouter.Permissions, manager.Permissions = []store.ID{77}, chat.ModerateMembers, chat.ManageServer
	for _, who := range []commandstest.Person{helper, timeouter} {
		w.ClickID(who, "puzzles:0").Has("1 February 2031")
		w.Run(who, "settings", nil).Refused("Manage Server")
	}
	w.Run(manager, "reward list", nil).Refused("Manage Roles")
	w.Run(mod, "settings", options{"moderators": {ID: commandstest.Guild}})
	w.Run(helper, "puzzle list", nil).Refused("Timeout Members")

	w.Run(mod, "moderate hide", options{"member": {User: ada.User}})
	if log := w.Logs.String(); !strings.Contains(log, `moderator=103 command="moderate hide" options=member:101`) {
		t.Error(log)
	}
}
