// Package console runs the bot in a terminal. It turns typed lines into the
// requests that Discord would send, and prints the replies. It knows commands
// only by their definitions.
package console

import (
	"cmp"
	"context"
	"errors"
	"hash/fnv"
	"io"
	"strings"
	"sync"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/store"
)

// The one channel of [chat.ConsoleServer].
const (
	channel     store.ID = 2
	channelName          = "general"
)

// everyPermission is what each member has, and the bot too.
const everyPermission = chat.Administrator | chat.Moderating | chat.Posting

const firstMember = "Guest"

// A Console is one terminal's conversation. It is a [chat.Publisher].
type Console struct {
	commands []chat.Command
	language say.Language  // of the members, and of the server
	form     *chat.Request // awaits the text of an open form
	handle   chat.Handler
	files    string // the folder for attachments
	terminal terminal

	mu       sync.Mutex
	member   chat.User
	lastID   store.ID
	messages []message           // that have buttons; the latest drawn is last
	unread   []dm                // to members other than the current one
	posted   map[string]store.ID // by key
	names    map[store.ID]string // of the members, roles and channels that were typed
	roles    map[store.ID]bool
	held     map[chat.Grant]bool
}

// A message is what is kept of one that was drawn.
type message struct {
	id      store.ID
	owner   store.ID // if it is private or a DM
	inDM    bool
	buttons keypad
}

// New returns a Console that saves attachments, and the names of roles, in the folder
// files. If in and out are a terminal it has colour and line editing, and must be closed.
func New(commands []chat.Command, language say.Language, in io.Reader, out io.Writer, files string) (*Console, error) {
	c := &Console{
		commands: commands, language: language, files: files,
		posted: map[string]store.ID{}, names: map[store.ID]string{channel: channelName}, roles: map[store.ID]bool{}, held: map[chat.Grant]bool{},
	}
	c.member = c.user(firstMember)
	err := c.recallRoles()
	if err != nil {
		return nil, err
	}
	c.terminal, err = openTerminal(in, out, c.complete)
	return c, err
}

// Close restores the terminal.
func (c *Console) Close() error { return c.terminal.close() }

// Run answers lines until the input or ctx ends.
func (c *Console) Run(ctx context.Context, handle chat.Handler) error {
	c.handle = handle
	welcome := c.language.Say("Try /learn, /daily, /play or /help. Press a button by its number; “as NAME” switches member.")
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
			}
			if t.err != nil {
				return t.err
			}
			if err := c.obey(ctx, t.line); err != nil {
				cause := err.Error()
				c.print("⚠️ " + strings.ToUpper(cause[:1]) + cause[1:] + ".\n")
			}
		}
	}
}

func (c *Console) obey(ctx context.Context, line string) (err error) {
	form := c.form
	c.form = nil
	if form != nil && !strings.HasPrefix(line, "/") {
		c.submit(ctx, form, line)
		return nil
	}
	name, ok := strings.CutPrefix(line, "as ")
	if ok {
		return c.become(c.user(name))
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

// submit sends a line as the text of a form. An empty one closes it.
func (c *Console) submit(ctx context.Context, form *chat.Request, line string) {
	if line == "" {
		return
	}
	r := c.request()
	r.Kind, r.Form = chat.Submitted, line
	r.Button, r.Message, r.MessagePrivate = form.Button, form.Message, form.MessagePrivate
	c.handle(ctx, r, &responder{console: c, request: r})
}

// become switches to a member, who then reads the DMs that have been waiting.
func (c *Console) become(member chat.User) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.member = member
	return c.drawUnread()
}

// request returns a request from the current member.
func (c *Console) request() *chat.Request {
	c.mu.Lock()
	defer c.mu.Unlock()
	return &chat.Request{
		ID: c.nextID(), Received: time.Now(), Server: chat.ConsoleServer, Channel: channel,
		User: c.member, Permissions: everyPermission, Bot: everyPermission, Roles: c.rolesOf(c.member.ID),
		Locale: c.language.Code(), ServerLocale: c.language.Code(),
	}
}

// nextID returns a snowflake that no message or request has had. c.mu must be held.
func (c *Console) nextID() store.ID {
	c.lastID = max(c.lastID+1, chat.IDAt(time.Now()))
	return c.lastID
}

// idOf gives a name the same ID in every run. It is never as large as [dmBit].
func (c *Console) idOf(name string) store.ID {
	hash := fnv.New64a()
	_, _ = io.WriteString(hash, strings.ToLower(name)) // a hash takes anything
	id := store.ID(hash.Sum64()>>2 | 1<<40)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.names[id] = name
	return id
}

// name returns the ID itself for a name that has not been typed in this run. c.mu must be held.
func (c *Console) name(id store.ID) string { return cmp.Or(c.names[id], id.String()) }

func (c *Console) user(name string) chat.User {
	name = text.Clean(name)
	return chat.User{ID: c.idOf(name), Name: name}
}

func (c *Console) print(lines string) { _, _ = io.WriteString(c.terminal, lines+"\n") } // nobody is left to tell
