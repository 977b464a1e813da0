// Package commandstest plays the commands as members would, on a temporary
// database. It holds every message to Discord's limits.
package commandstest

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/scheduler"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/runner"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/store"
)

// Guild is the server that the people below are in, and Channel is where they type.
const (
	Guild   store.ID = 1 << 40
	Channel store.ID = 5
)

// A Person is a member and where they are.
type Person struct {
	chat.User
	Server      store.ID // 0 for a DM
	Permissions chat.Permissions
	Roles       []store.ID
	Locale      string
}

// Two members, and a moderator.
var (
	Ada = Person{User: chat.User{ID: 101, Name: "Ada"}, Server: Guild}
	Bob = Person{User: chat.User{ID: 102, Name: "Bob"}, Server: Guild}
	Mod = Person{User: chat.User{ID: 103, Name: "Mod"}, Server: Guild, Permissions: chat.ManageServer | chat.ManageRoles, Roles: []store.ID{Staff}}
)

// In returns the same person in another server, or with 0 in a DM.
func (p Person) In(server store.ID) Person {
	p.Server = server
	return p
}

// Options are what is typed after a command.
type Options = map[string]chat.Value

// Typed returns one text option.
func Typed(name, text string) Options { return Options{name: {Text: text}} }

// File returns the option file.
func File(data string) Options {
	open := func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(data)), nil }
	return Options{"file": {Open: open}}
}

// A World is the bot without its carrier. Its clock starts at noon on Monday
// 6 January 2031, and moves a second with each request.
type World struct {
	T     testing.TB
	Now   time.Time
	Store *store.Store
	trainer.UseCases
	Publisher *Publisher
	Logs      bytes.Buffer
	Languages say.Catalogue // none but English, unless it is set before a restart
	Judge     runner.Judge  // none, unless it is set before a restart
	Locale    string        // the server's, and that of whoever has none

	location   string
	restarts   uint64
	requests   int
	studio     *chart.Studio
	dispatcher *dispatch.Dispatcher
	scheduler  *scheduler.Scheduler
}

// New returns a World on a new database, and makes the test parallel.
func New(t *testing.T) *World {
	t.Parallel()
	return At(t, testdb.New(t))
}

// At returns a World on a database.
func At(t testing.TB, location string) *World {
	w := &World{T: t, Now: time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC), Publisher: newPublisher(t), location: location}
	w.studio = chart.NewStudio()
	w.Restart()
	return w
}

// Restart forgets all that is not in the database.
func (w *World) Restart() {
	if w.Store != nil {
		w.Must(w.Store.Close())
	}
	w.restarts++
	w.Store = testdb.Open(w.T, w.location)
	w.UseCases = trainer.New(usecase.NewRunner(w.Store, testdb.Seeded(w.restarts)))
	services := dispatch.Services{
		UseCases: w.UseCases, Studio: w.studio, Publisher: w.Publisher, Languages: w.Languages, Judge: w.Judge,
		Now: func() time.Time { return w.Now },
	}
	log, figures := slog.New(slog.NewTextHandler(&w.Logs, nil)), metrics.New()
	w.scheduler = &scheduler.Scheduler{Services: services, Log: log, Metrics: figures}
	var err error
	w.dispatcher, err = dispatch.New(dispatch.Config{Services: services, Commands: commands.List(), Log: log, Metrics: figures, LimitRate: true})
	w.Must(err)
}

// Must fails the test on an error.
func (w *World) Must(err error) {
	w.T.Helper()
	if err != nil {
		w.T.Fatal(err)
	}
}

// Wait moves the clock.
func (w *World) Wait(d time.Duration) { w.Now = w.Now.Add(d) }

// Work does the scheduled work that is due, and what that makes due.
func (w *World) Work() { w.Must(w.TryWork()) }

// TryWork is [World.Work] that returns the first failure.
func (w *World) TryWork() error { return w.scheduler.CatchUp(w.T.Context()) }

// maxRequests ends a test that presses on towards a screen which never comes.
const maxRequests = 5000

// A responder keeps what it is given.
type responder struct {
	reply   chat.Reply
	choices []chat.Choice
	clicked store.ID
	message store.ID
	failure error
}

func (*responder) Defer(context.Context, bool) error { return nil }

func (r *responder) Suggest(_ context.Context, choices []chat.Choice) error {
	r.choices = choices
	return nil
}

