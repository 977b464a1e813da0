package store

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"predictbot/internal/setup"
	"predictbot/internal/sqlite"
	"predictbot/internal/testpg"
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

func execAt(t *testing.T, path, statement string) {
	t.Helper()
	must(t, createPrivate(path))
	db := sqlite.Pool(path, sqlite.Visit, 1)
	_, err := db.Exec(statement)
	must(t, err)
	must(t, db.Close())
}

const fromTheFuture = `INSERT INTO ` + versionTable + ` (version_id, is_applied) VALUES (999, TRUE)`

// expectFault expects Inspect and Open alike to refuse a location, as a matter
// for the host, and with no word of its password.
func expectFault(t *testing.T, location, cause string) {
	t.Helper()
	_, inspecting := Inspect(t.Context(), location)
	_, opening := Open(t.Context(), location)
	for _, err := range []error{inspecting, opening} {
		if !setup.IsFault(err) || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("want a fault that names %q, got %v", cause, err)
		}
	}
}

func TestALogThatCannotBeWrittenIsNamed(t *testing.T) {
	path := sqlitePath(t)
	must(t, openAt(t, path).Close())
	must(t, os.WriteFile(path+"-wal", nil, 0o400))
	expectFault(t, path, ".db-wal is read-only")
}

func TestUnusableFilesAreNamedAndLeftAlone(t *testing.T) {
	for cause, prepare := range map[string]func(path string){
		"not a SQLite database": func(path string) { must(t, os.WriteFile(path, []byte("numbers,title\n1 2 3,A\n"), 0o600)) },
		"another program's":     func(path string) { execAt(t, path, `CREATE TABLE recipes (name)`) },
		"read-only":             func(path string) { must(t, os.WriteFile(path, nil, 0o400)) },
		"damaged": func(path string) {
			must(t, openAt(t, path).Close())
			must(t, os.Truncate(path, 5000))
		},
		"newer release": func(path string) {
			must(t, openAt(t, path).Close())
			execAt(t, path, fromTheFuture)
		},
	} {
		path := sqlitePath(t)
		prepare(path)
		before, _ := os.ReadFile(path)
		expectFault(t, path, cause)
		after, _ := os.ReadFile(path)
		beside, _ := os.ReadDir(filepath.Dir(path))
		if !bytes.Equal(before, after) || len(beside) != 1 {
			t.Errorf("%s: changed, leaving %v", cause, beside)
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
		expectFault(t, location, cause)
	}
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
	expectFault(t, location, "newer release")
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
	postgres, file := openAt(t, testpg.Database(t)), openAt(t, sqlitePath(t))
	postgres.fill(guild)
	file.fill(guild)
	for _, table := range tables {
		if a, b := columns(file, table.name), columns(postgres, table.name); !slices.Equal(a, b) {
			t.Errorf("%s: %v and %v", table.name, a, b)
		}
	}
}

func TestNothingIsWrittenToANewerFormat(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		must(t, f.CheckFormat(t.Context()))
		_, err := f.writers.Exec(fromTheFuture)
		must(t, err)
		writing := f.Update(t.Context(), guild, func(tx *Tx) error { return tx.SaveMember(Member{ID: ada}) })
		if !setup.IsFault(writing) || !setup.IsFault(f.CheckFormat(t.Context())) || f.count("members") > 0 {
			t.Fatal(writing)
		}
	})
}
