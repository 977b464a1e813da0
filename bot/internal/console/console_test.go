package console

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/internal/say"
	"predictbot/puzzles"
)

var sampleCommands = []chat.Command{
	{Name: "play", Options: []chat.Option{
		{Name: "level", Type: chat.Text, Choices: []chat.Offer{{Value: "easy", Name: puzzles.Easy.Phrase()}, {Value: "expert"}}},
		{Name: "private", Type: chat.Boolean},
		{Name: "puzzle", Type: chat.Text, Autocomplete: true},
		{Name: "seconds", Type: chat.Integer, Min: 5, Max: 9, Autocomplete: true},
	}},
	{Name: "puzzle add", Options: []chat.Option{{Name: "numbers", Type: chat.Text, Required: true}, {Name: "title", Type: chat.Text, MaxLength: 9}}},
	{Name: "import", Options: []chat.Option{{Name: "file", Type: chat.Attachment}}},
	{Name: "reward", Options: []chat.Option{{Name: "role", Type: chat.Role}, {Name: "channel", Type: chat.Channel}}},
}

// echo replies with what it was asked.
func echo(ctx context.Context, r *chat.Request, out chat.Responder) {
	if r.Kind == chat.Completing {
		values := map[string]string{"puzzle": "id:7", "seconds": r.Options["seconds"].Text + "0"}
		_ = out.Suggest(ctx, []chat.Choice{{Name: "Ridge", Value: values[r.Focused]}})
		return
	}
	_, _ = out.Reply(ctx, chat.Reply{Private: r.Options["private"].Bool, Edit: r.Kind == chat.Clicked, Message: chat.Message{
		Content: fmt.Sprintf("%s did %s%s (%s) (%s)", r.User.Name, r.Command, r.Button, r.Options["numbers"].Text, r.Options["title"].Text),
		Rows:    []chat.Row{{Buttons: []chat.Button{{Label: "Take left", ID: "left"}, {Label: "Take right", ID: "right"}, {Label: "Next", Disabled: true}}}},
	}})
}

