package usecase

import (
	"context"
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

	storedMember store.Member
	newLocale    bool
}

// Update runs a use case that may write. A caller with no member is the bot itself.
// Every server shares the writer, so fn must be quick: a row is drawn beforehand, by [Draw].
func Update[T any](ctx context.Context, r *Runner, c Caller, fn func(*Action) (T, error)) (result T, err error) {
	err = Change(ctx, r, c, func(a *Action) (err error) {
		result, err = fn(a)
		return err
	})
	return result, err
}

// View runs a use case that only reads.
func View[T any](ctx context.Context, r *Runner, c Caller, fn func(*Action) (T, error)) (result T, err error) {
	err = r.Store.View(ctx, c.Scope, reading(r, c, fn, &result))
	return result, err
}

// Draw runs the step that draws a row for an update. It reads no snapshot, since the update checks again.
func Draw[T any](ctx context.Context, r *Runner, c Caller, fn func(*Action) (T, error)) (result T, err error) {
	err = r.Store.ViewWithoutSnapshot(ctx, c.Scope, reading(r, c, fn, &result))
	return result, err
}

func reading[T any](r *Runner, c Caller, fn func(*Action) (T, error), result *T) func(*store.Tx) error {
	return func(tx *store.Tx) error {
		a, err := r.begin(tx, c)
		if err != nil {
			return err
		}
		*result, err = fn(a)
		return err
	}
}

func (r *Runner) begin(tx *store.Tx, c Caller) (a *Action, err error) {
	a = &Action{Caller: c, Tx: tx, Random: r.Random}
	switch {
	case c.Member == 0 && c.Personal():
	case c.Member == 0:
		a.Server, err = tx.Server()
	case c.Personal():
		a.storedMember, err = tx.Member(c.Member)
	default:
		a.Server, a.storedMember, err = tx.ServerAndMember(c.Member)
	}
	if err != nil {
		return nil, err
	}
	if a.Server.Zone == "" {
		a.Server.Zone, a.NewServer = "UTC", !c.Personal()
	}
	if !c.Personal() && c.ServerLocale != "" && c.ServerLocale != a.Server.Locale {
		a.Server.Locale, a.newLocale = c.ServerLocale, true
	}
	zone, err := r.Zone(a.Server.Zone)
	if err != nil {
		return nil, err
	}
	a.SetZone(zone)
	if c.Member == 0 {
		return a, nil
	}
	a.Self = Introduce(a.storedMember, Person{ID: c.Member, Name: c.Name})
	return a, a.requireNoPurge()
}

func (a *Action) end() error {
	// A server can have the commands without the bot's user. Its data must not expire while it plays.
	stillPlaying := !a.Server.LeftAt.IsZero() && a.At.After(a.Server.LeftAt)
	if a.Member != 0 && (a.NewServer || a.newLocale || stillPlaying) {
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
	a.NewServer, a.newLocale = false, false
	return a.Tx.SaveServer(a.Server)
}

// Change is [Update] for a use case with no result.
func Change(ctx context.Context, r *Runner, c Caller, fn func(*Action) error) error {
	return r.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		a, err := r.begin(tx, c)
		if err != nil {
			return err
		}
		if err := fn(a); err != nil {
			return err
		}
		return a.end()
	})
}

// SetZone rebuilds the calendar from the server's record.
func (a *Action) SetZone(zone *time.Location) {
	a.Calendar = Calendar{Zone: zone, floor: a.Server.Floor}
	a.Today = a.Calendar.Day(a.At)
}
