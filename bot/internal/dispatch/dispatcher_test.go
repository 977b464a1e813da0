package dispatch

import (
	"bytes"
	"context"
	"log/slog"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

const server store.ID = 1 << 40

var noon = time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC)

// A rig is a Dispatcher with one command, /try, whose button has the same handler.
type rig struct {
	*Dispatcher
	t    *testing.T
	logs bytes.Buffer
}

func newRig(t *testing.T, c Command) *rig {
	t.Helper()
	r := &rig{t: t}
	click := func(ctx context.Context, r *Request, _ store.ID) (chat.Reply, error) { return c.Run(ctx, r) }
	c.Name, c.Buttons = "try", []Button{NewRoute("try", Record).Handle(click)}
	var err error
	r.Dispatcher, err = New(Config{
		Services: Services{UseCases: trainer.New(usecase.NewRunner(testdb.Open(t, testdb.SQLite(t)), testdb.Seeded(1)))},
		Commands: []Command{c}, Log: slog.New(slog.NewTextHandler(&r.logs, nil)), Metrics: metrics.New(), LimitRate: true,
	})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func request(member store.ID) *chat.Request {
	return &chat.Request{ID: chat.IDAt(noon), Received: time.Now(), Server: server, User: chat.User{ID: member}, Command: "try"}
}

// A responder keeps what it is given.
type responder struct {
	reply   chat.Reply
	choices []chat.Choice
	onDefer func(private bool)
	failure error
}

func (r *responder) Defer(_ context.Context, private bool) error {
	if r.onDefer != nil {
		r.onDefer(private)
	}
	return nil
}

func (r *responder) Suggest(_ context.Context, choices []chat.Choice) error {
	r.choices = choices
	return nil
}

func (r *responder) Reply(_ context.Context, reply chat.Reply) (store.ID, error) {
	r.reply = reply
	return 55, r.failure
}

func (r *rig) expect(in *chat.Request, want string) chat.Reply {
	r.t.Helper()
	var out responder
	r.Handle(r.t.Context(), in, &out)
	if !strings.Contains(out.reply.Content, want) {
		r.t.Errorf("want %q, got %q", want, out.reply.Content)
	}
	return out.reply
}

func hello(context.Context, *Request) (chat.Reply, error) {
	return chat.Reply{Message: chat.Message{Content: "hello"}}, nil
}

func TestUnknownButtonsAndCommandsAreRefused(t *testing.T) {
	r, in := newRig(t, Command{Run: hello}), request(1)
	in.Command = "dance"
	r.expect(in, "/help")
	in.Kind = chat.Clicked
	for _, in.Button = range []string{"", "x", ":::", "try", "try:1:2", "try:-1", "try:99999999999999999999"} {
		r.expect(in, "don't know that button")
	}
	in.Button = "try:1"
	r.expect(in, "hello")
}

func TestAPanicCostsOneReply(t *testing.T) {
	r := newRig(t, Command{Run: func(context.Context, *Request) (chat.Reply, error) { panic("the cause") }})
	apology := r.expect(request(1), "⚠️ Sorry")
	_, reference, _ := strings.Cut(apology.Content, "Reference: ")
	log := r.logs.String()
	if !apology.Private || strings.Count(log, "reference="+reference) != 1 || !strings.Contains(log, "the cause") {
		t.Fatal(apology, log)
	}
}

// slowly sends a request whose handler returns only once it has been deferred.
func slowly(t *testing.T, visibility Visibility, serverPrivate bool, in *chat.Request, onDefer func(bool)) (*rig, chat.Reply) {
	deferred := make(chan struct{})
	r := newRig(t, Command{Visibility: visibility, Run: func(ctx context.Context, r *Request) (chat.Reply, error) {
		<-deferred
		return hello(ctx, r)
	}})
	_, err := r.config.Admin.Configure(t.Context(), usecase.Caller{ID: 1, At: noon, Scope: server, Member: 1}, admin.Changes{Private: &serverPrivate})
	if err != nil {
		t.Fatal(err)
	}
	out := &responder{onDefer: func(private bool) {
		defer close(deferred)
		onDefer(private)
	}}
	in.Received = time.Now().Add(-deferAfter)
	r.Handle(t.Context(), in, out)
	return r, out.reply
}

func TestSlowWorkIsDeferredWithItsVisibility(t *testing.T) {
	for _, c := range []struct {
		visibility             Visibility
		given                  map[string]chat.Value
		serverPrivate, private bool
	}{
		{Public, nil, true, false},
		{Private, nil, false, true},
		{Chosen, nil, false, false},
		{Chosen, nil, true, true},
		{Chosen, map[string]chat.Value{"private": {Bool: true}}, false, true},
		{Chosen, map[string]chat.Value{"private": {}}, true, false},
	} {
		in := request(1)
		in.Options = c.given
		slowly(t, c.visibility, c.serverPrivate, in, func(private bool) {
			if private != c.private {
				t.Errorf("%+v: deferred privately: %v", c, private)
			}
		})
	}
}

func TestAPanicInADeferralIsLoggedAndTheReplyFollows(t *testing.T) {
	r, reply := slowly(t, Public, false, request(1), func(bool) { panic("the cause") })
	if reply.Content != "hello" || !strings.Contains(r.logs.String(), "the cause") {
		t.Fatal(reply, r.logs.String())
	}
}

func TestAReplyIsToldHowItFared(t *testing.T) {
	var told []string
	r := newRig(t, Command{Run: func(context.Context, *Request) (chat.Reply, error) {
		return chat.Reply{
			Shown: func(_ context.Context, message store.ID) error { told = append(told, message.String()); return nil },
			Lost:  func(context.Context) error { told = append(told, "lost"); return nil },
		}, nil
	}})
	r.Handle(t.Context(), request(1), &responder{})
	r.Handle(t.Context(), request(1), &responder{failure: chat.ErrGone})
	if got := strings.Join(told, " "); got != "55 lost" {
		t.Fatal(got)
	}
}

func TestTextOptionsAreLimited(t *testing.T) {
	options := []chat.Option{{Name: "zone", Type: chat.Text, MaxLength: 3}, {Name: "level", Type: chat.Text, Choices: []chat.Offer{{Value: "easy"}}}}
	r := newRig(t, Command{Command: chat.Command{Options: options}, Run: hello, Complete: func(context.Context, *Request, string) ([]chat.Choice, error) {
		return []chat.Choice{{}}, nil
	}})
	in := request(1)
	in.Options = map[string]chat.Value{"zone": {Text: "ééé"}, "level": {Text: "easy"}}
	r.expect(in, "hello")
	in.Options = map[string]chat.Value{"level": {Text: "odd"}}
	r.expect(in, "one of these: easy")
	in.Options = map[string]chat.Value{"zone": {Text: "abcd"}}
	r.expect(in, "at most 3 characters")

	var out responder
	in.Kind = chat.Completing
	r.Handle(t.Context(), in, &out)
	if len(out.choices) > 0 {
		t.Error("a text that is too long was completed")
	}
	if _, err := New(Config{Commands: []Command{{Command: chat.Command{Options: []chat.Option{{Type: chat.Text}}}}}}); err == nil {
		t.Error("a text option with no limit was accepted")
	}
}
