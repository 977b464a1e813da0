package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/mattn/go-sqlite3"
	"github.com/pressly/goose/v3"
)

// Pragmas go in the DSN, so that they reach every connection of a pool.
const (
	sqliteReader = "mode=ro&_busy_timeout=3000&_stmt_cache_size=64&_mutex=no"
	sqliteWriter = "mode=rw&_busy_timeout=3000&_stmt_cache_size=64&_mutex=no" +
		"&_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_cache_size=-8192&_secure_delete=FAST"
)

func sqlitePool(path, options string, size int) (*sql.DB, error) {
	db, err := sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?"+options)
	if err == nil {
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
	}
	return db, err
}

func openSQLite(ctx context.Context, path string, files fs.FS) (engine, error) {
	e := engine{
		sigil: "?", maxGroup: 128,
		begin: func([]ID) string { return "BEGIN IMMEDIATE" },
		// The busy timeout bounds every wait, and go-sqlite3 is faster with a
		// context that can't be cancelled.
		bound: func(time.Time) (context.Context, context.CancelFunc) { return context.Background(), func() {} },
	}
	err := migrateSQLite(ctx, path, files)
	// Of two processes that start together, one finds the file locked or the work done.
	for attempt := 1; attempt <= 5 && errors.As(err, new(sqlite3.Error)); attempt++ {
		time.Sleep(rand.N(200 * time.Millisecond))
		err = migrateSQLite(ctx, path, files)
	}
	if err == nil {
		e.writers, err = sqlitePool(path, sqliteWriter, 1)
	}
	if err == nil {
		e.readers, err = sqlitePool(path, sqliteReader, 8)
	}
	if err != nil {
		return engine{}, fmt.Errorf("database %s: %w", path, err)
	}
	return e, nil
}

func migrateSQLite(ctx context.Context, path string, files fs.FS) error {
	if err := ensureWritable(path); err != nil {
		return err
	}
	version, err := sqliteVersion(ctx, path)
	if err != nil {
		return err
	}
	outdated, err := checkVersion(version, files)
	if err != nil {
		return err
	}
	if outdated && version > 0 {
		saved := fmt.Sprintf("%s.format%d.%s.bak", path, version, time.Now().UTC().Format("20060102T150405.000000"))
		if err := Backup(ctx, path, saved); err != nil {
			return fmt.Errorf("save a copy before upgrading: %w", err)
		}
	}
	db, err := sqlitePool(path, sqliteWriter, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	migrator, err := newMigrator(goose.DialectSQLite3, db, files)
	if err == nil {
		_, err = migrator.Up(ctx)
	}
	return err
}

// ensureWritable creates a missing file, for its owner's eyes only. It does not
// open an existing one: closing that would drop this process's SQLite locks.
func ensureWritable(path string) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
		if err != nil {
			return fmt.Errorf("it can't be written: %w; choose a path in a folder that exists and is writable", errors.Unwrap(err))
		}
		return file.Close()
	case info.IsDir():
		return errors.New("it is a folder; name a file in it")
	case info.Mode().Perm()&0o222 == 0 || !mayWrite(path) || !mayWrite(filepath.Dir(path)):
		return errors.New("it can't be written: the file or its folder is read-only for this user")
	}
	return nil
}

// sqliteVersion returns a file's format without writing to it, or 0 for a new database.
func sqliteVersion(ctx context.Context, path string) (version int, err error) {
	db, err := sqlitePool(path, "mode=rw&_query_only=true&_busy_timeout=3000", 1)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	var tables, ours int
	var failure sqlite3.Error
	err = db.QueryRowContext(ctx, `SELECT COUNT(*), COUNT(*) FILTER (WHERE name = $1) FROM sqlite_schema`, versionTable).Scan(&tables, &ours)
	switch {
	case errors.As(err, &failure) && failure.Code == sqlite3.ErrNotADB:
		return 0, errors.New("it is not a SQLite database; choose another path")
	case err != nil || tables == 0:
		return 0, err
	case ours == 0:
		return 0, errors.New("it is another program's database; choose another path")
	}
	err = db.QueryRowContext(ctx, `SELECT COALESCE(MAX(version_id), 0) FROM `+versionTable).Scan(&version)
	return version, err
}
