package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
)

const (
	postgresLanes   = 4
	postgresReaders = 6
	postgresTimeout = 8 * time.Second
	// migrationLock is an advisory lock's key. It is negative, so no scope has it.
	migrationLock = -486
)

func openPostgres(ctx context.Context, url string, files fs.FS) (engine, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil { // it may quote the password
		return engine{}, errors.New("the postgres:// URL is malformed; write postgres://user:password@host:5432/name, " +
			"with any @, / or % in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	pool := func(size int) *sql.DB {
		db := stdlib.OpenDB(*config, stdlib.OptionShouldPing(func(_ context.Context, conn stdlib.ShouldPingParams) bool {
			return conn.IdleDuration > 100*time.Millisecond // long enough for the server to have restarted
		}))
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
		return db
	}
	e := engine{
		readers:  pool(postgresReaders),
		writers:  pool(postgresLanes),
		sigil:    "$",
		maxGroup: 16, // each statement is a round trip
		begin:    beginPostgres,
		bound: func(deadline time.Time) (context.Context, context.CancelFunc) {
			return context.WithTimeout(context.Background(), max(postgresTimeout, time.Until(deadline)))
		},
	}
	if err := migratePostgres(ctx, e.writers, files); err != nil {
		return engine{}, errors.Join(fmt.Errorf("PostgreSQL database: %w", err), e.close())
	}
	return e, nil
}

// beginPostgres locks the scopes in ascending order, so that updates can't deadlock.
// The timeout frees the locks of a process that has frozen or lost its network.
func beginPostgres(scopes []ID) string {
	var statements strings.Builder
	statements.WriteString("BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = '30s'")
	for _, scope := range slices.Compact(slices.Sorted(slices.Values(scopes))) {
		fmt.Fprintf(&statements, "; SELECT pg_advisory_xact_lock(%d)", scope)
	}
	return statements.String()
}

// migratePostgres holds a lock throughout. goose's own would leave out the
// creation of its table, and the check of the version.
func migratePostgres(ctx context.Context, db *sql.DB, files fs.FS) error {
	lock, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Rollback() }() // it wrote nothing
	if _, err := lock.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
		return err
	}
	migrator, err := newMigrator(goose.DialectPostgres, db, files)
	if err != nil {
		return err
	}
	version, err := migrator.GetDBVersion(ctx)
	if err == nil {
		_, err = checkVersion(int(version), files)
	}
	if err == nil {
		_, err = migrator.Up(ctx)
	}
	return err
}

// isConflict reports whether PostgreSQL undid a transaction that may succeed if run again.
func isConflict(err error) bool {
	const serializationFailure, deadlock = "40001", "40P01"
	failure, ok := errors.AsType[*pgconn.PgError](err)
	return ok && (failure.Code == serializationFailure || failure.Code == deadlock)
}
