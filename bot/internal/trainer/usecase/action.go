package usecase

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// An Action is one use case in progress.
type Action struct {
	Caller
	Tx        *store.Tx
	Server    store.Server
	Calendar  Calendar
	Today     puzzles.Date
	Self      store.Member // the caller's record; Update saves any change to it
	Random    *rand.Rand
	NewServer bool // it has no record yet

	dealt        dealt
	storedMember store.Member
}

// Update runs a use case that may write. A caller with no member is the bot itself.
func Update[T any](ctx context.Context, r *Runner, c Caller, fn func(*Action) (T, error)) (result T, err error) {
	var drawn dealt
	for {
		err = r.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
			a, err := r.begin(tx, c)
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
		drawn = dealt{name: wanted.name, row: wanted.draw(r.Random)}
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

// Deal returns a row from draw, where name tells one draw from another. A search
// can take milliseconds, and every server shares the writer. So at first deal fails,
// and update draws the row outside and runs the use case again. A use case may deal
// once, and should do so before it writes.
func (a *Action) Deal(name string, draw func(*rand.Rand) puzzles.Row) (puzzles.Row, error) {
	if a.dealt.name != name {
		return nil, order{name: name, draw: draw}
	}
	return a.dealt.row, nil
}

// nothing is the result of a use case that has none.
type nothing struct{}

// Change is [Update] for a use case with no result.
func Change(ctx context.Context, r *Runner, c Caller, fn func(*Action) error) error {
	_, err := Update(ctx, r, c, func(a *Action) (nothing, error) { return nothing{}, fn(a) })
	return err
}

// View runs a use case that only reads.
func View[T any](ctx context.Context, r *Runner, c Caller, fn func(*Action) (T, error)) (result T, err error) {
	err = r.Store.View(ctx, c.Scope, func(tx *store.Tx) error {
		a, err := r.begin(tx, c)
		if err == nil {
			result, err = fn(a)
		}
		return err
	})
	return result, err
}

func (r *Runner) begin(tx *store.Tx, c Caller) (a *Action, err error) {
	a = &Action{Caller: c, Tx: tx, Random: r.Random}
	if !c.Personal() {
		a.Server, err = tx.Server()
		if err != nil {
			return nil, err
		}
	}
	if a.Server.Zone == "" {
		a.Server.Zone, a.NewServer = "UTC", !c.Personal()
	}
	zone, err := r.Zone(a.Server.Zone)
	if err != nil {
		return nil, err
	}
	a.SetZone(zone)
	if c.Member == 0 {
		return a, nil
	}
	if err := a.requireNoPurge(); err != nil {
		return nil, err
	}
	a.storedMember, err = tx.Member(c.Member)
	a.Self = Introduce(a.storedMember, Person{ID: c.Member, Name: c.Name})
	return a, err
}

func (a *Action) end() error {
	// A server can have the commands without the bot's user. Its data must not expire while it plays.
	stillPlaying := !a.Server.LeftAt.IsZero() && a.At.After(a.Server.LeftAt)
	if a.Member != 0 && (a.NewServer || stillPlaying) {
		if stillPlaying {
			a.Server.LeftAt = a.At
		}
		if err := a.SaveServer(); err != nil {
			return err
		}
	}
	if a.Self == a.storedMember {
		return nil
	}
	return a.Tx.SaveMember(a.Self)
}

// SaveServer saves the changes made to the server's record.
func (a *Action) SaveServer() error {
	a.NewServer = false
	return a.Tx.SaveServer(a.Server)
}

// SetZone rebuilds the calendar from the server's record.
func (a *Action) SetZone(zone *time.Location) {
	a.Calendar = Calendar{Zone: zone, floor: a.Server.Floor, Excused: a.Server.Excused}
	a.Today = a.Calendar.Day(a.At)
}
