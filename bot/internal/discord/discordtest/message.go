package discordtest

import (
	"encoding/json"
	"regexp"
	"strings"

	"predictbot/puzzles"
	"predictbot/store"
)

// A Message is one that the bot sent. A nil list was left out of it.
type Message struct {
	Content string
	Embeds  []struct {
		Title, Description string
		Image              struct{ URL string }
		Footer             struct{ Text string }
	}
	Components   []struct{ Components []Component }
	Attachments  []struct{ ID, Filename, Description string }
	Mentions     struct{ Parse, Users, Roles []string } `json:"allowed_mentions"`
	Flags        int
	Nonce        string
	EnforceNonce bool                         `json:"enforce_nonce"`
	Choices      []map[string]json.RawMessage // suggestions

	ID      store.ID `json:"id,string"` // of a post
	Channel store.ID
	File    []byte
}

// A Component is a button or a select menu.
type Component struct {
	Type, Style int
	Label       string
	CustomID    string `json:"custom_id"`
	URL         string
	Disabled    bool
	Placeholder string
	Options     []struct{ Label, Value string }
}

// Text returns the message's content, and its embed's title and description.
func (m Message) Text() string {
	if len(m.Embeds) == 0 {
		return m.Content
	}
	return m.Content + m.Embeds[0].Title + "\n" + m.Embeds[0].Description
}

// Private reports whether only one member sees the message.
func (m Message) Private() bool { return m.Flags&64 != 0 }

var shownRow = regexp.MustCompile(`\[[-\d, ]+\]`)

// Row returns the first row in the message, or nil.
func (m Message) Row() puzzles.Row {
	row, _ := puzzles.ParseRow(shownRow.FindString(m.Text()))
	return row
}

// Button returns the ID of the button or menu entry whose label starts with label, or "".
func (m Message) Button(label string) string {
	for _, row := range m.Components {
		for _, b := range row.Components {
			for _, entry := range b.Options {
				if strings.HasPrefix(entry.Label, label) {
					return entry.Value
				}
			}
			if b.Options == nil && strings.HasPrefix(b.Label, label) {
				return b.CustomID
			}
		}
	}
	return ""
}
