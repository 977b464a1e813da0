package commands

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

const guild store.ID = 1 << 40

// A person is a member and where they are.
type person struct {
	chat.User
	server      store.ID
	permissions chat.Permissions
	roles       []store.ID
}

var (
	ada = person{User: chat.User{ID: 101, Name: "Ada"}, server: guild}
	bob = person{User: chat.User{ID: 102, Name: "Bob"}, server: guild}
	mod = person{User: chat.User{ID: 103, Name: "Mod"}, server: guild, permissions: chat.ManageServer}
)

type options = map[string]chat.Value

func typed(name, text string) options { return options{name: {Text: text}} }

func file(data string) options {
	return options{"file": {Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(data)), nil }}}
}

// A world is a Dispatcher on a temporary database. Its clock moves a second with each request.
type world struct {
	*Dispatcher
	t     *testing.T
	store *store.Store
	now   time.Time
	logs  bytes.Buffer
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	return worldAt(t, testdb.SQLite(t))
}

func worldAt(t *testing.T, location string) *world {
	w := &world{t: t, store: testdb.Open(t, location), now: time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC)}
	var err error
	w.Dispatcher, err = NewDispatcher(trainer.New(w.store, testdb.Seeded(1)), slog.New(slog.NewTextHandler(&w.logs, nil)), metrics.New(), true)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// A recorder is a chat.Responder that keeps what it is given.
type recorder struct {
	reply    chat.Reply
	choices  []chat.Choice
	deferred chan bool
	failure  error
}

func (r *recorder) Defer(_ context.Context, private bool) error {
	r.deferred <- private
	return nil
}

func (r *recorder) Suggest(_ context.Context, choices []chat.Choice) error {
	r.choices = choices
	return nil
}

func (r *recorder) Reply(_ context.Context, reply chat.Reply) (store.ID, error) {
	r.reply = reply
	return 55, r.failure
}

func (w *world) request(who person, r chat.Request) *chat.Request {
	w.now = w.now.Add(time.Second)
	r.ID, r.Received, r.Channel = chat.IDAt(w.now), time.Now(), 5
	r.User, r.Server, r.Permissions, r.Roles = who.User, who.server, who.permissions, who.roles
	return &r
}

func (w *world) send(r *chat.Request) shown {
	w.t.Helper()
	out := &recorder{deferred: make(chan bool, 1)}
	w.Handle(w.t.Context(), r, out)
	if r.Kind != chat.Completing {
		checkLimits(w.t, out.reply.Message)
	}
	return shown{out.reply, out.choices, w.t}
}

func (w *world) run(who person, command string, given options) shown {
	w.t.Helper()
	return w.send(w.request(who, chat.Request{Command: command, Options: given}))
}

func (w *world) clickID(who person, id string) shown {
	w.t.Helper()
	return w.send(w.request(who, chat.Request{Kind: chat.Clicked, Button: id}))
}

func (w *world) click(who person, on shown, label string) shown {
	w.t.Helper()
	return w.send(w.request(who, chat.Request{Kind: chat.Clicked, Button: on.button(label), MessagePrivate: on.Private}))
}

func (w *world) complete(who person, command, option, text string) []chat.Choice {
	return w.send(w.request(who, chat.Request{Kind: chat.Completing, Command: command, Focused: option, Options: typed(option, text)})).choices
}

func (w *world) call(who person, on shown, right bool) shown {
	w.t.Helper()
	if right {
		return w.click(who, on, on.row().Winner().String()).has("✅")
	}
	return w.click(who, on, on.row().Winner().Other().String()).has("❌")
}

// playOut makes the first move of each game that strategy returns for the row as it stands.
func (w *world) playOut(who person, game shown, strategy func(puzzles.Row) puzzles.Game) shown {
	w.t.Helper()
	for strings.Contains(game.Title, "You are") {
		game = w.click(who, game, "Take "+strategy(game.row()).Review()[0].End.String())
	}
	return game
}

func (w *world) daily(who person) shown {
	w.t.Helper()
	return w.playOut(who, w.call(who, w.run(who, "daily", nil), true), puzzles.Perfect)
}

// A shown is a reply, with checks that fail the test.
type shown struct {
	chat.Reply
	choices []chat.Choice
	t       *testing.T
}

func (s shown) text() string {
	return strings.ReplaceAll(lines(s.Content, s.Title, s.Text, s.Footer), "**", "")
}

func (s shown) has(texts ...string) shown {
	s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.text(), text) {
			s.t.Fatalf("want %q in:\n%s", text, s.text())
		}
	}
	return s
}

func (s shown) lacks(texts ...string) shown {
	s.t.Helper()
	for _, text := range texts {
		if strings.Contains(s.text(), text) {
			s.t.Fatalf("want no %q in:\n%s", text, s.text())
		}
	}
	return s
}

// is checks where the reply goes: "public", "private" or "edit".
func (s shown) is(want string) shown {
	s.t.Helper()
	if got := map[[2]bool]string{{}: "public", {true}: "private", {false, true}: "edit"}[[2]bool{s.Private, s.Edit}]; got != want {
		s.t.Fatalf("want %s, got %q:\n%s", want, got, s.text())
	}
	return s
}

func (s shown) refused(cause string) {
	s.t.Helper()
	if s.is("private").has(cause).lacks("went wrong"); !strings.HasPrefix(s.Content, "⚠️") {
		s.t.Fatalf("want a refusal:\n%s", s.text())
	}
}

var firstList = regexp.MustCompile(`\[[-\d, ]+\]`)

func (s shown) row() puzzles.Row {
	s.t.Helper()
	row, err := puzzles.ParseRow(firstList.FindString(strings.ReplaceAll(s.text(), `\`, "")))
	if err != nil {
		s.t.Fatalf("want a row in:\n%s", s.text())
	}
	return row
}

func (s shown) button(label string) string {
	s.t.Helper()
	i := slices.IndexFunc(s.Buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, label) && !b.Disabled })
	if i < 0 {
		s.t.Fatalf("want a button %q among %v on:\n%s", label, s.Buttons, s.text())
	}
	return s.Buttons[i].ID
}

// checkLimits holds every message of every test to Discord's limits.
func checkLimits(t *testing.T, m chat.Message) {
	t.Helper()
	size := func(text string) int { return len(utf16.Encode([]rune(text))) }
	fits := m.Content+m.Title != "" && (m.Title != "" || m.Text == "") && len(m.Buttons) <= 5 &&
		size(m.Content) <= 2000 && size(m.Title) <= 256 && size(m.Text) <= 4096 && size(m.Title+m.Text+m.Footer) <= 6000
	ids := map[string]bool{}
	for _, b := range m.Buttons {
		fits, ids[b.ID] = fits && !ids[b.ID] && len(b.ID) <= 100 && size(b.Label) <= 80, true
	}
	if !fits || m.File != nil && (len(m.File.Data) == 0 || len(m.File.Data) > 10<<20 || size(m.File.Alt) > 1024) {
		t.Fatalf("Discord would reject: %.5000v", m)
	}
}