func (r *responder) Reply(_ context.Context, reply chat.Reply) (store.ID, error) {
	r.reply = reply
	if reply.Edit {
		r.message = r.clicked
	}
	return r.message, r.failure
}

func (w *World) handle(who Person, r chat.Request, failure error) *responder {
	w.requests++
	if _, isTest := w.T.(*testing.T); isTest && w.requests > maxRequests {
		w.T.Fatalf("still going after %d requests, at %+v", maxRequests, r)
	}
	w.Wait(time.Second)
	r.ID, r.Received, r.Channel, r.Token, r.Bot = chat.IDAt(w.Now), time.Now(), Channel, "token", chat.Posting
	r.User, r.Server, r.Permissions = who.User, who.Server, who.Permissions
	r.Locale, r.ServerLocale = cmp.Or(who.Locale, w.Locale), w.Locale
	r.Roles = append(w.Publisher.givenTo(who), who.Roles...)
	out := &responder{clicked: r.Message, message: r.ID, failure: failure}
	w.dispatcher.Handle(w.T.Context(), &r, out)
	return out
}

// Send makes any request that is not an autocomplete.
func (w *World) Send(who Person, r chat.Request) Shown {
	w.T.Helper()
	logged := w.Logs.Len()
	out := w.handle(who, r, nil)
	if form := out.reply.Form; form == nil {
		CheckLimits(w.T, out.reply.Message)
	} else if size(form.Title) > 45 || size(form.Label) > 45 || size(form.Placeholder) > 100 || size(form.Text) > chat.MaxFormText {
		w.T.Fatalf("Discord would reject: %v", form)
	}
	failed := strings.Contains(w.Logs.String()[logged:], "level=ERROR")
	return Shown{Reply: out.reply, ID: out.message, Failed: failed, hidden: out.reply.Private || out.reply.Edit && r.MessagePrivate, t: w.T}
}

// Lose makes a request whose reply is never delivered.
func (w *World) Lose(who Person, r chat.Request) { w.handle(who, r, chat.ErrGone) }

// Run types a command.
func (w *World) Run(who Person, command string, given Options) Shown {
	w.T.Helper()
	return w.Send(who, chat.Request{Command: command, Options: given})
}

// ClickID presses a button by its ID.
func (w *World) ClickID(who Person, id string) Shown {
	w.T.Helper()
	return w.Send(who, chat.Request{Kind: chat.Clicked, Button: id})
}

// Click presses the button that [Shown.Button] finds.
func (w *World) Click(who Person, on Shown, label string) Shown {
	w.T.Helper()
	return w.Send(who, on.Press(on.Button(label)))
}

// Fill presses a button that opens a form, and submits a text in it.
func (w *World) Fill(who Person, on Shown, label, text string) Shown {
	w.T.Helper()
	submission := on.Press(w.Click(who, on, label).Form.ID)
	submission.Kind, submission.Form = chat.Submitted, text
	return w.Send(who, submission)
}

// Complete types into an option.
func (w *World) Complete(who Person, command, option, text string) []chat.Choice {
	return w.handle(who, chat.Request{Kind: chat.Completing, Command: command, Focused: option, Options: Typed(option, text)}, nil).choices
}

// Call answers a prediction rightly or wrongly.
func (w *World) Call(who Person, on Shown, right bool) Shown {
	w.T.Helper()
	if right {
		return w.Click(who, on, on.Row().Winner().String()).Has("✅")
	}
	return w.Click(who, on, on.Row().Winner().Other().String()).Has("❌")
}

// PlayOut makes the first move of each game that strategy returns for the row as it stands.
func (w *World) PlayOut(who Person, game Shown, strategy func(puzzles.Row) puzzles.Game) Shown {
	w.T.Helper()
	for game.Offers("Take left") {
		game = w.Click(who, game, "Take "+strategy(game.Row()).Review()[0].End.String())
	}
	return game
}

// Daily plays today's daily perfectly.
func (w *World) Daily(who Person) Shown {
	w.T.Helper()
	return w.PlayOut(who, w.Call(who, w.Run(who, "daily", nil), true), puzzles.Perfect)
}

// Prune removes what will have expired at a time.
func (w *World) Prune(at time.Time) {
	w.Must(w.Upkeep.Prune(w.T.Context(), tasks.Claim{Scope: store.Host}, at))
}
