package discordtest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// An Answer is one call that the bot made about an interaction.
type Answer struct {
	How string // "callback 4" and so on, or a webhook's HTTP method
	Message
}

// maxUnread is how many answers an Exchange holds. A test that causes more must read them.
const maxUnread = 16

// An Exchange is an interaction and the bot's answers to it.
type Exchange struct {
	ID    store.ID // of the interaction, which the fake also gives to its reply
	Token string
	Event []byte // the interaction, for a test that has no gateway

	server       *Server
	acknowledged bool
	unread       chan Answer
}

// Answers returns those that have not been read, without waiting.
func (x *Exchange) Answers() (answers []Answer) {
	for len(x.unread) > 0 {
		answers = append(answers, <-x.unread)
	}
	return answers
}

// Next waits for the next answer.
func (x *Exchange) Next(ctx context.Context) (Answer, error) {
	select {
	case answer := <-x.unread:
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
	delete(x.server.exchanges, x.Token)
}

// Result waits for the first answer that says something, and then expires the token.
func (x *Exchange) Result(ctx context.Context) (Message, error) {
	defer x.Expire()
	for {
		answer, err := x.Next(ctx)
		if err != nil || answer.Text() != "" {
			return answer.Message, err
		}
	}
}

// Interact sends an interaction to the nth server's shard, if it is connected.
// fields is the JSON of all but its ID and token, without the braces.
func (s *Server) Interact(guild int, fields string) *Exchange {
	s.mu.Lock()
	id := s.nextID()
	x := &Exchange{ID: id, Token: TokenPrefix + id.String(), server: s, unread: make(chan Answer, maxUnread)}
	x.Event = fmt.Appendf(nil, `{"id":"%v","token":%q,%s}`, id, x.Token, fields)
	s.exchanges[x.Token] = x
	s.mu.Unlock()
	for _, conn := range s.connsFor(guild) {
		conn.Dispatch("INTERACTION_CREATE", string(x.Event))
	}
	return x
}

// A Member is a person in the nth server, who may manage it.
type Member struct{ Guild, Number int }

// ID returns the member's user ID.
func (m Member) ID() store.ID { return store.ID(1<<50 + m.Number) }

// Fields returns what an interaction says of who sent it, and where. The bot may post there.
func (m Member) Fields() string {
	return fmt.Sprintf(`"guild_id":"%v","channel_id":"%v","authorizing_integration_owners":{"0":"%[1]v"},`+
		`"member":{"permissions":"32","user":{"id":"%[3]v","username":"member%[4]d"}},"app_permissions":"%[5]d"`,
		Guild(m.Guild), Channel(m.Guild), m.ID(), m.Number, chat.Posting|chat.ManageRoles)
}

// Type sends a command. Each option is JSON.
func (s *Server) Type(m Member, command string, options ...string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":2,"data":{"name":%q,"options":[%s]}`, m.Fields(), command, strings.Join(options, ",")))
}

// Click presses the button with an ID.
func (s *Server) Click(m Member, button string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":3,"message":{"id":"5"},"data":{"component_type":2,"custom_id":%q}`, m.Fields(), button))
}
