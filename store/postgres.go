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
	"github.com/pressly/goose/v3/database"

	"predictbot/internal/setup"
)

const (
	postgresLanes   = 4
	postgresReaders = 6
	postgresTimeout = 8 * time.Second
	// migrationLock is an advisory lock's key. No scope has it, and predictbot_begin knows it.
	migrationLock = -486
)

func openPostgres(ctx context.Context, location string, files fs.FS) (engine, error) {
	config, err := postgresConfig(ctx, location)
	if err != nil {
		return engine{}, err
	}
	format := latestFormat(files)
	e := engine{
		readers:     postgresPool(config, postgresReaders),
		writers:     postgresPool(config, postgresLanes),
		placeholder: "$",
		remote:      true,
		maxGroup:    32,
		linger:      8 * time.Millisecond,
		format:      format,
		begin: func(ctx context.Context, conn *sql.Conn, scopes []ID) error {
			return beginPostgres(ctx, conn, format, scopes)
		},
		scrub: func(context.Context) error { return nil }, // the server vacuums by itself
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
	found := Inspection{Name: postgresName(config), Latest: latestFormat(files)}
	found.Format, err = postgresFormat(ctx, db, files)
	if err != nil {
		return Inspection{}, explainPostgres(config, err)
	}
	if err := found.readOwner(ctx, db); err != nil {
		return Inspection{}, explainPostgres(config, err)
	}
	return found, nil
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

// behindPooler recognises a pooler such as PgBouncer by the process ID that it makes up for a connection.
func behindPooler(ctx context.Context, config *pgx.ConnConfig) (bool, error) {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return false, err
	}
	defer conn.Close(ctx)
	var process uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&process)
	if err != nil {
		return false, err
	}
	return process != conn.PgConn().PID(), nil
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

// beginPostgres takes one round trip. Migration 3 has the function, and its reasons.
func beginPostgres(ctx context.Context, conn *sql.Conn, format int, scopes []ID) error {
	const formatChanged = "PB078"
	var listed []string
	for _, scope := range slices.Compact(slices.Sorted(slices.Values(scopes))) {
		listed = append(listed, scope.String())
	}
	_, err := conn.ExecContext(ctx, fmt.Sprintf(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT predictbot_begin(%d, '{%s}')`, format, strings.Join(listed, ",")))
	if postgresCode(err) == formatChanged {
		return errMigrated
	}
	return err
}

// migratePostgres brings the schema up to date in one transaction. Its lock keeps
// out updates, and other processes that start at the same time.
func migratePostgres(ctx context.Context, db *sql.DB, files fs.FS) error {
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit
	if _, err := tx.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, migrationLock); err != nil {
		return err
	}
	format, err := postgresFormat(ctx, db, files) // outside tx, which a missing table would abort
	if err != nil {
		return err
	}
	if err := migrate(ctx, tx, database.DialectPostgres, files, format); err != nil {
		return err
	}
	return tx.Commit()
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
	case readOnly: // not a fault, since a failover may fix it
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

// An outbox holds an update's writes to PostgreSQL until its next read or its end,
// so that they share one round trip.
type outbox struct {
	conn  *sql.Conn
	batch pgx.Batch
}

// flush sends what is held. A nil outbox holds nothing.
func (o *outbox) flush(ctx context.Context) error {
	if o == nil || o.batch.Len() == 0 {
		return nil
	}
	batch := o.batch
	o.batch = pgx.Batch{}
	return o.conn.Raw(func(conn any) error {
		return conn.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close()
	})
}
