package trainer

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// An action is one use case in progress.
type action struct {
	usecase.Caller
	tx       *store.Tx
	random   *rand.Rand
	dealt    dealt
	server   store.Server
	calendar calendar
	today    puzzles.Date
	member   store.Member // the caller's record; update saves any change to it

	storedMember store.Member
	newServer    bool
}

// update runs a use case that may write. A caller with no member is the bot itself.
func update[T any](ctx context.Context, t *Trainer, c usecase.Caller, fn func(*action) (T, error)) (result T, err error) {
	var drawn dealt
	for {
		err = t.store.Update(ctx, c.Scope, func(tx *store.Tx) error {
			a, err := t.begin(tx, c)
			if err != nil {
				return err
			}
			a.dealt = drawn
			result, err = fn(a)
			if err != nil {
				return err
			}
			return a.end()
		})
		wanted, needsRow := errors.AsType[order](err)
		if !needsRow {
			return result, err
		}
		drawn = dealt{name: wanted.name, row: wanted.draw(t.random)}
	}
}

// An order is the error by which a use case asks for a row.
type order struct {
	name string
	draw func(*rand.Rand) puzzles.Row
}

func (o order) Error() string { return "no row is drawn for " + o.name }

// dealt is a row that was drawn for the order of that name.
type dealt struct {
	name string
	row  puzzles.Row
}

// deal returns a row from draw, where name tells one draw from another. A search
// can take milliseconds, and every server shares the writer. So at first deal fails,
// and update draws the row outside and runs the use case again. A use case may deal
// once, and should do so before it writes.
func (a *action) deal(name string, draw func(*rand.Rand) puzzles.Row) (puzzles.Row, error) {
	if a.dealt.name != name {
		return nil, order{name: name, draw: draw}
	}
	return a.dealt.row, nil
}

// nothing is the result of a use case that has none.
type nothing struct{}

// change is update for a use case with no result.
func change(ctx context.Context, t *Trainer, c usecase.Caller, fn func(*action) error) error {
	_, err := update(ctx, t, c, func(a *action) (nothing, error) { return nothing{}, fn(a) })
	return err
}

// view runs a use case that only reads.
func view[T any](ctx context.Context, t *Trainer, c usecase.Caller, fn func(*action) (T, error)) (result T, err error) {
	err = t.store.View(ctx, c.Scope, func(tx *store.Tx) error {
		a, err := t.begin(tx, c)
		if err == nil {
			result, err = fn(a)
		}
		return err
	})
	return result, err
}

func (t *Trainer) begin(tx *store.Tx, c usecase.Caller) (a *action, err error) {
	a = &action{Caller: c, tx: tx, random: t.random}
	if !c.Personal() {
		a.server, err = tx.Server()
		if err != nil {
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
	if c.Member == 0 {
		return a, nil
	}
	if err := a.requireNoPurge(); err != nil {
		return nil, err
	}
	a.storedMember, err = tx.Member(c.Member)
	a.member = introduce(a.storedMember, usecase.Person{ID: c.Member, Name: c.Name})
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

// introduce brings a record's name up to date, and fills it in if it is new.
func introduce(m store.Member, p usecase.Person) store.Member {
	if m.ID == 0 {
		m = store.Member{ID: p.ID, Predict: unrated(), Play: unrated(), Duel: unrated()}
	}
	if p.Name != "" {
		m.Name = p.Name
	}
	return m
}

// changeMember applies fn to anyone's record, the caller's included, and saves it.
func (a *action) changeMember(p usecase.Person, fn func(*store.Member) error) error {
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
