// Package console runs the bot in a terminal. It turns typed lines into the
// requests that Discord would send, and prints the replies. It knows commands
// only by their definitions.
package console

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

// The console is one channel of one server.
const (
	server  store.ID = 1
	channel store.ID = 2
)

const (
	firstMember = "Guest"
	welcome     = "Try /predict, /play, /daily or /help. Press a button by its number; \"as NAME\" switches member."
)

// A Console is one terminal's conversation. It is a [chat.Publisher].
type Console struct {
	commands []chat.Command
	handle   chat.Handler
	files    string // the folder for attachments
	terminal terminal

	mu       sync.Mutex
	member   chat.User
	lastID   store.ID
	messages []message           // the latest drawn is last
	names    map[store.ID]string // of the members, roles and channels that were typed
}

type message struct {
	id      store.ID
	owner   store.ID // if it is private
	buttons []chat.Button
}

// New returns a Console that saves attachments in the folder files. If in and
// out are a terminal it has colour and line editing, and must be closed.
func New(commands []chat.Command, in io.Reader, out io.Writer, files string) (*Console, error) {
	c := &Console{commands: commands, files: files, names: map[store.ID]string{}}
	c.member = c.user(firstMember)
	var err error
	c.terminal, err = openTerminal(in, out, c.complete)
	return c, err
}

// Close restores the terminal.
func (c *Console) Close() error { return c.terminal.close() }

// Run answers lines until the input or ctx ends.
func (c *Console) Run(ctx context.Context, handle chat.Handler) error {
	c.handle = handle
	c.print(c.terminal.paint(dim, welcome) + "\n")
	type typed struct {
		line string
		err  error
	}
	for {
		next := make(chan typed, 1) // reading can't be cancelled, so it is left behind
		go func(prompt string) {
			line, err := c.terminal.readLine(prompt)
			next <- typed{strings.TrimSpace(line), err}
		}(c.member.Name + "> ")
		select {
		case <-ctx.Done():
			return nil
		case t := <-next:
			if errors.Is(t.err, io.EOF) || t.line == "quit" || t.line == "exit" {
				return nil
			} else if t.err != nil {
				return t.err
			}
			if err := c.obey(ctx, t.line); err != nil {
				text := err.Error()
				c.print("⚠️ " + strings.ToUpper(text[:1]) + text[1:] + ".\n")
			}
		}
	}
}

func (c *Console) obey(ctx context.Context, line string) (err error) {
	if name, ok := strings.CutPrefix(line, "as "); ok {
		member := c.user(name)
		c.mu.Lock()
		defer c.mu.Unlock()
		c.member = member
		return nil
	}
	r := c.request()
	switch {
	case line == "":
		return nil
	case line[0] == '/':
		err = c.readCommand(r, line)
	default:
		err = c.readClick(r, line)
	}
	if err == nil {
		c.handle(ctx, r, &responder{console: c, request: r})
	}
	return err
}

// request returns a request from the current member, who is a moderator.
func (c *Console) request() *chat.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID = max(c.lastID+1, chat.IDAt(time.Now()))
	return &chat.Request{
		ID: c.lastID, Received: time.Now(), Server: server, Channel: channel,
		User: c.member, Permissions: chat.ManageServer | chat.ModerateMembers,
	}
}

// idOf gives a name the same ID in every run.
func (c *Console) idOf(name string) store.ID {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, strings.ToLower(name)) // a hash takes anything
	id := store.ID(hash.Sum64()>>2 | 1<<40)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.names[id] = name
	return id
}

func (c *Console) user(name string) chat.User {
	name = strings.Join(strings.Fields(printable(strings.ToValidUTF8(name, "?"))), " ")
	return chat.User{ID: c.idOf(name), Name: name}
}

// readClick finds a button by its number on the latest message that the member
// can see, or by the start of its label on any of them.
func (c *Console) readClick(r *chat.Request, line string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, m := range slices.Backward(c.messages) {
		if m.owner != 0 && m.owner != r.User.ID {
			continue
		}
		matches := m.matching(line)
		if _, err := strconv.Atoi(line); err == nil && len(matches) == 0 {
			break
		}
		switch {
		case len(matches) == 0:
			continue
		case len(matches) > 1:
			return fmt.Errorf("%q could be %q or %q. Type more of it, or its number", line, matches[0].Label, matches[1].Label)
		case matches[0].Disabled:
			return fmt.Errorf("%q can't be pressed now", matches[0].Label)
		}
		r.Kind, r.Button, r.Message, r.MessagePrivate = chat.Clicked, matches[0].ID, m.id, m.owner != 0
		return nil
	}
	return fmt.Errorf("there is no button %q. Type a button's number or label, or a command such as /help", line)
}

func (m message) matching(typed string) (matches []chat.Button) {
	for i, b := range m.buttons {
		if typed == strconv.Itoa(i+1) || strings.EqualFold(b.Label, typed) {
			return []chat.Button{b}
		}
		if strings.HasPrefix(strings.ToLower(b.Label), strings.ToLower(typed)) {
			matches = append(matches, b)
		}
	}
	return matches
}

func (c *Console) print(text string) { _, _ = io.WriteString(c.terminal, text+"\n") } // nobody is left to tell
