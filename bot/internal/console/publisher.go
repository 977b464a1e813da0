package console

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// dmBit makes a member's ID that of their DM channel, which is then the same in every run.
const dmBit store.ID = 1 << 62

func dmWith(member store.ID) store.ID { return member | dmBit }

// OpenDM implements [chat.Publisher].
func (*Console) OpenDM(_ context.Context, user store.ID) (store.ID, error) { return dmWith(user), nil }

// Post implements [chat.Publisher]. A DM is printed when its member is at the keyboard.
func (c *Console) Post(_ context.Context, post chat.Post) (store.ID, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if post.Key != "" && c.posted[post.Key] != 0 {
		return c.posted[post.Key], nil
	}
	id := c.nextID()
	c.posted[post.Key] = id
	if post.Channel&dmBit == 0 {
		c.draw(message{id: id}, post.Message)
		return id, nil
	}
	to := post.Channel &^ dmBit
	c.unread[to] = append(c.unread[to], post.Message)
	name, known := c.names[to]
	if known && to != c.member.ID {
		c.note(c.language.Say("%s has a DM. Type “as %s” to read it.", name, name))
	}
	c.drawUnread()
	return id, nil
}

// drawUnread prints the current member's waiting DMs.
func (c *Console) drawUnread() {
	for _, m := range c.unread[c.member.ID] {
		c.draw(message{id: c.nextID(), owner: c.member.ID, inDM: true}, m)
	}
	delete(c.unread, c.member.ID)
}

// Edit implements [chat.Publisher].
func (c *Console) Edit(_ context.Context, at chat.Place, m chat.Message) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	edited := message{id: at.Message}
	for _, old := range c.messages {
		if old.id == at.Message {
			edited = old
		}
	}
	c.draw(edited, m)
	return nil
}

// Check implements [chat.Publisher]. Nothing is ever deleted here.
func (*Console) Check(context.Context, chat.Place) error { return nil }

// Invite implements [chat.Publisher]. The console has no application, so the link is to where one is made.
func (*Console) Invite(chat.Permissions) string { return "https://discord.com/developers/applications" }
