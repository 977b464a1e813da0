package store

import (
	"context"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"time"

	"github.com/pressly/goose/v3/database"

	"predictbot/internal/setup"
	"predictbot/internal/sqlite"
	"predictbot/puzzles"
)

// A database's format is the number of migrations that it has had.

const (
	// versionTable records the migrations that have run, in goose's layout.
	versionTable = "predictbot_migrations"
	selectFormat = `SELECT COALESCE(MAX(version_id), 0) FROM ` + versionTable
)

var errMigrated = setup.Faultf("a newer release has upgraded the database, so this one must stop; start the newer one")

// migrationNames returns the migrations in order. They are numbered from 1 without gaps.
func migrationNames(files fs.FS) []string {
	names, _ := fs.Glob(files, "*/*.sql") // the pattern is well formed
	return names
}

func latestFormat(files fs.FS) int { return len(migrationNames(files)) }

// checkFormat refuses a schema that is newer than the last of files.
func checkFormat(format int, files fs.FS) error {
	latest := latestFormat(files)
	if format > latest {
		return setup.Faultf("it is from a newer release (format %d, and this release reads up to %d); upgrade predictbot", format, latest)
	}
	return nil
}

// CheckFormat returns a fault if another process has migrated the database since it was opened.
func (s *Store) CheckFormat(ctx context.Context) error {
	return requireFormat(s.readers.QueryRowContext(ctx, selectFormat), s.format)
}

func requireFormat(selected *sql.Row, want int) error {
	var format int
	if err := selected.Scan(&format); err != nil {
		return err
	}
	if format != want {
		return errMigrated
	}
	return nil
}

// migrate runs the migrations that come after a format. They all run in tx, so an upgrade is all
// or nothing. goose's own runner commits after each one, and could stop at a format in between.
func migrate(ctx context.Context, tx *sql.Tx, dialect database.Dialect, files fs.FS, format int) error {
	versions, err := database.NewStore(dialect, versionTable)
	if err != nil {
		return err
	}
	if format == 0 {
		// An earlier release that was killed in its first start may have left the table, and nothing else.
		if _, err := tx.ExecContext(ctx, `DROP TABLE IF EXISTS `+versionTable); err != nil {
			return err
		}
		if err := versions.CreateVersionTable(ctx, tx); err != nil {
			return err
		}
	}
	for _, name := range migrationNames(files)[format:] {
		statements, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, string(statements)); err != nil {
			return fmt.Errorf("migration %s: %w", name, err)
		}
		format++
		if format == 4 {
			if err := convertDeadlines(ctx, tx); err != nil {
				return fmt.Errorf("migration %s: %w", name, err)
			}
		}
		if err := versions.Insert(ctx, tx, database.InsertRequest{Version: int64(format)}); err != nil {
			return err
		}
	}
	return nil
}

// migrateSQLite creates or upgrades the file at path, if it needs that.
func migrateSQLite(ctx context.Context, path string, files fs.FS) error {
	if _, err := usableFormat(ctx, path, files); err != nil {
		return err
	}
	if err := createPrivate(path); err != nil {
		return err
	}
	db := sqlite.Pool(path, sqlite.Write, 1)
	defer db.Close()
	tx, err := db.BeginTx(ctx, nil) // which takes the write lock
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it does nothing after a commit

	format, err := usableFormat(ctx, path, files) // again, since another process may have had the lock first
	if err != nil {
		return err
	}
	if format == latestFormat(files) {
		return nil
	}
	// Every attempt saves its copy under the same name, so attempts that are killed leave only one.
	pending := backupName(path, format, "pending")
	if format > 0 {
		if err := replaceBackup(ctx, path, pending); err != nil {
			return fmt.Errorf("save a copy before upgrading: %w", err)
		}
	}
	if err := migrate(ctx, tx, database.DialectSQLite3, files, format); err != nil {
		return err
	}
	if err := tx.Commit(); err != nil {
		return err
	}
	if format == 0 {
		return nil
	}
	if err := os.Rename(pending, backupName(path, format, time.Now().UTC().Format("20060102T150405.000000"))); err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM`) // earlier releases left deleted names in the file's free pages
	return err
}

func backupName(path string, format int, label string) string {
	return fmt.Sprintf("%s.format%d.%s.bak", path, format, label)
}

// convertDeadlines finishes format 4's migration, since SQLite knows no time zones. Format 3
// stored homework's last day, which becomes the last instant of that day in its server's zone.
func convertDeadlines(ctx context.Context, migration *sql.Tx) error {
	tx := &Tx{ctx: ctx, db: migration}
	deadlines, err := all[deadline](tx, `SELECT DISTINCT scope, due_at, COALESCE(zone, 'UTC') FROM homework LEFT JOIN servers USING (scope)`)
	if err != nil {
		return err
	}
	for _, d := range deadlines {
		zone, err := time.LoadLocation(d.zone)
		if err != nil {
			return err
		}
		due := (d.day+1).At(0, zone).UnixMilli() - 1
		update := fmt.Sprintf(`UPDATE homework SET due_at = %[1]d, last_due_at = %[1]d WHERE scope = %d AND due_at = %d`, due, d.server, d.day)
		if _, err := migration.ExecContext(ctx, update); err != nil {
			return err
		}
	}
	return nil
}

// A deadline is homework's last day, as format 3 stored it.
type deadline struct {
	server ID
	day    puzzles.Date
	zone   string
}

func (d *deadline) fields() []any { return []any{&d.server, &d.day, &d.zone} }
