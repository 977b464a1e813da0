// Package trainer holds the bot's use cases: rounds, dailies, streaks, points,
// ratings, duels, quizzes and scheduled work. It calls nothing of Discord's, though
// it keeps the IDs and tokens by which messages are found again.
//
// A use case that writes is one transaction, and happens at the instant that its caller
// gives. It fails with a [Refusal], which the member is shown, or with any other
// error, which they are not. Either way it changes nothing.
package trainer

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"predictbot/store"
)

// A Trainer runs use cases. It is safe for concurrent use.
type Trainer struct {
	store  *store.Store
	random *rand.Rand
	zones  sync.Map // names to *time.Location, since loading one reads a file
}

// New returns a Trainer that draws rows from source, which must be safe for concurrent use.
func New(db *store.Store, source rand.Source) *Trainer {
	return &Trainer{store: db, random: rand.New(source)}
}

// A Caller is who is acting, where and when.
type Caller struct {
	ID     store.ID // of the interaction; what it creates takes this ID
	At     time.Time
	Scope  store.ID // the server's ID, or the member's
	Member store.ID
	Name   string
	Roles  []store.ID // that they hold in the server
}

// Personal reports whether the caller is outside any server that has the bot.
func (c Caller) Personal() bool { return c.Scope == c.Member }

// A Person is another member, named in a command.
type Person struct {
	ID   store.ID
	Name string
	Bot  bool
}

// A Refusal is an error that tells the member what to do next. It is plain
// text, and may quote what they typed.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a [Refusal].
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

func (t *Trainer) zone(name string) (*time.Location, error) {
	known, ok := t.zones.Load(name)
	if ok {
		return known.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		t.zones.Store(name, zone)
	}
	return zone, err
}