func newConsole(t *testing.T, script string, out io.Writer) *Console {
	t.Helper()
	c, err := New(sampleCommands, say.Language{}, strings.NewReader(script), out, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	c.handle = echo
	return c
}

func TestTypedLines(t *testing.T) {
	for script, want := range map[string]string{
		"/puzzle add title:Note: a b  numbers: 1 5 2": "Guest did puzzle add (1 5 2) (Note: a b)",
		"/puzzle add 1 5 2 title:A\r\n":               "Guest did puzzle add (1 5 2) (A)",
		"/puzzle add 1 title:ééééééééé":               "(ééééééééé)",
		"/puzzle add 1 title:0123456789":              "The option “title” takes 9 characters at most.",
		"/play\n2":                                    "Guest did right",
		"/play\nas Ada\ntake L":                       "Ada did left",
		"/play private:true\nas Ada\n1":               "There is no button",
		"/play\nTake":                                 "could be “Take left” or “Take right”",
		"/play\n(2) Take right":                       "Guest did right",
		"/play\n[Take left]":                          "Guest did left",
		"as @":                                        "Type a name",
		"as Ada @":                                    "Type a role's name",
		"/import file:no-such.csv":                    "I can't find the file “no-such.csv”",
		"/import file:.":                              "is a folder",
		"/play\nNext":                                 "can't be pressed",
		"/play level:hard":                            "“level” must be “easy” or “expert”",
		"/play seconds:4":                             "from 5 to 9",
		"/play private:maybe":                         "“true” or “false”",
		"/play 1 2":                                   "Type: /play [level:…]",
		"/puzzle add":                                 "“numbers” is missing",
		"/puzzle":                                     "Try /puzzle add",
		"as \x1b[31mRed\n/play":                       "[31mRed did play",
	} {
		var out strings.Builder
		err := newConsole(t, script, &out).Run(t.Context(), echo)
		if err != nil || !strings.Contains(out.String(), want) || strings.Contains(out.String(), "\x1b") {
			t.Errorf("%q: %v\n%s", script, err, &out)
		}
	}
}

func TestTab(t *testing.T) {
	c := newConsole(t, "", io.Discard)
	for line, want := range map[string]string{
		"/pl": "/play ", "/p": "/p", "/puzzle a": "/puzzle add ", "/play l": "/play level:", "/play level:ex": "/play level:expert ",
		"/play level:easy pr": "/play level:easy private:", "/play puzzle:rid": "/play puzzle:id:7 ", "/play seconds:1": "/play seconds:10 ",
	} {
		if got := commonPrefix(c.complete(line)); got != want {
			t.Errorf("%q: got %q", line, got)
		}
	}
}

// printed returns a post as a pipe gets it.
func printed(t *testing.T, m chat.Message) (*Console, string) {
	t.Helper()
	var out strings.Builder
	c := newConsole(t, "", &out)
	if _, err := c.Post(t.Context(), chat.Post{Message: m}); err != nil {
		t.Fatal(err)
	}
	return c, strings.TrimSpace(out.String())
}

func TestMarkdownIsPlainInAPipe(t *testing.T) {
	c := newConsole(t, "", io.Discard)
	for markdown, want := range map[string]string{
		"```\n[1, 2]\n```":                          "[1, 2]",
		"```go\na *= 2\n-# b\n```\nend":             "a *= 2\n-# b\nend",
		"**a\\*** `*b*`":                            "a* *b*",
		"a -# b\n-# `[1, 2]` **small**\n## Big":     "a -# b\n[1, 2] small\nBig",
		"\\-# typed":                                "-# typed",
		"<#" + c.idOf("games").String() + ">":       "#games",
		"Try " + chat.Mention("puzzle add") + ".":   "Try /puzzle add.",
		"\u2068Ada\u2069\u200e won":                 "Ada won",
		"[1, 2] in the [policy](https://a.example)": "[1, 2] in the policy (https://a.example)",
	} {
		if got := c.markdown(markdown); got != want {
			t.Errorf("%q: got %q, want %q", markdown, got, want)
		}
	}
}

func TestAFileIsSavedUnlessItHasText(t *testing.T) {
	file := &chat.Picture{File: chat.File{Name: "a.png", Data: []byte("png")}}
	_, got := printed(t, chat.Message{Title: "Title", Picture: file})
	if data, err := os.ReadFile(strings.TrimPrefix(got, "Title\nSaved ")); string(data) != "png" {
		t.Fatal(got, err)
	}

	file.Text = func() string { return " 1  *5*\n ^\n" }
	c, got := printed(t, chat.Message{Title: "Title", Picture: file})
	if saved, _ := os.ReadDir(c.files); got != "Title\n 1  *5*\n ^" || len(saved) > 0 {
		t.Fatal(got, saved)
	}
}

// row returns buttons whose IDs are their labels.
func row(labels ...string) (r chat.Row) {
	for _, label := range labels {
		r.Buttons = append(r.Buttons, chat.Button{Label: label, ID: label})
	}
	return r
}

// expectPresses takes the ID of the button that each line presses, or "" for none.
func expectPresses(t *testing.T, c *Console, presses map[string]string) {
	t.Helper()
	for line, want := range presses {
		r := c.request()
		if err := c.readClick(r, line); r.Button != want {
			t.Errorf("%s pressed %q, want %q: %v", line, r.Button, want, err)
		}
	}
}

func TestRowsMenusAndLinks(t *testing.T) {
	c, got := printed(t, chat.Message{Rows: []chat.Row{
		chat.Buttons(chat.Button{Label: "Rules", URL: "https://a.example"}, chat.Button{Label: "Play", ID: "play"}),
		row(),
		{Menu: "Board", Buttons: []chat.Button{{Label: "Week", ID: "week"}, {Label: "Month", ID: "month"}}},
		row("Resign"),
	}})
	if got != "Rules: https://a.example   (1) Play\nBoard\n  (2) Week\n  (3) Month\n(4) Resign" {
		t.Error(got)
	}
	expectPresses(t, c, map[string]string{"1": "play", "2": "week", "mon": "month", "4": "Resign", "5": "", "Rules": ""})
}

func TestANumberIsALabelBeforeItIsAPlace(t *testing.T) {
	c, got := printed(t, chat.Message{Rows: []chat.Row{row("4", "1", "−12"), row("Hint", "Skip")}})
	if got != "[4]   [1]   [−12]\n[Hint]   (5) Skip" {
		t.Error(got)
	}
	expectPresses(t, c, map[string]string{"4": "4", "1": "1", "-12": "−12", "hint": "Hint", "5": "Skip", "3": "", "-1": ""})
}

func TestAnAnnouncementIsANewPublicMessage(t *testing.T) {
	var out strings.Builder
	c := newConsole(t, "", &out)
	r := c.request()
	reply := chat.Reply{Private: true, Message: chat.Message{Rows: []chat.Row{row("Mine")}}, Announce: &chat.Message{Rows: []chat.Row{row("Join")}}}
	if _, err := (&responder{console: c, request: r}).Reply(t.Context(), reply); err != nil {
		t.Fatal(err)
	}
	expectPresses(t, c, map[string]string{"Mine": "Mine", "1": "Join"})
	c.member = c.user("Ada")
	expectPresses(t, c, map[string]string{"Mine": "", "Join": "Join"})
}

func TestADMWaitsForItsMemberAndGoesOnce(t *testing.T) {
	var out strings.Builder
	c := newConsole(t, "", &out)
	dm, _ := c.OpenDM(t.Context(), c.user("Ada").ID)
	post := chat.Post{Channel: dm, Key: "1", Message: chat.Message{Content: "Your streak", Rows: []chat.Row{row("Stop")}}}
	first, _ := c.Post(t.Context(), post)
	second, err := c.Post(t.Context(), post)
	if err != nil || first != second || !strings.Contains(out.String(), "Ada has a DM") || strings.Contains(out.String(), "streak") {
		t.Fatal(err, &out)
	}

	err = errors.Join(c.obey(t.Context(), "as Ada"), c.obey(t.Context(), "as Ada"))
	if err != nil || strings.Count(out.String(), "DM to Ada\nYour streak") != 1 {
		t.Fatal(err, &out)
	}
	r := c.request()
	if err := c.readClick(r, "Stop"); err != nil || r.Server != 0 || r.Channel != dm {
		t.Fatalf("%+v, %v", r, err)
	}
	c.member = c.user("Bob")
	expectPresses(t, c, map[string]string{"Stop": ""})
}

func TestATypedRoleCanBeGivenInALaterRun(t *testing.T) {
	first := newConsole(t, "", io.Discard)
	r := first.request()
	if err := first.readCommand(r, "/reward role:@Champion channel:#games"); err != nil {
		t.Fatal(err)
	}
	role := r.Options["role"]
	if !role.Role.Mentionable || !r.Options["channel"].Bot.Allow(chat.Posting) || r.Permissions&r.Bot&chat.Administrator == 0 {
		t.Fatalf("%+v", r)
	}

	var out strings.Builder
	c, err := New(sampleCommands, say.Language{}, strings.NewReader(""), &out, first.files)
	if err != nil {
		t.Fatal(err)
	}
	roles, _ := c.Roles(t.Context(), chat.ConsoleServer)
	if !roles.Below[role.ID] || !roles.Bot.Allow(chat.ManageRoles) {
		t.Fatalf("%+v", roles)
	}
	grant := chat.Grant{Server: chat.ConsoleServer, Member: r.User.ID, Role: role.ID}
	for _, want := range []bool{true, false} {
		err := c.SetRole(t.Context(), grant, want, "the week")
		held, _ := c.HasRole(t.Context(), grant)
		if err != nil || held != want || slices.Contains(c.request().Roles, role.ID) != want {
			t.Fatal(held, err)
		}
	}
	if got := out.String(); got != "@Guest gets the role @Champion: the week\n\n@Guest loses the role @Champion: the week\n\n" {
		t.Fatal(got)
	}
}

func TestAFormTakesTheNextLine(t *testing.T) {
	var submitted []string
	script := "/play\nas Ada\n/play\n\n/play\n/play\n1"
	err := newConsole(t, script, io.Discard).Run(t.Context(), func(ctx context.Context, r *chat.Request, out chat.Responder) {
		if r.Kind == chat.Submitted {
			submitted = append(submitted, r.Button+" "+r.Form)
			return
		}
		_, _ = out.Reply(ctx, chat.Reply{Form: &chat.Form{ID: "result"}})
	})
	if err != nil || !slices.Equal(submitted, []string{"result as Ada", "result 1"}) {
		t.Fatal(submitted, err)
	}
}

// The scheduler calls the console from goroutines of its own. The race detector checks the locking.
func TestScheduledWorkGoesOnWhileLinesAreTyped(t *testing.T) {
	const times = 50
	var out strings.Builder
	c := newConsole(t, strings.Repeat("as Ada @Class\n/play\n1\nas Guest\n", times), &out)
	var scheduler sync.WaitGroup
	scheduler.Go(func() {
		for range times {
			_, err := c.Post(t.Context(), chat.Post{Channel: dmWith(hashOf("Ada")), Message: chat.Message{Content: "a reminder"}})
			if err != nil {
				t.Error(err)
			}
			if err := c.SetRole(t.Context(), chat.Grant{Member: hashOf("Ada"), Role: hashOf("Class")}, true, "won"); err != nil {
				t.Error(err)
			}
		}
	})
	err := c.Run(t.Context(), echo)
	scheduler.Wait()
	if err != nil {
		t.Fatal(err)
	}
	if err := c.obey(t.Context(), "as Ada"); err != nil {
		t.Fatal(err)
	}
	if shown := strings.Count(out.String(), "a reminder"); shown != times {
		t.Errorf("%d of %d DMs were shown", shown, times)
	}
}
