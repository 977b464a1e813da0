// Package trainer holds the bot's use cases: rounds, dailies, streaks, points,
// ratings, duels and quizzes. It knows nothing of Discord.
//
// Each use case is one transaction, and happens at the instant that its caller
// gives. It fails with a [Refusal], which the member is shown, or with any other
// error, which they are not. Either way it changes nothing.
package trainer

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"predictbot/puzzles"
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

// An action is one use case in progress.
type action struct {
	Caller
	tx       *store.Tx
	random   *rand.Rand
	server   store.Server
	calendar calendar
	today    puzzles.Date
	member   store.Member // the caller's record; update saves any change to it

	storedMember store.Member
	newServer    bool
}

// update runs a use case that may write. A caller with no member is the bot itself.
func update[T any](ctx context.Context, t *Trainer, c Caller, fn func(*action) (T, error)) (result T, err error) {
	err = t.store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		a, err := t.begin(tx, c)
		if err != nil {
			return err
		}
		if result, err = fn(a); err != nil {
			return err
		}
		return a.end()
	})
	return result, err
}

// nothing is the result of a use case that has none.
type nothing struct{}

// change is update for a use case with no result.
func change(ctx context.Context, t *Trainer, c Caller, fn func(*action) error) error {
	_, err := update(ctx, t, c, func(a *action) (nothing, error) { return nothing{}, fn(a) })
	return err
}

// view runs a use case that only reads.
func view[T any](ctx context.Context, t *Trainer, c Caller, fn func(*action) (T, error)) (result T, err error) {
	err = t.store.View(ctx, c.Scope, func(tx *store.Tx) error {
		a, err := t.begin(tx, c)
		if err == nil {
			result, err = fn(a)
		}
		return err
	})
	return result, err
}

func (t *Trainer) begin(tx *store.Tx, c Caller) (a *action, err error) {
	a = &action{Caller: c, tx: tx, random: t.random}
	if !c.Personal() {
		if a.server, err = tx.Server(); err != nil {
			return nil, err
		}
	}
	if a.server.Zone == "" {
		a.server.Zone, a.newServer = "UTC", !c.Personal()
	}
	zone, err := t.zone(a.server.Zone)
	if err != nil {
		return nil, err
	}
	a.setZone(zone)
	if c.Member != 0 {
		a.storedMember, err = tx.Member(c.Member)
		a.member = introduce(a.storedMember, Person{ID: c.Member, Name: c.Name})
	}
	return a, err
}

func (a *action) end() error {
	// A server can have the commands without the bot's user. Its data must not expire while it plays.
	stillPlaying := !a.server.LeftAt.IsZero() && a.At.After(a.server.LeftAt)
	if a.Member != 0 && (a.newServer || stillPlaying) {
		if stillPlaying {
			a.server.LeftAt = a.At
		}
		if err := a.saveServer(); err != nil {
			return err
		}
	}
	if a.member == a.storedMember {
		return nil
	}
	return a.tx.SaveMember(a.member)
}

func (a *action) saveServer() error {
	a.newServer = false
	return a.tx.SaveServer(a.server)
}

// setZone rebuilds the calendar from the server's record.
func (a *action) setZone(zone *time.Location) {
	a.calendar = calendar{zone: zone, floor: a.server.Floor, excused: a.server.Excused}
	a.today = a.calendar.day(a.At)
}

func (t *Trainer) zone(name string) (*time.Location, error) {
	if zone, ok := t.zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err == nil {
		t.zones.Store(name, zone)
	}
	return zone, err
}

// introduce brings a record's name up to date, and fills it in if it is new.
func introduce(m store.Member, p Person) store.Member {
	if m.ID == 0 {
		m = store.Member{ID: p.ID, Predict: unrated(), Play: unrated(), Duel: unrated()}
	}
	if p.Name != "" {
		m.Name = p.Name
	}
	return m
}

// changeMember applies fn to anyone's record, the caller's included, and saves it.
func (a *action) changeMember(p Person, fn func(*store.Member) error) error {
	if p.ID == a.Member {
		return fn(&a.member)
	}
	m, err := a.tx.Member(p.ID)
	if err != nil {
		return err
	}
	m = introduce(m, p)
	if err := fn(&m); err != nil {
		return err
	}
	return a.tx.SaveMember(m)
}

// memberOf returns anyone's record, which is zero for a stranger to the scope.
func (a *action) memberOf(id store.ID) (store.Member, error) {
	if id == a.Member {
		return a.member, nil
	}
	return a.tx.Member(id)
}
