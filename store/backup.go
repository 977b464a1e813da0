package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"predictbot/internal/sqlite"
)

// Backup writes a consistent copy of the SQLite database at location to a new
// file, and checks it. The database may be in use. A failure leaves no file.
func Backup(ctx context.Context, location, path string) (err error) {
	if isPostgres(location) {
		return errors.New("this is a PostgreSQL database; back it up with pg_dump")
	}
	if err := checkExisting(ctx, location); err != nil {
		return err
	}
	// Claiming the name first means that nothing can be overwritten.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another name", path)
	}
	if err != nil {
		return fmt.Errorf("back up to %s: %w; choose a folder that exists and that this user can write to", fullPath(path), errors.Unwrap(err))
	}
	defer func() {
		err = errors.Join(err, file.Sync(), file.Close())
		if err != nil {
			err = errors.Join(fmt.Errorf("back up to %s: %w", path, err), os.Remove(path))
		}
	}()

	source, err := sqlite.Open(location, sqlite.Visit, 1)
	if err != nil {
		return err
	}
	defer source.Close()
	if _, err := source.ExecContext(ctx, `VACUUM INTO ?`, sqlite.URI(path)); err != nil {
		return err
	}
	return checkIntegrity(ctx, path)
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

func checkIntegrity(ctx context.Context, path string) error {
	db, err := sqlite.Open(path, sqlite.Read, 1)
	if err != nil {
		return err
	}
	defer db.Close()
	var verdict string
	if err := db.QueryRowContext(ctx, `PRAGMA integrity_check`).Scan(&verdict); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("the copy is damaged: %s", verdict)
	}
	return nil
}
