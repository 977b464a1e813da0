package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"predictbot/internal/sqlite"
)

// Backup writes a consistent copy of the SQLite database at location to a new file, and
// checks it. The database may be in use. The copy gets its name only once it is whole.
func Backup(ctx context.Context, location, path string) error {
	if isPostgres(location) {
		return errors.New("this is a PostgreSQL database; back it up with pg_dump")
	}
	if err := checkExisting(ctx, location); err != nil {
		return err
	}
	if err := requireUnused(path); err != nil {
		return err
	}
	removeAbandoned(filepath.Dir(path))
	file, err := os.CreateTemp(filepath.Dir(path), partialName)
	if err != nil {
		return fmt.Errorf("back up to %s: %w; choose a folder that exists and that this user can write to", fullPath(path), errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	if err := copyInto(ctx, location, file); err != nil {
		return fmt.Errorf("back up to %s: %w", path, err)
	}
	if err := requireUnused(path); err != nil { // it may have appeared in the meantime
		return err
	}
	return os.Rename(file.Name(), path)
}

// replaceBackup copies a database over any file at path. The caller must hold
// the database's write lock, which keeps other processes away from these files.
func replaceBackup(ctx context.Context, location, path string) error {
	partial := path + ".partial"
	for _, leftover := range []string{partial, partial + "-journal"} {
		if err := os.Remove(leftover); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	file, err := os.OpenFile(partial, os.O_CREATE|os.O_EXCL|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	defer os.Remove(partial)
	if err := copyInto(ctx, location, file); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// copyInto fills an empty file with a checked copy of a database, and closes the file.
func copyInto(ctx context.Context, location string, file *os.File) error {
	defer file.Close() // Sync reports any failure to write
	source := sqlite.Pool(location, sqlite.Visit, 1)
	defer source.Close()
	if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, sqlite.URI(file.Name())); err != nil {
		return err
	}

	copied := sqlite.Pool(file.Name(), sqlite.Read, 1)
	defer copied.Close()
	var verdict string
	if err := copied.QueryRowContext(ctx, `PRAGMA integrity_check`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("the copy is damaged: %s", verdict)
	}
	return file.Sync()
}

// checkExisting refuses a location that is not one of this program's SQLite files.
func checkExisting(ctx context.Context, location string) error {
	if err := checkLocation(location); err != nil {
		return err
	}
	if _, err := os.Stat(location); err != nil {
		return fmt.Errorf("there is no database at %s: %w; run this in the bot's folder, as the bot's user", fullPath(location), errors.Unwrap(err))
	}
	if _, err := sqliteFormat(ctx, location); err != nil {
		return fmt.Errorf("database %s: %w", fullPath(location), err)
	}
	return nil
}

const partialName = ".predictbot-*.partial"

func requireUnused(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s already exists; choose another name", path)
	}
	return nil
}

// removeAbandoned removes what killed backups left in a folder. A backup that is still running writes more often than once an hour.
func removeAbandoned(folder string) {
	names, _ := fs.Glob(os.DirFS(folder), partialName+"*") // SQLite adds its journal
	for _, name := range names {
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(path) // the next backup tries again
		}
	}
}
