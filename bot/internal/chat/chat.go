// Package chat has the types that pass between the commands and what delivers them:
// Discord's gateway or the console. Requests go in, and replies come out as values.
package chat

import (
	"context"
	"errors"
	"io"
	"time"

	"predictbot/store"
)

// A Kind is what a member did.
type Kind int

// The kinds of request.
const (
	Typed Kind = iota
	Clicked
	Completing
	Submitted // a form
)

// A Request is one interaction.
type Request struct {
	Kind     Kind
	ID       store.ID
	Received time.Time // by the machine's clock, which may be wrong; use it only to measure how long has passed
	Token    string    // a secret that edits the reply

	Server      store.ID // 0 in a DM, or where only the member has the app
	Channel     store.ID
	User        User
	Permissions Permissions
	Roles       []store.ID
	Bot         Permissions // the bot's own, in this channel

	Locale       string // the member's, such as "pt-BR"
	ServerLocale string // the server's own in Discord

	Command string // with any subcommand: "puzzle add"
	Options map[string]Value
	Focused string // the option being completed

	Button         string   // the ID of the button, menu entry or form; a menu of channels or roles also fills the option "channel" or "role"
	Form           string   // what was typed into a form
	Message        store.ID // that it is on
	MessagePrivate bool
}

// A User is a Discord account.
type User struct {
	ID       store.ID
	Name     string // as the server shows it
	Username string // unique in all of Discord
	Bot      bool
}

// A Value is what was given for an option. The option's type says which field is set.
type Value struct {
	Text string
	Int  int
	Bool bool
	ID   store.ID // of a channel or role
	User User
	Role RoleInfo
	Bot  *Permissions                                 // the bot's own in a channel, if Discord told them
	Open func(context.Context) (io.ReadCloser, error) // reads an attachment
}

// RoleInfo is what matters of a role.
type RoleInfo struct {
	Permissions Permissions
	Mentionable bool
	Managed     bool // by Discord or an integration, so that nobody can give it
}

// A Reply answers a request.
type Reply struct {
	Message
	Private bool
	Edit    bool // it replaces the message whose button was clicked
	// Form, if set, is opened in place of any message. It answers only a click that was not deferred.
	Form *Form
	// Announce, if set, is a new public message that follows an edit, which can't ping.
	Announce *Message
	// PrivateNote, if set, is a message for the member alone that follows a public reply.
	PrivateNote *Message
	// Shown, if set, is told the ID of the message once that is out.
	Shown func(ctx context.Context, message store.ID) error
	// Lost, if set, is called if the message could not be delivered.
	Lost func(ctx context.Context) error
}

// A Form asks for one long text. It comes back as a request with its ID.
type Form struct {
	ID, Title, Label, Placeholder string
	Text                          string // that the field starts with
}

// MaxFormText is the most characters that a form holds.
const MaxFormText = 4000

// ErrTaken says that another process acknowledged an interaction first. Discord accepts only one acknowledgement.
var ErrTaken = errors.New("another process has answered the interaction")

// A Responder carries the answer to one request. Its methods are called one at a time.
// Once one of them has returned [ErrTaken], it leaves the other process's message alone.
type Responder interface {
	// Defer says that the reply will be late, and probably has this visibility.
	Defer(ctx context.Context, private bool) error
	// Reply sends the reply, deferred or not. The ID is needed only if reply.Shown is set.
	// Once a command or a form is deferred, a later reply replaces an earlier one.
	Reply(ctx context.Context, reply Reply) (message store.ID, err error)
	Suggest(ctx context.Context, choices []Choice) error
}

// A Handler answers a request, and returns when it has.
type Handler func(context.Context, *Request, Responder)

const discordEpoch = 1420070400000

// TimeOf returns the instant in a snowflake.
func TimeOf(id store.ID) time.Time { return time.UnixMilli(int64(id)>>22 + discordEpoch).UTC() }

// IDAt returns the first snowflake of an instant.
func IDAt(t time.Time) store.ID { return store.ID((t.UnixMilli() - discordEpoch) << 22) }

// ConsoleServer is the one server of the console. No snowflake is as small.
const ConsoleServer store.ID = 1
