// Package usecase is what all use cases share: the caller, the transaction, the
// scope's calendar and the refusal.
//
// A use case that writes is one transaction, and happens at the instant that its caller
// gives. It fails with a [*Refusal], which the member is shown, or with any other
// error, which they are not. Either way it changes nothing.
package usecase

import (
	"time"

	"predictbot/store"
)

// A Caller is who is acting, where and when.
type Caller struct {
	ID       store.ID // of the interaction; what it creates takes this ID
	At       time.Time
	Scope    store.ID // the server's ID, or the member's
	Member   store.ID
	Name     string
	Username string
	Roles    []store.ID // that they hold in the server

	ServerLocale string // the server's own in Discord
}

// Personal reports whether the caller is outside any server that has the bot.
func (c Caller) Personal() bool { return c.Scope == c.Member }

// A Person is another member, named in a command.
type Person struct {
	ID       store.ID
	Name     string
	Username string
	Bot      bool
}

// AtHome returns the caller in their personal scope, which has what is theirs in every server.
func (c Caller) AtHome() Caller {
	c.Scope = c.Member
	return c
}
