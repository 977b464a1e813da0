// Package chat is the vocabulary between the commands and whatever carries them:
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
)

// A Request is one interaction.
type Request struct {
	Kind     Kind
	ID       store.ID
	Received time.Time // by the machine's clock, for the deadline alone
	Token    string    // a secret that edits the reply

	Server      store.ID // 0 in a DM, or where only the member has the app
	Channel     store.ID
	User        User
	Permissions Permissions
	Roles       []store.ID

	Command string // with any subcommand: "puzzle add"
	Options map[string]Value
	Focused string // the option being completed

	Button         string   // the ID of the button that was clicked
	Message        store.ID // that it is on
	MessagePrivate bool
}

// A User is a Discord account.
type User struct {
	ID   store.ID
	Name string
	Bot  bool
}

// A Value is what was given for an option. The option's type says which field is set.
type Value struct {
	Text string
	Int  int
	Bool bool
	ID   store.ID // of a channel or role
	User User
	Open func(context.Context) (io.ReadCloser, error) // reads an attachment
}

// A Reply answers a request.
type Reply struct {
	Message
	Private bool
	Edit    bool // it replaces the message whose button was clicked
	// Shown, if set, is told the ID of the message once that is out.
	Shown func(ctx context.Context, message store.ID) error
	// Lost, if set, is called if the message could not be delivered.
	Lost func(ctx context.Context) error
}

// A Responder carries the answer to one request. Its methods are called one at a time.
type Responder interface {
	// Defer says that the reply will be late, and probably has this visibility.
	Defer(ctx context.Context, private bool) error
	// Reply sends the reply, deferred or not. The ID is needed only if reply.Shown is set.
	Reply(ctx context.Context, reply Reply) (message store.ID, err error)
	Suggest(ctx context.Context, choices []Choice) error
}

// A Handler answers a request, and returns when it has.
type Handler func(context.Context, *Request, Responder)

// A Publisher sends the messages that nobody asked for just now.
type Publisher interface {
	// Post sends a message to a channel, once however often it is called with the same key.
	Post(ctx context.Context, post Post) error
	// Edit replaces an earlier reply.
	Edit(ctx context.Context, at Place, m Message) error
}

// A Post is a message for a channel.
type Post struct {
	Message
	Channel  store.ID
	Key      string    // 25 characters at most
	FirstTry time.Time // of all the calls with this key
}

// A Place finds an earlier reply: by its token while that lasts, and then by its ID.
type Place struct {
	Token            string
	Channel, Message store.ID
}

// The failures of a Publisher that trying again can't mend.
var (
	ErrGone      = errors.New("the channel or message is gone")
	ErrForbidden = errors.New("the bot lacks a permission")
	ErrRejected  = errors.New("the message was rejected")
)

const discordEpoch = 1420070400000

// TimeOf returns the instant in a snowflake.
func TimeOf(id store.ID) time.Time { return time.UnixMilli(int64(id)>>22 + discordEpoch).UTC() }

// IDAt returns the first snowflake of an instant.
func IDAt(t time.Time) store.ID { return store.ID((t.UnixMilli() - discordEpoch) << 22) }
