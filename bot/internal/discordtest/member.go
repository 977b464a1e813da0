package discordtest

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// A Message is one that the bot sent. A nil list was left out of it.
type Message struct {
	Content string
	Embeds  []struct {
		Title, Description string
		Image              struct{ URL string }
	}
	Components []struct {
		Components []struct {
			Label    string
			CustomID string `json:"custom_id"`
		}
	}
	Attachments  []struct{ ID, Filename, Description string }
	Mentions     struct{ Parse, Users, Roles []string } `json:"allowed_mentions"`
	Flags        int
	Nonce        string
	EnforceNonce bool `json:"enforce_nonce"`
	Choices      []struct{ Name, Value string }

	Channel string
	File    []byte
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

// Button returns the ID of the button whose label starts with label, or "".
func (m Message) Button(label string) string {
	for _, row := range m.Components {
		for _, b := range row.Components {
			if strings.HasPrefix(b.Label, label) {
				return b.CustomID
			}
		}
	}
	return ""
}

// An Answer is one call that the bot made about an interaction.
type Answer struct {
	How string // "callback 4" and so on, or a webhook's HTTP method
	Message
}

// An Exchange is an interaction and the bot's answers to it.
type Exchange struct {
	server       *Server
	id           string
	acknowledged bool
	answers      chan Answer
}

// ID returns the interaction's ID, which the fake also gives to its reply.
func (x *Exchange) ID() store.ID {
	id, _ := strconv.ParseInt(x.id, 10, 64)
	return store.ID(id)
}

// Token returns the interaction's token.
func (x *Exchange) Token() string { return TokenPrefix + x.id }

// Next waits for the next answer.
func (x *Exchange) Next(ctx context.Context) (Answer, error) {
	select {
	case answer := <-x.answers:
		return answer, nil
	case <-ctx.Done():
		return Answer{}, ctx.Err()
	case <-time.After(Patience):
		return Answer{}, errors.New("the bot did not answer")
	}
}

// Expire makes the token unusable.
func (x *Exchange) Expire() {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	delete(x.server.exchanges, x.Token())
}

// Result waits for the first answer that says something, and then expires the token.
func (x *Exchange) Result(ctx context.Context) (Message, error) {
	defer x.Expire()
	for {
		if answer, err := x.Next(ctx); err != nil || answer.Text() != "" {
			return answer.Message, err
		}
	}
}

// Interact sends an interaction to the nth server's shard, if it is connected.
// fields is the JSON of all but its ID and token, without the braces.
func (s *Server) Interact(guild int, fields string) *Exchange {
	s.mu.Lock()
	x := &Exchange{server: s, id: s.nextID(), answers: make(chan Answer, 8)}
	s.exchanges[x.Token()] = x
	s.mu.Unlock()
	if conn := s.ConnFor(guild); conn != nil {
		conn.Dispatch("INTERACTION_CREATE", fmt.Sprintf(`{"id":%q,"token":%q,%s}`, x.id, x.Token(), fields))
	}
	return x
}

// A Member is a person in the nth server, who may manage it.
type Member struct{ Guild, Number int }

// ID returns the member's user ID.
func (m Member) ID() store.ID { return store.ID(1<<50 + m.Number) }

// Fields returns what an interaction says of who sent it, and where.
func (m Member) Fields() string {
	return fmt.Sprintf(`"guild_id":"%v","channel_id":"%v","authorizing_integration_owners":{"0":"%[1]v"},`+
		`"member":{"permissions":"32","user":{"id":"%[3]v","username":"member%[4]d"}}`, Guild(m.Guild), Channel(m.Guild), m.ID(), m.Number)
}

// Type sends a command. Each option is JSON.
func (s *Server) Type(m Member, command string, options ...string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":2,"data":{"name":%q,"options":[%s]}`, m.Fields(), command, strings.Join(options, ",")))
}

// Click presses the button with an ID.
func (s *Server) Click(m Member, button string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":3,"message":{"id":"5"},"data":{"component_type":2,"custom_id":%q}`, m.Fields(), button))
}
