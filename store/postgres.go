package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"

	"predictbot/internal/setup"
)

const (
	postgresLanes   = 4
	postgresReaders = 6
	postgresTimeout = 8 * time.Second
	// migrationLock is an advisory lock's key. It is negative, so no scope has it.
	migrationLock = -486
)

func openPostgres(ctx context.Context, location string, files fs.FS) (engine, error) {
	config, err := postgresConfig(ctx, location)
	if err != nil {
		return engine{}, err
	}
	e := engine{
		readers:  postgresPool(config, postgresReaders),
		writers:  postgresPool(config, postgresLanes),
		sigil:    "$",
		maxGroup: 16, // each statement is a round trip
		begin:    beginPostgres,
		bound: func(deadline time.Time) (context.Context, context.CancelFunc) {
			return context.WithTimeout(context.Background(), max(postgresTimeout, time.Until(deadline)))
		},
	}
	if err := migratePostgres(ctx, e.writers, files); err != nil {
		return engine{}, errors.Join(explainPostgres(config, err), e.close())
	}
	return e, nil
}

func inspectPostgres(ctx context.Context, location string, files fs.FS) (Inspection, error) {
	config, err := postgresConfig(ctx, location)
	if err != nil {
		return Inspection{}, err
	}
	db := postgresPool(config, 1)
	defer db.Close()
	format, err := postgresFormat(ctx, db, files)
	if err != nil {
		return Inspection{}, explainPostgres(config, err)
	}
	return Inspection{Name: postgresName(config), Format: format, Latest: latestFormat(files)}, nil
}

// postgresConfig reads a URL, and suits the result to the server that answers there.
func postgresConfig(ctx context.Context, location string) (*pgx.ConnConfig, error) {
	config, err := pgx.ParseConfig(location)
	if err != nil { // it may quote the password
		return nil, setup.Faultf("the postgres:// URL is malformed; write postgres://user:password@host:5432/name, " +
			"with any @, / or %% in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	pooled, err := behindPooler(ctx, config)
	if err != nil {
		return nil, explainPostgres(config, err)
	}
	// A pooler may run each transaction in another session, where a prepared statement
	// is missing or its name is taken. Preparing none is slower, so it is not the default.
	if pooled && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return config, nil
}

// behindPooler tells a pooler such as PgBouncer by the process ID that it makes up for a connection.
func behindPooler(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	var process uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&process)
	return process != conn.PgConn().PID(), err
}

func postgresPool(config *pgx.ConnConfig, size int) *sql.DB {
	db := stdlib.OpenDB(*config, stdlib.OptionShouldPing(func(_ context.Context, conn stdlib.ShouldPingParams) bool {
		return conn.IdleDuration > 100*time.Millisecond // long enough for the server to have restarted
	}))
	db.SetMaxOpenConns(size)
	db.SetMaxIdleConns(size)
	return db
}

// postgresName leaves out the password and the options, which may hold another.
func postgresName(config *pgx.ConnConfig) string {
	return fmt.Sprintf("postgres://%s@%s/%s", config.User, net.JoinHostPort(config.Host, fmt.Sprint(config.Port)), config.Database)
}

// explainPostgres names the database, and adds the remedy if waiting would not help.
func explainPostgres(config *pgx.ConnConfig, err error) error {
	const unknownUser, wrongPassword, unknownDatabase, noPrivilege = "28000", "28P01", "3D000", "42501"
	err = fmt.Errorf("database %s: %w", postgresName(config), err)
	switch postgresCode(err) {
	case unknownUser, wrongPassword:
		return setup.Faultf("%w; check the URL's user, password and sslmode", err)
	case unknownDatabase:
		return setup.Faultf("%w; create it, or correct the name in the URL", err)
	case noPrivilege:
		return setup.Faultf("%w; connect as the owner of the database and its tables", err)
	}
	return err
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
	if _, err := postgresFormat(ctx, db, files); err != nil {
		return err
	}
	migrator, err := newMigrator(goose.DialectPostgres, db, files)
	if err != nil {
		return err
	}
	_, err = migrator.Up(ctx)
	return err
}

// postgresFormat returns the format of a database that this release and this
// user can work with, or 0 for a new one. It writes nothing.
func postgresFormat(ctx context.Context, db *sql.DB, files fs.FS) (int, error) {
	const undefinedTable = "42P01"
	var format int
	err := db.QueryRowContext(ctx, selectFormat).Scan(&format)
	if err != nil && postgresCode(err) != undefinedTable {
		return 0, err
	}
	if err := checkFormat(format, files); err != nil {
		return 0, err
	}

	var readOnly, mayCreate bool
	err = db.QueryRowContext(ctx, `SELECT current_setting('transaction_read_only')::boolean,
		COALESCE(has_schema_privilege(current_schema(), 'CREATE'), FALSE)`).Scan(&readOnly, &mayCreate)
	switch {
	case err != nil:
		return 0, err
	case readOnly: // which a failover may mend
		return 0, errors.New("it can't be written: it is read-only; connect to the primary server")
	case !mayCreate && format < latestFormat(files):
		return 0, setup.Faultf("it can't be written: this user may not create tables; make the user the database's owner")
	}
	return format, nil
}

// isConflict reports whether PostgreSQL undid a transaction that may succeed if run again.
func isConflict(err error) bool {
	const serializationFailure, deadlock = "40001", "40P01"
	code := postgresCode(err)
	return code == serializationFailure || code == deadlock
}

// postgresCode returns the SQLSTATE of an error from the server, or "" for any other.
func postgresCode(err error) string {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		return ""
	}
	return failure.Code
}
