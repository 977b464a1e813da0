package commandstest

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"predictbot/bot/internal/chat"
	"predictbot/internal/md"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Shown is a message, with checks that fail the test.
type Shown struct {
	chat.Reply
	ID     store.ID
	Failed bool // the bot logged an error
	hidden bool // it is private, or an edit of a message that is
	t      testing.TB
}

// String returns all of the message's text, without its bold marks.
func (s Shown) String() string {
	return strings.ReplaceAll(md.Lines(s.Content, s.Title, s.Text, s.Footer, s.Postscript), "**", "")
}

// Has requires every text.
func (s Shown) Has(texts ...string) Shown {
	s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.String(), text) {
			s.t.Fatalf("want %q in:\n%v", text, s)
		}
	}
	return s
}

// Lacks forbids every text.
func (s Shown) Lacks(texts ...string) Shown {
	s.t.Helper()
	for _, text := range texts {
		if strings.Contains(s.String(), text) {
			s.t.Fatalf("want no %q in:\n%v", text, s)
		}
	}
	return s
}

// Is checks where the reply goes: "public", "private" or "edit".
func (s Shown) Is(want string) Shown {
	s.t.Helper()
	got := map[[2]bool]string{{}: "public", {true}: "private", {false, true}: "edit"}[[2]bool{s.Private, s.Edit}]
	if got != want {
		s.t.Fatalf("want %s, got %q:\n%v", want, got, s)
	}
	return s
}

// Refused requires a refusal that names a cause.
func (s Shown) Refused(cause string) {
	s.t.Helper()
	s.Is("private").Has("⚠️", cause)
	if s.Failed {
		s.t.Fatalf("want a refusal, and not a failure:\n%v", s)
	}
}

var firstList = regexp.MustCompile(`(?:^|[^\w\]])(\[[-\d, ]+\])`)

// Row returns the first row in the message.
func (s Shown) Row() puzzles.Row {
	s.t.Helper()
	match := firstList.FindStringSubmatch(strings.ReplaceAll(s.String(), `\`, ""))
	if match == nil {
		s.t.Fatalf("want a row in:\n%v", s)
	}
	row, err := puzzles.ParseRow(match[1])
	if err != nil {
		s.t.Fatal(err)
	}
	return row
}

// Enabled returns the buttons and menu entries that can be pressed.
func (s Shown) Enabled() (buttons []chat.Button) {
	for _, row := range s.Rows {
		buttons = append(buttons, row.Buttons...)
	}
	return slices.DeleteFunc(buttons, func(b chat.Button) bool { return b.Disabled || b.ID == "" })
}

func (s Shown) find(label string) string {
	buttons := s.Enabled()
	i := slices.IndexFunc(buttons, func(b chat.Button) bool { return b.Label == label })
	if i < 0 {
		i = slices.IndexFunc(buttons, func(b chat.Button) bool { return strings.HasPrefix(b.Label, label) })
	}
	if i < 0 {
		return ""
	}
	return buttons[i].ID
}

// Offers reports whether [Shown.Button] would find one.
func (s Shown) Offers(label string) bool { return s.find(label) != "" }

// Button returns the ID of the button with a label, or else of the first whose label starts so.
func (s Shown) Button(label string) string {
	s.t.Helper()
	if !s.Offers(label) {
		s.t.Fatalf("want a button %q among %v on:\n%v", label, s.Rows, s)
	}
	return s.find(label)
}

// Press returns the request for a click on this message.
func (s Shown) Press(button string) chat.Request {
	return chat.Request{Kind: chat.Clicked, Button: button, Message: s.ID, MessagePrivate: s.hidden}
}

// CheckLimits fails the test if Discord would reject a message.
func CheckLimits(t testing.TB, m chat.Message) {
	t.Helper()
	hasText := m.Title != "" || m.Content != "" && m.Text == ""
	textFits := size(m.Content) <= 2000 && size(m.Title) <= 256 && size(m.Text) <= 4096 && size(m.Title+m.Text+m.Footer+m.Postscript) <= 6000
	fileFits := m.File == nil || len(m.File.Data) > 0 && len(m.File.Data) <= 10<<20
	pictureFits := m.Picture == nil || len(m.Picture.Data) > 0 && m.Picture.Alt != "" && size(m.Picture.Alt) <= 1024
	if !hasText || !textFits || !fileFits || !pictureFits || !rowsFit(m.Rows) {
		m.File, m.Picture = nil, nil
		t.Fatalf("Discord would reject: %.5000v", m)
	}
}

func rowsFit(rows []chat.Row) bool {
	ids := map[string]bool{}
	for _, row := range rows {
		if len(row.Buttons) > 25 || row.Menu == "" && len(row.Buttons) > 5 || size(row.Menu) > 150 {
			return false
		}
		for _, b := range row.Buttons {
			if ids[b.ID+b.URL] || len(b.ID) > 100 || b.Label == "" || size(b.Label) > 80 {
				return false
			}
			ids[b.ID+b.URL] = true
		}
	}
	return len(rows) <= 5
}

func size(text string) int { return len(utf16.Encode([]rune(text))) }
