package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"testing"
	"testing/fstest"

	"predictbot/internal/testpg"
	"predictbot/migrations"
)

// onBothLocations gives a test a place for a new database.
func onBothLocations(t *testing.T, test func(t *testing.T, location string)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, sqlitePath(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, testpg.Database(t)) })
}

// migrateTo opens a database as a release would that has the first so many
// migrations, and then some statements as one more.
func migrateTo(t *testing.T, location string, format int, oneMore string) (engine, error) {
	t.Helper()
	all, open := migrations.SQLite(), openSQLite
	if isPostgres(location) {
		all, open = migrations.Postgres(), openPostgres
	}
	files := fstest.MapFS{}
	for _, name := range migrationNames(all)[:format] {
		data, err := fs.ReadFile(all, name)
		must(t, err)
		files[name] = &fstest.MapFile{Data: data}
	}
	if oneMore != "" {
		files["09999_next.sql"] = &fstest.MapFile{Data: []byte(oneMore)}
	}
	return open(t.Context(), location, files)
}

// createAtFormat makes a database as an earlier release would, and runs some statements in it.
func createAtFormat(t *testing.T, location string, format int, statements ...string) {
	t.Helper()
	created, err := migrateTo(t, location, format, "")
	must(t, err)
	for _, statement := range statements {
		_, err := created.writers.Exec(statement)
		must(t, err)
	}
	must(t, created.close())
}

// cutOffUpgrade runs every migration, and then fails.
func cutOffUpgrade(t *testing.T, location string) {
	t.Helper()
	if _, err := migrateTo(t, location, latestFormat(migrations.SQLite()), `DELETE FROM no_such_table`); err == nil {
		t.Fatal("the upgrade did not fail")
	}
}

func TestAnUpgradeIsAllOrNothing(t *testing.T) {
	onBothLocations(t, func(t *testing.T, location string) {
		createAtFormat(t, location, 1)
		cutOffUpgrade(t, location)
		found, err := Inspect(t.Context(), location)
		if err != nil || found.Format != 1 {
			t.Fatalf("the format is %d: %v", found.Format, err)
		}
		openAt(t, location).fill(guild)
	})
}

func TestAnUpgradeSavesACopyFirst(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	f.fill(guild)
	must(t, f.Close())
	upgraded, err := migrateTo(t, f.location, f.format, `DELETE FROM puzzles`)
	must(t, err)
	must(t, upgraded.close())
	copies, _ := filepath.Glob(filepath.Join(filepath.Dir(f.location), "*.bak"))
	if len(copies) != 1 {
		t.Fatal(copies)
	}
	openAt(t, copies[0]).expectFilled(guild)
}

func TestUpgradesThatAreCutOffLeaveOneCopy(t *testing.T) {
	path := sqlitePath(t)
	expectOneCopy := func(name string) {
		t.Helper()
		copies, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.bak*"))
		if len(copies) != 1 || !regexp.MustCompile(name).MatchString(copies[0]) {
			t.Fatalf("want one copy named %s, got %v", name, copies)
		}
	}
	createAtFormat(t, path, 1)
	for range 3 {
		must(t, os.WriteFile(backupName(path, 1, "pending")+".partial", []byte("half a copy"), 0o600))
		cutOffUpgrade(t, path)
		expectOneCopy(`\.format1\.pending\.bak$`)
	}
	startTogether(t, path)
	expectOneCopy(`\.format1\.\d{8}T[\d.]+\.bak$`)
}

func TestAFirstStartThatWasKilledIsFinished(t *testing.T) {
	onBothLocations(t, func(t *testing.T, location string) {
		if isPostgres(location) {
			createAtFormat(t, location, 1, `DROP SCHEMA public CASCADE`, `CREATE SCHEMA public`, `CREATE TABLE `+versionTable+` (version_id BIGINT)`)
		} else {
			execAt(t, location, `CREATE TABLE `+versionTable+` (version_id BIGINT)`)
		}
		openAt(t, location).fill(guild)
	})
}
