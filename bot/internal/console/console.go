// Package console runs the bot in a terminal. It turns typed lines into the
// requests that Discord would send, and prints the replies. It knows commands
// only by their definitions.
//
// Members' text goes through text.Printable, so that it can't command the terminal.
package console

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/store"
)

// The one channel of [chat.ConsoleServer].
const (
	channel     store.ID = 2
	channelName          = "general"
)

// everyone is the owner of a public message.
const everyone store.ID = 0

// A Console is one terminal's conversation. It is a [chat.Publisher].
type Console struct {
	commands  []chat.Command
	language  say.Language // of the members, and of the server
	handle    chat.Handler
	files     string // the folder for attachments
	terminal  terminal
	suggested map[string][]chat.Choice // what Tab last showed, by the name of the option

	// mu guards the rest. It is taken to make a request of a line, and by each method that
	// the bot calls. It is free while a request is handled, since the bot then calls those.
	mu          sync.Mutex
	form        *chat.Request // awaits the text of an open form
	member      chat.User
	lastID      store.ID
	messages    []message                   // that have buttons; the latest drawn is last
	drawings    int                         // how many times a message has been drawn
	latestReply map[store.ID]int            // the drawing that last put older buttons out of reach, by its owner
	unread      map[store.ID][]chat.Message // the DMs that wait for each member to be at the keyboard
	posted      map[string]store.ID         // by key
	names       map[store.ID]string         // of the members, roles and channels that were typed
	holders     map[store.ID][]store.ID     // the members who hold each role
}

// A message is what is kept of one that was drawn.
type message struct {
	id      store.ID
	owner   store.ID // who alone can see it, or everyone
	inDM    bool
	drawn   int // the number of its last drawing
	buttons keypad
}

// New returns a Console that saves attachments, and who holds which role, in the folder
// files. If in and out are a terminal it has colour and line editing, and must be closed.
func New(commands []chat.Command, language say.Language, in io.Reader, out io.Writer, files string) (*Console, error) {
	c := &Console{
		commands:    commands,
		language:    language,
		files:       files,
		suggested:   map[string][]chat.Choice{},
		latestReply: map[store.ID]int{},
		unread:      map[store.ID][]chat.Message{},
		posted:      map[string]store.ID{},
		names:       map[store.ID]string{channel: channelName},
		holders:     map[store.ID][]store.ID{},
	}
	err := c.loadRoles()
	if err != nil {
		return nil, err
	}
	c.member = c.user(firstMember)
	c.setHeld(c.member.ID, c.idOf(adminRole), true)
	c.terminal, err = openTerminal(in, out, c.complete)
	if err != nil {
		return nil, err
	}
	return c, nil
}

// Close restores the terminal.
func (c *Console) Close() error { return c.terminal.close() }

// Run answers lines until the input or ctx ends.
func (c *Console) Run(ctx context.Context, handle chat.Handler) error {
	c.handle = handle
	welcome := md.Lines(
		c.language.Say("Try /predict, /daily, /learn or /help. To press a button, type its number."),
		// Translators: keep "as" and "@admin" in English, since they are typed.
		c.language.Say("You are an admin. Type “as Ada” to be a plain member, “as Ada @Class” to give her a role, or “as Ada @admin”."),
	)
	c.note(welcome)
	type typed struct {
		line string
		err  error
	}
	for {
		next := make(chan typed, 1) // reading can't be cancelled, so it may outlive Run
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
			}
			if t.err != nil {
				return t.err
			}
			if err := c.obey(ctx, t.line); err != nil {
				c.terminal.Println(c.warning(err) + "\n")
			}
		}
	}
}

// obey acts on a typed line. Its error is for the member to read.
func (c *Console) obey(ctx context.Context, line string) error {
	r, err := c.read(line)
	if err != nil {
		return err
	}
	if r != nil {
		c.handle(ctx, r, &responder{console: c, request: r})
	}
	return nil
}

// read returns the request that a line makes, or nil if it makes none.
func (c *Console) read(line string) (*chat.Request, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	r, form := c.request(), c.form
	c.form = nil // any line closes it
	switch {
	case line == "":
		return nil, nil
	case strings.HasPrefix(line, "/"):
		return r, c.readCommand(r, line)
	case form != nil:
		r.Kind, r.Form = chat.Submitted, line
		r.Button, r.Message, r.MessagePrivate = form.Button, form.Message, form.MessagePrivate
		return r, nil
	case strings.HasPrefix(line, "as "):
		return nil, c.become(strings.TrimPrefix(line, "as "))
	default:
		return r, c.readClick(r, line)
	}
}

// request returns a request from the current member.
func (c *Console) request() *chat.Request {
	r := &chat.Request{
		ID: c.nextID(), Received: time.Now(), Server: chat.ConsoleServer, Channel: channel,
		User: c.member, Permissions: chat.Posting, Bot: everyPermission,
		Locale: c.language.Code(), ServerLocale: c.language.Code(),
	}
	for role, holders := range c.holders {
		if slices.Contains(holders, c.member.ID) {
			r.Roles = append(r.Roles, role)
			r.Permissions |= roleInfo(role).Permissions
		}
	}
	return r
}

// nextID returns a snowflake that no message or request has had.
func (c *Console) nextID() store.ID {
	c.lastID = max(c.lastID+1, chat.IDAt(time.Now()))
	return c.lastID
}

// note prints a paragraph that comes from the console, and not from the bot.
func (c *Console) note(lines string) { c.terminal.Println(c.terminal.paint(dim, lines) + "\n") }
