package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"
)

// Updates are committed in groups. Each scope belongs to a lane, whose goroutine
// runs all the updates that are waiting in one transaction, so that they share
// one flush to disk. SQLite has a single lane.

const maxConflicts = 5

var errClosed = errors.New("the database is closed")

// A job is one call of Update.
type job struct {
	ctx   context.Context
	scope ID
	fn    func(*Tx) error
	err   error
	done  chan struct{}
}

// Update runs fn on a scope. No other update of that scope runs at the same time,
// in any process. If Update returns nil, fn's changes are on disk; if fn returns
// an error, none of them is kept, and Update returns that error.
//
// fn may run more than once, and on another goroutine. So it must have no
// effects outside tx, other than to overwrite its results. It must be quick, and
// must not call Update. Ending ctx stops only the wait for fn's turn.
func (s *Store) Update(ctx context.Context, scope ID, fn func(tx *Tx) error) error {
	j := &job{ctx: ctx, scope: scope, fn: fn, done: make(chan struct{})}
	// Multiplying mixes the bits: a shard's servers are alike in the plain remainder.
	lane := uint64(scope) * 0x9e3779b97f4a7c15 >> 56 % uint64(len(s.lanes))
	select {
	case s.lanes[lane] <- j:
		<-j.done
		return j.err
	case <-ctx.Done():
		return fmt.Errorf("wait for the database: %w", ctx.Err())
	case <-s.closing:
		return errClosed
	}
}

// View runs fn on a read-only snapshot of a scope. It does not wait for updates.
func (s *Store) View(ctx context.Context, scope ID, fn func(tx *Tx) error) error {
	snapshot, err := s.readers.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead})
	if err != nil {
		return err
	}
	defer func() { _ = snapshot.Rollback() }() // it wrote nothing
	return fn(&Tx{ctx: ctx, db: snapshot, placeholder: s.placeholder, scope: scope})
}

// ViewWithoutSnapshot is [Store.View] without the snapshot, which costs two round trips. It suits
// a step whose outcome an update checks again.
func (s *Store) ViewWithoutSnapshot(ctx context.Context, scope ID, fn func(tx *Tx) error) error {
	return fn(&Tx{ctx: ctx, db: s.readers, placeholder: s.placeholder, scope: scope})
}

func (s *Store) serve(lane <-chan *job) {
	busy := false
	for {
		select {
		case <-s.closing:
			return
		case first := <-lane:
			if busy {
				time.Sleep(s.linger)
			}
			group := s.gather(first, lane)
			busy = len(group) > 1
			s.commit(group)
			// Even a refusal waits until here, since it may depend on what others in the group wrote.
			for _, j := range group {
				close(j.done)
			}
		}
	}
}

func (s *Store) gather(first *job, lane <-chan *job) []*job {
	group := []*job{first}
	for len(group) < s.maxGroup {
		select {
		case j := <-lane:
			group = append(group, j)
		default:
			return group
		}
	}
	return group
}

// commit sets every job's outcome. A job that fails after writing is rare, so
// in place of a savepoint for each, the group is run again without it.
func (s *Store) commit(group []*job) {
	conflicts := 0
	for len(group) > 0 {
		culprit, err := s.attempt(group)
		switch {
		case err == nil:
			return
		case isConflict(err) && conflicts < maxConflicts:
			conflicts++
		case culprit != nil:
			group = slices.DeleteFunc(slices.Clone(group), func(j *job) bool { return j == culprit })
		default:
			for _, j := range group {
				j.err = err
			}
			return
		}
	}
}

// attempt runs group in one transaction. If one job makes that fail, it returns that job.
func (s *Store) attempt(group []*job) (culprit *job, err error) {
	var scopes []ID
	var latest time.Time
	for _, j := range group {
		scopes = append(scopes, j.scope)
		deadline, _ := j.ctx.Deadline()
		if deadline.After(latest) {
			latest = deadline
		}
	}
	ctx, cancel := s.bound(latest)
	defer cancel()
	err = s.transact(ctx, scopes, func(conn *sql.Conn) error {
		for _, j := range group {
			tx := &Tx{ctx: ctx, db: conn, placeholder: s.placeholder, scope: j.scope}
			if s.remote {
				tx.held = &outbox{conn: conn}
			}
			j.err = j.run(tx)
			if j.err != nil && tx.dirty {
				culprit = j
				return j.err
			}
		}
		return nil
	})
	return culprit, err
}

func (j *job) run(tx *Tx) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic in an update: %v\n%s", cause, debug.Stack())
		}
	}()
	if err := j.ctx.Err(); err != nil {
		return fmt.Errorf("wait for the database: %w", err)
	}
	if err := j.fn(tx); err != nil {
		return err
	}
	return tx.held.flush(tx.ctx)
}

// transact runs fn in a transaction that has the scopes to itself. It uses a bare
// connection because a [sql.Tx] starts a goroutine for every query.
func (e engine) transact(ctx context.Context, scopes []ID, fn func(*sql.Conn) error) error {
	conn, err := e.writers.Conn(ctx)
	if err != nil {
		return fmt.Errorf("connect to the database: %w", err)
	}
	defer conn.Close()

	if err := e.begin(ctx, conn, scopes); err != nil {
		return rollBack(ctx, conn, err)
	}
	if err := fn(conn); err != nil {
		return rollBack(ctx, conn, err)
	}
	if _, err := conn.ExecContext(ctx, "COMMIT"); err != nil {
		return rollBack(ctx, conn, err)
	}
	return nil
}

// rollBack undoes a transaction, and returns the error that caused that.
func rollBack(ctx context.Context, conn *sql.Conn, cause error) error {
	if _, err := conn.ExecContext(ctx, "ROLLBACK"); err != nil {
		// The connection's state is unknown, so it must not return to the pool.
		_ = conn.Raw(func(any) error { return driver.ErrBadConn })
	}
	return cause
}
