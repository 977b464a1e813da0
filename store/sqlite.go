package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"predictbot/internal/setup"
	"predictbot/internal/sqlite"
)

const sqliteReaders = 8

func openSQLite(ctx context.Context, path string, files fs.FS) (engine, error) {
	if err := retrySQLite(func() error { return migrateSQLite(ctx, path, files) }); err != nil {
		return engine{}, fmt.Errorf("database %s: %w", fullPath(path), err)
	}
	writers := sqlite.Pool(path, sqlite.Write, 1)
	format := latestFormat(files)
	return engine{
		readers:     sqlite.Pool(path, sqlite.Read, sqliteReaders),
		writers:     writers,
		placeholder: "?",
		maxGroup:    128,
		linger:      2 * time.Millisecond,
		format:      format,
		begin: func(ctx context.Context, conn *sql.Conn, _ []ID) error {
			if _, err := conn.ExecContext(ctx, "BEGIN IMMEDIATE"); err != nil {
				return err
			}
			return requireFormat(conn.QueryRowContext(ctx, selectFormat), format)
		},
		scrub: func(ctx context.Context) error { return emptyLog(ctx, writers) },
		// The busy timeout bounds every wait, and the drivers are faster with a
		// context that can't be cancelled.
		bound: func(time.Time) (context.Context, context.CancelFunc) { return context.Background(), func() {} },
	}, nil
}

func inspectSQLite(ctx context.Context, path string, files fs.FS) (Inspection, error) {
	found := Inspection{Name: fullPath(path), Latest: latestFormat(files)}
	err := retrySQLite(func() (err error) {
		found.Format, err = usableFormat(ctx, path, files)
		if err != nil {
			return err
		}
		db := sqlite.Pool(path, sqlite.Visit, 1)
		defer db.Close()
		return found.readOwner(ctx, db)
	})
	if err != nil {
		return Inspection{}, fmt.Errorf("database %s: %w", found.Name, err)
	}
	return found, nil
}

// retrySQLite repeats a step while SQLite fails it. When two processes start
// together, one of them finds the file locked.
func retrySQLite(step func() error) error {
	err := step()
	for attempt := 1; attempt <= 5 && sqlite.CodeOf(err) != 0; attempt++ {
		time.Sleep(rand.N(200 * time.Millisecond))
		err = step()
	}
	return err
}

// createPrivate creates a missing file, which only its owner can read. It does not
// open an existing one: closing that would drop this process's SQLite locks.
func createPrivate(path string) error {
	if _, err := os.Stat(path); err == nil {
		return nil
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return unwritable(errors.Unwrap(err))
	}
	return file.Close()
}

// usableFormat returns the format of a file that this release and this user can
// work with, or 0 for one that is empty or can be created.
func usableFormat(ctx context.Context, path string, files fs.FS) (int, error) {
	exists, err := checkWritable(path)
	if err != nil {
		return 0, err
	}
	if !exists {
		return 0, nil
	}
	format, err := sqliteFormat(ctx, path)
	if err != nil {
		return 0, err
	}
	return format, checkFormat(format, files)
}

// checkWritable checks all that SQLite writes to: the file, the two that it keeps beside it, and their folder.
func checkWritable(path string) (exists bool, err error) {
	folder := filepath.Dir(fullPath(path))
	if _, err := os.Stat(folder); err != nil {
		return false, unwritable(errors.Unwrap(err))
	}
	info, err := os.Stat(path)
	exists = err == nil
	switch {
	case exists && info.IsDir():
		return false, setup.Faultf("it is a folder; name a file in it")
	case !exists && !errors.Is(err, fs.ErrNotExist):
		return false, unwritable(errors.Unwrap(err))
	case !mayWrite(folder):
		return false, unwritable(errors.New("its folder is read-only for this user"))
	}
	for _, name := range []string{path, path + "-wal", path + "-shm"} {
		info, err := os.Stat(name)
		if err == nil && (info.Mode().Perm()&0o222 == 0 || !mayWrite(name)) {
			return false, setup.Faultf("it can't be written: %s is read-only for this user; change its owner or its permissions", info.Name())
		}
	}
	return exists, nil
}

func unwritable(cause error) error {
	return setup.Faultf("it can't be written: %w; choose a path in a folder that exists and is writable", cause)
}

// sqliteFormat returns a file's format without writing to it, or 0 for a new database.
func sqliteFormat(ctx context.Context, path string) (int, error) {
	db := sqlite.Pool(path, sqlite.Visit, 1)
	defer db.Close()

	var tables, ours int
	err := db.QueryRowContext(ctx, `SELECT COUNT(*), COUNT(*) FILTER (WHERE name = ?1) FROM sqlite_schema`, versionTable).Scan(&tables, &ours)
	switch {
	case sqlite.CodeOf(err) == sqlite.NotADatabase:
		return 0, setup.Faultf("it is not a SQLite database; choose another path")
	case sqlite.CodeOf(err) == sqlite.Corrupt:
		return 0, setup.Faultf("it is damaged or cut short; restore a backup")
	case err != nil:
		return 0, err
	case tables == 0:
		return 0, nil
	case ours == 0:
		return 0, setup.Faultf("it is another program's database; choose another path")
	}
	var format int
	err = db.QueryRowContext(ctx, selectFormat).Scan(&format)
	return format, err
}

// fullPath names a file so that a host who is in the wrong folder can tell.
func fullPath(path string) string {
	full, err := filepath.Abs(path)
	if err != nil { // the working folder is gone
		return path
	}
	return full
}

// emptyLog cuts off the write-ahead log, which holds pages as they were before a deletion.
func emptyLog(ctx context.Context, writer *sql.DB) error {
	var busy, pages, moved int
	err := writer.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &pages, &moved)
	if err != nil {
		return err
	}
	if busy != 0 {
		return errors.New("the write-ahead log is still being read")
	}
	return nil
}
