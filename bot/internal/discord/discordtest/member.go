package discordtest

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"predictbot/store"
)

// An Answer is one call that the bot made about an interaction.
type Answer struct {
	How string // "callback 4" and so on, or a webhook's HTTP method
	Message
}

// An Exchange is an interaction and the bot's answers to it.
type Exchange struct {
	Event []byte // the interaction, for a test that has no gateway

	server       *Server
	id           string
	acknowledged bool
	unread       []Answer
	answered     chan struct{} // signals that unread has grown
}

// answer needs the server's lock.
func (x *Exchange) answer(a Answer) {
	x.unread = append(x.unread, a)
	select {
	case x.answered <- struct{}{}:
	default:
	}
}

func (x *Exchange) take() (a Answer, ok bool) {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	if len(x.unread) == 0 {
		return Answer{}, false
	}
	a, x.unread = x.unread[0], x.unread[1:]
	return a, true
}

// Answers returns those that have not been read, without waiting.
func (x *Exchange) Answers() []Answer {
	x.server.mu.Lock()
	defer x.server.mu.Unlock()
	answers := x.unread
	x.unread = nil
	return answers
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
	for {
		answer, ok := x.take()
		if ok {
			return answer, nil
		}
		select {
		case <-x.answered:
		case <-ctx.Done():
			return Answer{}, ctx.Err()
		case <-time.After(Patience):
			return Answer{}, errors.New("the bot did not answer")
		}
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
	x := &Exchange{server: s, id: s.nextID(), answered: make(chan struct{}, 1)}
	x.Event = fmt.Appendf(nil, `{"id":%q,"token":%q,%s}`, x.id, x.Token(), fields)
	s.exchanges[x.Token()] = x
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

// Fields returns what an interaction says of who sent it, and where.
func (m Member) Fields() string {
	return fmt.Sprintf(`"guild_id":"%v","channel_id":"%v","authorizing_integration_owners":{"0":"%[1]v"},`+
		`"member":{"permissions":"32","user":{"id":"%[3]v","username":"member%[4]d"}}`, Guild(m.Guild), Channel(m.Guild), m.ID(), m.Number)
}

// from adds the bot's permissions to a member's fields.
func (s *Server) from(m Member) string {
	return fmt.Sprintf(`%s,"app_permissions":"%d"`, m.Fields(), s.current().Bot)
}

// Type sends a command. Each option is JSON.
func (s *Server) Type(m Member, command string, options ...string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":2,"data":{"name":%q,"options":[%s]}`, s.from(m), command, strings.Join(options, ",")))
}

// Click presses the button with an ID.
func (s *Server) Click(m Member, button string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":3,"message":{"id":"5"},"data":{"component_type":2,"custom_id":%q}`, s.from(m), button))
}

// Choose picks the entry with a value from the menu with an ID.
func (s *Server) Choose(m Member, menu, value string) *Exchange {
	return s.Interact(m.Guild, fmt.Sprintf(`%s,"type":3,"message":{"id":"5"},"data":{"component_type":3,"custom_id":%q,"values":[%q]}`, s.from(m), menu, value))
}
