package store

import (
	"bytes"
	"database/sql"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"predictbot/internal/testpg"
	"predictbot/migrations"
)

func TestSQLiteIsDurable(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	var journal string
	var synchronous int
	must(t, f.writers.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&journal, &synchronous))
	if journal != "wal" || synchronous != 2 {
		t.Fatalf("journal %s, synchronous %d", journal, synchronous)
	}
}

func TestFrequentQueriesScanNoTable(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	for query, index := range map[string]string{
		selectDuePosts: "schedules_due",
		selectRounds + `AND member = $1 AND mode = $1 AND source = 'rated' AND finished_at = 0`: "rounds_one_open",
		selectRounds + `AND member = $1 AND day = $1 AND day > 0`:                               "rounds_one_daily",
		`SELECT points FROM rounds WHERE ` + strings.ReplaceAll(finishedDailies, "$2", "$1"):    "rounds_of_day",
		selectDuels + `AND ` + unfinishedDuels:                                                  "duels_unfinished",
	} {
		var id, parent, unused int
		var plan string
		must(t, f.readers.QueryRow(`EXPLAIN QUERY PLAN `+query, 1).Scan(&id, &parent, &unused, &plan))
		if !strings.Contains(plan, index) {
			t.Errorf("want %s, got %s", index, plan)
		}
	}
}

func execAt(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sqlitePool(path, "mode=rwc", 1)
	must(t, err)
	_, err = db.Exec(statement)
	must(t, err)
	must(t, db.Close())
}

const fromTheFuture = `INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (999, TRUE)`

func TestUnusableFilesAreNamedAndLeftAlone(t *testing.T) {
	for cause, prepare := range map[string]func(path string){
		"not a SQLite database": func(path string) { must(t, os.WriteFile(path, []byte("numbers,title\n1 2 3,A\n"), 0o600)) },
		"another program's":     func(path string) { execAt(t, path, `CREATE TABLE recipes (name)`) },
		"read-only":             func(path string) { must(t, os.WriteFile(path, nil, 0o400)) },
		"newer release": func(path string) {
			must(t, openAt(t, path).Close())
			execAt(t, path, fromTheFuture)
		},
	} {
		path := sqlitePath(t)
		prepare(path)
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		after, _ := os.ReadFile(path)
		beside, _ := os.ReadDir(filepath.Dir(path))
		if err == nil || !strings.Contains(err.Error(), cause) || !bytes.Equal(before, after) || len(beside) != 1 {
			t.Errorf("%s: got %v, leaving %v", cause, err, beside)
		}
	}
}

func TestBadLocationsAreNamedWithoutThePassword(t *testing.T) {
	t.Chdir(t.TempDir())
	for location, cause := range map[string]string{
		"no/such/folder.db":                      "can't be written",
		".":                                      "folder",
		"mysql://me:hunter2@127.0.0.1/bot":       "postgres://",
		"host=127.0.0.1 password=hunter2":        "postgres://",
		"postgres://me:hunter2/%zz@127.0.0.1/db": "malformed",
	} {
		if _, err := Open(t.Context(), location); err == nil || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: %v", location, err)
		}
	}
}

func TestAnUpgradeSavesACopyFirst(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	f.fill(guild)
	must(t, f.Close())
	next := fstest.MapFS{"09999_next.sql": {Data: []byte("-- +goose Up\nDELETE FROM puzzles;\n")}}
	names, _ := fs.Glob(migrations.SQLite(), "*.sql")
	for _, name := range names {
		data, _ := fs.ReadFile(migrations.SQLite(), name)
		next[name] = &fstest.MapFile{Data: data}
	}
	upgraded, err := openSQLite(t.Context(), f.location, next)
	must(t, err)
	must(t, upgraded.close())
	copies, _ := filepath.Glob(filepath.Join(filepath.Dir(f.location), "*.bak"))
	if len(copies) != 1 {
		t.Fatal(copies)
	}
	openAt(t, copies[0]).expectFilled(guild)
}

func startTogether(t *testing.T, location string) {
	var processes sync.WaitGroup
	for range 4 {
		processes.Go(func() {
			s, err := Open(t.Context(), location)
			if err == nil {
				err = s.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	processes.Wait()
}

func TestProcessesStartTogetherOnSQLite(t *testing.T) {
	t.Parallel()
	for range 5 {
		startTogether(t, sqlitePath(t))
	}
}

func TestProcessesStartTogetherOnPostgres(t *testing.T) {
	location := testpg.Database(t)
	startTogether(t, location)
	_, err := openAt(t, location).writers.Exec(fromTheFuture)
	must(t, err)
	if _, err := Open(t.Context(), location); err == nil || !strings.Contains(err.Error(), "newer release") {
		t.Fatal(err)
	}
}

func TestTheEnginesHaveTheSameColumns(t *testing.T) {
	columns := func(f fixture, table string) (names []string) {
		f.write(guild, func(tx *Tx) error {
			return tx.each(`SELECT * FROM `+table+` WHERE scope = $1`, nil, func(rows *sql.Rows) (err error) {
				names, err = rows.Columns()
				return err
			})
		})
		return names
	}
	postgres, sqlite := openAt(t, testpg.Database(t)), openAt(t, sqlitePath(t))
	postgres.fill(guild)
	sqlite.fill(guild)
	for _, table := range tables {
		if a, b := columns(sqlite, table.name), columns(postgres, table.name); !slices.Equal(a, b) {
			t.Errorf("%s: %v and %v", table.name, a, b)
		}
	}
}
