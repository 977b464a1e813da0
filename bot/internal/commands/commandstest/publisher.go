package commandstest

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"testing"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// A Publisher is a [chat.Publisher] that keeps what it is given. A user's DM
// channel has the user's ID. Use its fields only between requests.
type Publisher struct {
	Fail        error    // if set, what every call returns
	FailSetRole error    // the same, for that call alone
	Deleted     store.ID // a message that is gone
	Edits       int
	Server      chat.Roles
	Held        map[chat.Grant]bool

	t      testing.TB
	mu     sync.Mutex
	posts  []chat.Post
	edited map[store.ID]chat.Message
}

// The server's roles.
const (
	Reward store.ID = 77 // one that the bot can give
	Staff  store.ID = 70 // the one above it, which [Mod] holds
)

func newPublisher(t testing.TB) *Publisher {
	return &Publisher{
		Server: chat.Roles{
			Bot: chat.ManageRoles, Order: []store.ID{Staff, Reward}, Below: map[store.ID]bool{Reward: true},
			All: map[store.ID]chat.RoleInfo{Reward: {}, Staff: {Permissions: Mod.Permissions}},
		},
		Held: map[chat.Grant]bool{}, t: t, edited: map[store.ID]chat.Message{},
	}
}

// Posts returns what was sent to a channel.
func (p *Publisher) Posts(channel store.ID) (posts []Shown) {
	p.t.Helper()
	for i, post := range p.posts {
		if post.Channel == channel {
			posts = append(posts, p.shown(post.Message, store.ID(i+1)))
		}
	}
	return posts
}

// Edited returns a message as the bot last edited it by itself.
func (p *Publisher) Edited(message store.ID) Shown {
	p.t.Helper()
	m, edited := p.edited[message]
	if !edited {
		p.t.Fatalf("message %d was never edited", message)
	}
	return p.shown(m, message)
}

func (p *Publisher) shown(m chat.Message, id store.ID) Shown {
	p.t.Helper()
	CheckLimits(p.t, m)
	return Shown{Reply: chat.Reply{Message: m}, ID: id, t: p.t}
}

func (p *Publisher) givenTo(who Person) (roles []store.ID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for grant, held := range p.Held {
		if held && grant.Server == who.Server && grant.Member == who.ID {
			roles = append(roles, grant.Role)
		}
	}
	return roles
}

// do runs fn unless calls fail.
func (p *Publisher) do(fn func()) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.Fail == nil {
		fn()
	}
	return p.Fail
}

// Post implements [chat.Publisher]. It does not look for an earlier post with the
// key, so that a test sees any that is sent twice.
func (p *Publisher) Post(_ context.Context, post chat.Post) (id store.ID, err error) {
	hasID := func(b chat.Button) bool { return b.ID != "" }
	if len(post.Key) > 25 || !slices.ContainsFunc(post.Rows, func(r chat.Row) bool { return slices.ContainsFunc(r.Buttons, hasID) }) {
		p.t.Errorf("a post has the key %q and the rows %v", post.Key, post.Rows)
	}
	err = p.do(func() {
		p.posts = append(p.posts, post)
		id = store.ID(len(p.posts))
	})
	return id, err
}

// Edit implements [chat.Publisher].
func (p *Publisher) Edit(ctx context.Context, at chat.Place, m chat.Message) error {
	if err := p.Check(ctx, at); err != nil {
		return err
	}
	return p.do(func() {
		p.edited[at.Message] = m
		p.Edits++
	})
}

// OpenDM implements [chat.Publisher].
func (p *Publisher) OpenDM(_ context.Context, user store.ID) (store.ID, error) { return user, p.Fail }

// Roles implements [chat.Publisher].
func (p *Publisher) Roles(context.Context, store.ID) (chat.Roles, error) { return p.Server, p.Fail }

// CountHolders implements [chat.Publisher].
func (p *Publisher) CountHolders(_ context.Context, server, role store.ID) (count int, err error) {
	err = p.do(func() {
		for grant, held := range p.Held {
			if held && grant.Server == server && grant.Role == role {
				count++
			}
		}
	})
	return count, err
}

// HasRole implements [chat.Publisher].
func (p *Publisher) HasRole(_ context.Context, grant chat.Grant) (held bool, err error) {
	err = p.do(func() { held = p.Held[grant] })
	return held, err
}

// SetRole implements [chat.Publisher].
func (p *Publisher) SetRole(_ context.Context, grant chat.Grant, held bool, _ string) error {
	if p.FailSetRole != nil {
		return p.FailSetRole
	}
	return p.do(func() { p.Held[grant] = held })
}

// Invite implements [chat.Publisher].
func (*Publisher) Invite(permissions chat.Permissions) string {
	return fmt.Sprint("https://invite.example/", int64(permissions))
}

// Check implements [chat.Publisher].
func (p *Publisher) Check(_ context.Context, at chat.Place) error {
	if at.Message == p.Deleted && p.Deleted != 0 {
		return chat.ErrGone
	}
	return p.Fail
}

// Sent returns every message that the bot posted or edited by itself.
func (p *Publisher) Sent() (sent []Shown) {
	p.t.Helper()
	for _, post := range p.posts {
		sent = append(sent, p.shown(post.Message, 0))
	}
	for id, m := range p.edited {
		sent = append(sent, p.shown(m, id))
	}
	return sent
}
