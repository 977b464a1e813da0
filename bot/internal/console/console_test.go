package console

import (
	"context"
	"fmt"
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
)

var sampleCommands = []chat.Command{
	{Name: "play", Options: []chat.Option{
		{Name: "level", Type: chat.Text, Choices: []string{"easy", "expert"}},
		{Name: "private", Type: chat.Boolean},
		{Name: "puzzle", Type: chat.Text, Autocomplete: true},
		{Name: "seconds", Type: chat.Integer, Min: 5, Max: 9},
	}},
	{Name: "puzzle add", Options: []chat.Option{{Name: "numbers", Type: chat.Text, Required: true}, {Name: "title", Type: chat.Text}}},
}

// echo replies with what it was asked.
func echo(ctx context.Context, r *chat.Request, out chat.Responder) {
	if r.Kind == chat.Completing {
		_ = out.Suggest(ctx, []chat.Choice{{Name: "Ridge", Value: "id:7"}})
		return
	}
	_, _ = out.Reply(ctx, chat.Reply{Private: r.Options["private"].Bool, Edit: r.Kind == chat.Clicked, Message: chat.Message{
		Content: fmt.Sprintf("%s did %s%s (%s) (%s)", r.User.Name, r.Command, r.Button, r.Options["numbers"].Text, r.Options["title"].Text),
		Rows:    []chat.Row{{Buttons: []chat.Button{{Label: "Take left", ID: "left"}, {Label: "Take right", ID: "right"}, {Label: "Next", Disabled: true}}}},
	}})
}

func newConsole(t *testing.T, script string, out io.Writer) *Console {
	t.Helper()
	c, err := New(sampleCommands, strings.NewReader(script), out, t.TempDir())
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
		"/play\n2":                                    "Guest did right",
		"/play\nas Ada\ntake L":                       "Ada did left",
		"/play private:true\nas Ada\n1":               "There is no button",
		"/play\nTake":                                 `could be "Take left" or "Take right"`,
		"/play\nNext":                                 "can't be pressed",
		"/play level:hard":                            "Level is one of easy, expert",
		"/play seconds:4":                             "from 5 to 9",
		"/play private:maybe":                         "true or false",
		"/play 1 2":                                   "Type /play [level:…]",
		"/puzzle add":                                 "needs numbers",
		"/puzzle":                                     "Try /puzzle add",
		"as \x1b[31mRed\n/play":                       "[31mRed did play",
	} {
		var out strings.Builder
		if err := newConsole(t, script, &out).Run(t.Context(), echo); err != nil || !strings.Contains(out.String(), want) || strings.Contains(out.String(), "\x1b") {
			t.Errorf("%q: %v\n%s", script, err, &out)
		}
	}
}

func TestTab(t *testing.T) {
	c := newConsole(t, "", io.Discard)
	for line, want := range map[string]string{
		"/pl": "/play ", "/p": "/p", "/puzzle a": "/puzzle add ", "/play l": "/play level:", "/play level:ex": "/play level:expert ",
		"/play level:easy pr": "/play level:easy private:", "/play puzzle:rid": "/play puzzle:id:7 ",
	} {
		if got := commonPrefix(c.complete(line)); got != want {
			t.Errorf("%q: got %q", line, got)
		}
	}
}

func TestMessagesArePlainInAPipeAndFilesAreSaved(t *testing.T) {
	var out strings.Builder
	c := newConsole(t, "", &out)
	err := c.Post(t.Context(), chat.Post{Message: chat.Message{
		Title: "Title", Text: "```\n[1, 2]\n```\n**a\\*** `*b*` <#" + c.idOf("games").String() + ">", File: &chat.File{Name: "a.png", Data: []byte("png")},
	}})
	if err != nil || !strings.HasPrefix(out.String(), "Title\n[1, 2]\na* *b* #games\nSaved ") {
		t.Fatal(err, &out)
	}
	if data, err := os.ReadFile(regexp.MustCompile(`Saved (.*)`).FindStringSubmatch(out.String())[1]); string(data) != "png" {
		t.Fatal(err)
	}
}
