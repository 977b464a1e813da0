package commands

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

func (w *world) replace(command string, handle handler) {
	to := w.commands[command]
	to.handle = handle
	w.commands[command] = to
}

func TestUnknownButtonsAndCommandsAreRefused(t *testing.T) {
	w := newWorld(t)
	for _, id := range []string{"", "x", ":::", "next", "next:1:2", "next:-1", "next:99999999999999999999", "board:101:9:0:0", "board:101:0:0:99999999999"} {
		w.clickID(ada, id).refused("don't know that button")
	}
	w.run(ada, "dance", nil).refused("/help")
}

func TestEveryButtonCopesWithARecordThatIsGone(t *testing.T) {
	w := newWorld(t)
	for name, to := range w.buttons {
		w.clickID(mod, buttonID(name, make([]int64, to.numbers)...)).lacks("went wrong")
	}
}

func TestAPanicOrAFailureCostsOneReply(t *testing.T) {
	w := newWorld(t)
	w.replace("help", func(context.Context, *request) (chat.Reply, error) { panic("the cause") })
	apology := w.run(ada, "help", nil).is("private").has("⚠️ Sorry").lacks("the cause")
	_, reference, _ := strings.Cut(apology.Content, "Reference: ")
	if log := w.logs.String(); strings.Count(log, "reference="+reference) != 1 || !strings.Contains(log, "the cause") {
		t.Fatal(log)
	}
	round := w.run(ada, "predict", nil)
	if err := w.store.Close(); err != nil {
		t.Fatal(err)
	}
	w.click(ada, round, "Player 1").is("private").has("⚠️ Sorry")
}

func TestSlowWorkIsDeferredWithItsVisibility(t *testing.T) {
	w := newWorld(t)
	for _, c := range []struct {
		command                string
		given                  options
		serverPrivate, private bool
	}{
		{"leaderboard", nil, true, false},
		{"daily", nil, false, true},
		{"predict", nil, false, false},
		{"predict", nil, true, true},
		{"predict", options{"private": {Bool: true}}, false, true},
		{"predict", options{"private": {}}, true, false},
	} {
		w.run(mod, "settings", options{"private": {Bool: c.serverPrivate}})
		out, original := &recorder{deferred: make(chan bool)}, w.commands[c.command].handle
		var deferredPrivately bool
		w.replace(c.command, func(ctx context.Context, r *request) (chat.Reply, error) {
			deferredPrivately = <-out.deferred
			return original(ctx, r)
		})
		r := w.request(ada, chat.Request{Command: c.command, Options: c.given})
		r.Received = r.Received.Add(-deferAfter)
		w.Handle(t.Context(), r, out)
		w.replace(c.command, original)
		if deferredPrivately != c.private || out.reply.Private != c.private {
			t.Errorf("%+v: deferred privately %v, replied privately %v", c, deferredPrivately, out.reply.Private)
		}
	}
}

func TestOverloadIsRefusedAtOnce(t *testing.T) {
	w := newWorld(t)
	for range maxInFlight {
		w.working <- struct{}{}
	}
	w.run(ada, "help", nil).refused("busy")
	<-w.working
	w.run(ada, "help", nil).has("/predict")
}

func TestRateLimit(t *testing.T) {
	w := newWorld(t)
	hurry := func() { w.now = w.now.Add(-900 * time.Millisecond) }
	for range rateLimit {
		hurry()
		w.run(mod, "help", nil).has("/predict")
	}
	w.run(mod, "help", nil).refused("too fast")
	w.run(ada, "help", nil).has("/predict")
	if len(w.complete(mod, "settings", "timezone", "berl")) != 1 {
		t.Error("autocomplete is limited")
	}
	w.now = w.now.Add(4 * time.Second)
	w.run(mod, "help", nil).has("/predict")
}

func TestRateLimiterForgetsWhoHasLeft(t *testing.T) {
	var l rateLimiter
	for i := range 100_000 {
		l.allow(store.ID(i), time.Unix(int64(i/100), 0))
	}
	if kept := len(l.current) + len(l.older); kept > 2000 {
		t.Fatalf("%d members are kept", kept)
	}
}

func TestModeratorsAreCheckedOnEveryRoute(t *testing.T) {
	w := newWorld(t)
	w.run(mod, "puzzle add", options{"numbers": {Text: "1 5 2"}, "date": {Text: "2031-02-01"}})
	w.run(mod, "settings", options{"moderators": {ID: 77}})
	alone, helper, timeouter := mod, bob, bob
	alone.server, helper.roles, timeouter.permissions = 0, []store.ID{77}, chat.ModerateMembers
	for _, c := range Definitions() {
		if c.Needs != 0 {
			w.run(ada, c.Name, nil).refused("permission")
			w.run(alone, c.Name, nil).refused("server")
		}
	}
	w.clickID(ada, "puzzles:0").refused("permission")
	if len(w.complete(ada, "puzzle remove", "puzzle", "")) > 0 {
		t.Error("a member is offered a coming daily")
	}
	for _, who := range []person{helper, timeouter} {
		w.clickID(who, "puzzles:0").has("2031-02-01")
		w.run(who, "settings", nil).refused("Manage Server")
	}
	w.run(mod, "settings", options{"moderators": {ID: guild}}).has("Moderators' role: none")
	w.run(helper, "puzzle list", nil).refused("permission")

	w.run(mod, "moderate hide", options{"member": {User: ada.User}})
	if log := w.logs.String(); !strings.Contains(log, `moderator=103 command="moderate hide" options=member:101`) {
		t.Error(log)
	}
}

func TestHelpNamesEveryCommand(t *testing.T) {
	help := newWorld(t).run(ada, "help", nil).is("private")
	for _, c := range Definitions() {
		help.has("/" + c.Name)
		if len(c.Description) > 100 || slices.ContainsFunc(c.Options, func(o chat.Option) bool { return len(o.Description) > 100 }) {
			t.Errorf("/%s has a description that is too long", c.Name)
		}
	}
}
