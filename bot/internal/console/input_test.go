package console

import (
	"context"
	"io"
	"regexp"
	"strings"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/internal/say/saytest"
)

func TestALabelPressesAnEarlierMessageOnlyWhenAskedTo(t *testing.T) {
	c := newConsole(t, "", io.Discard)
	reply := func(r *chat.Request, edit bool, labels ...string) *chat.Request {
		message := chat.Message{Rows: []chat.Row{row(labels...)}}
		id, err := (&responder{console: c, request: r}).Reply(t.Context(), chat.Reply{Edit: edit, Message: message})
		if err != nil {
			t.Fatal(err)
		}
		return &chat.Request{Server: r.Server, Message: id}
	}
	reply(c.request(), false, "Next", "Explain")
	game := reply(c.request(), false, "Take left", "Resign")
	expectPresses(t, c, map[string]string{"Next": "", "Ex": "", "earlier Next": "Next", "Resign": "Resign", "1": "Take left"})
	if err := c.readClick(c.request(), "next"); err == nil || !strings.Contains(err.Error(), "type “earlier next”") {
		t.Errorf("the refusal does not say what to type: %v", err)
	}

	// Neither a refusal nor a scheduled post takes the game out of reach.
	reply(c.request(), false)
	if _, err := c.Post(t.Context(), chat.Post{Message: chat.Message{Rows: []chat.Row{row("Play")}}}); err != nil {
		t.Fatal(err)
	}
	expectPresses(t, c, map[string]string{"Resign": "Resign", "Play": "Play", "Next": ""})

	// A game that ends with no buttons brings no earlier ones back.
	reply(game, true)
	expectPresses(t, c, map[string]string{"Next": "", "Play": "", "1": "", "earlier Play": "Play"})
}

func TestAChoiceIsAcceptedAsItIsShown(t *testing.T) {
	c := newConsole(t, "", io.Discard)
	c.language = saytest.Real(t).For("pt")
	c.handle = func(ctx context.Context, _ *chat.Request, out chat.Responder) {
		_ = out.Suggest(ctx, []chat.Choice{{Name: "Ridge · [1, 5]", Value: "id:7"}, {Name: "River · [2, 9]", Value: "id:8"}})
	}
	if lines := c.complete("/play puzzle:r"); len(lines) > 0 {
		t.Errorf("Tab replaced what was typed: %q", lines)
	}
	if got := commonPrefix(c.complete("/play level:f")); got != "/play level:fácil " {
		t.Errorf("Tab gave %q", got)
	}
	for line, want := range map[string]string{
		"/play level:fácil": "easy", "/play level:Facil": "easy", "/play level:EASY": "easy",
		"/play puzzle:River · [2, 9]": "id:8", "/play puzzle:River": "River",
	} {
		r := c.request()
		if err := c.readCommand(r, line); err != nil {
			t.Fatal(err)
		}
		if got := r.Options["level"].Text + r.Options["puzzle"].Text; got != want {
			t.Errorf("%q gave %q, want %q", line, got, want)
		}
	}
}

func TestTheConsolesOwnErrorsAreTranslated(t *testing.T) {
	var (
		typedText   = regexp.MustCompile(`“[^”]*”|/[a-z].*`)
		englishWord = regexp.MustCompile(`[a-zA-Z]{2,}`)
	)
	madeUp := saytest.MadeUp(t).For("pt")
	for _, script := range []string{
		"/nothing", "/puzzle add", "/play 1 2", "/play level:", "/play level:hard", "/play seconds:4", "/play private:maybe",
		"/puzzle add 1 title:0123456789", "/import file:no-such.csv", "/import file:.", "7", "/play\nTake", "/play\nNext", "as @", "as Ada @",
	} {
		var out strings.Builder
		c := newConsole(t, script, &out)
		c.language = madeUp
		if err := c.Run(t.Context(), echo); err != nil {
			t.Fatal(err)
		}
		_, warning, warned := strings.Cut(out.String(), "⚠️")
		if !warned || englishWord.MatchString(typedText.ReplaceAllString(warning, "")) {
			t.Errorf("%q:\n%s", script, &out)
		}
	}
}
