// Package store keeps the bot's state in SQLite or PostgreSQL. It holds all the
// SQL, in a file for each table, and with it the rules that a query must apply: how
// boards rank, who deserves a reward, and what is pruned.
//
// State is divided into scopes: one for each Discord server, and one for each
// member's personal play. A [Tx] sees a single scope, so one server can't reach
// another's data, and the updates of a scope happen one after another.
// The one exception is [Tx.Progress], which reads what homework asks of a member's own.
//
// A lookup that finds nothing returns the zero record and no error.
package store

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"predictbot/internal/setup"
	"predictbot/migrations"
)

// An ID is a Discord snowflake. The zero ID means none.
type ID int64

// Host is the scope of what concerns the bot as a whole.
const Host ID = -1

// String returns id in decimal.
func (id ID) String() string { return strconv.FormatInt(int64(id), 10) }

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	engine
	lanes   []chan *job
	closing chan struct{}
	once    sync.Once
	writing sync.WaitGroup
}

// An engine is all that differs between SQLite and PostgreSQL once they are open.
type engine struct {
	readers *sql.DB // a pool apart, so that reads never queue behind writes
	writers *sql.DB // one connection for each lane
	// placeholder replaces the $ of each placeholder in a query. SQLite needs ?2, since
	// it would number $2 by order of appearance.
	placeholder string
	// begin starts a transaction with the scopes to itself, unless the format is no longer this release's.
	begin func(ctx context.Context, conn *sql.Conn, scopes []ID) error
	// scrub removes from the disk what has been deleted.
	scrub  func(context.Context) error
	format int
	// remote says whether a statement costs a round trip.
	remote bool
	// maxGroup is the most updates that share a transaction.
	maxGroup int
	// linger is how long a busy lane waits for a group to grow. Larger groups share
	// more of a commit's cost, and a lone update never waits.
	linger time.Duration
	// bound limits how long a group of updates may take, given when its last caller would give up.
	bound func(deadline time.Time) (context.Context, context.CancelFunc)
}

// Open opens the database at location, a SQLite path or a postgres:// URL, and
// brings its schema up to date. It creates a missing SQLite file, and saves a
// copy beside one that it is about to migrate. A database that belongs to a
// newer release or to another program is refused, and left as it was.
func Open(ctx context.Context, location string) (*Store, error) {
	e, err := openEngine(ctx, location)
	if err != nil {
		return nil, err
	}
	s := &Store{engine: e, closing: make(chan struct{})}
	for range e.writers.Stats().MaxOpenConnections {
		lane := make(chan *job)
		s.lanes = append(s.lanes, lane)
		s.writing.Go(func() { s.serve(lane) })
	}
	return s, nil
}

func openEngine(ctx context.Context, location string) (engine, error) {
	if err := checkLocation(location); err != nil {
		return engine{}, err
	}
	if isPostgres(location) {
		return openPostgres(ctx, location, migrations.Postgres)
	}
	return openSQLite(ctx, location, migrations.SQLite)
}

// Close finishes the updates under way and closes the database.
func (s *Store) Close() error {
	s.once.Do(func() { close(s.closing) })
	s.writing.Wait()
	return s.close()
}

// close ends with the writers, because SQLite's last connection tidies the log away.
func (e engine) close() error { return errors.Join(e.readers.Close(), e.writers.Close()) }

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	var found int
	return s.readers.QueryRowContext(ctx, `SELECT COUNT(*) FROM servers WHERE scope = 0`).Scan(&found)
}

func isPostgres(location string) bool {
	return strings.HasPrefix(location, "postgres://") || strings.HasPrefix(location, "postgresql://")
}

var connectionString = regexp.MustCompile(`://|^(file|sqlite3?|postgres(ql)?):|\b(host|password|dbname)=`)

// checkLocation refuses what would otherwise become a file with a password in its name.
func checkLocation(location string) error {
	if location == "" || location == ":memory:" || !isPostgres(location) && connectionString.MatchString(location) {
		return setup.Faultf("the database must be a file's path, such as predictbot.db, or a postgres:// URL")
	}
	return nil
}

// Scrub removes from the disk what has been deleted. It fails while a long read holds that up.
func (s *Store) Scrub(ctx context.Context) error { return s.scrub(ctx) }
