// Package dispatch routes requests to commands. A handler parses its request,
// calls one use case and returns a reply. The [Dispatcher] alone owns limits,
// permissions, deferral, panic recovery, logging and turning errors into replies.
package dispatch

import (
	"context"

	"predictbot/bot/internal/chat"
)

// A Command is a definition and the handlers that go with it.
type Command struct {
	chat.Command
	Visibility Visibility
	Weight     Weight
	Run        Handler
	Complete   Completer
	Buttons    []Button // which need the same permissions as the command, unless they are public
}

// A Handler answers a command or a click.
type Handler func(context.Context, *Request) (chat.Reply, error)

// A Completer suggests values for the option that is being typed.
type Completer func(ctx context.Context, r *Request, typed string) ([]chat.Choice, error)

// A Visibility is who sees a command's reply.
type Visibility int

// The visibilities.
const (
	Public Visibility = iota
	Private
	Chosen // by the private option, or else the server's default
)

// A Weight is what kind of work a handler does, which decides what it waits behind.
type Weight int

// The weights. A member does one piece of heavy or waiting work at a time.
const (
	Quick   Weight = iota // takes milliseconds
	Heavy                 // grows with a file or a history, and must heed its context
	Waiting               // spends its time waiting for Discord
	Instant               // opens a form, which can't follow a deferral, so it never waits for a slot
	Judging               // may wait for minutes in the runner's queue, which has limits of its own
)
