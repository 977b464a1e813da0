package store

import (
	"database/sql"
	"path/filepath"
	"testing"
	"time"

	"predictbot/internal/testpg"
	"predictbot/puzzles"
)

const (
	guild, otherGuild ID = 1 << 40, 1<<40 + 1<<22
	ada, bob, cy      ID = 700000000000000001, 700000000000000002, 700000000000000003
)

var (
	noon  = time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC)
	today = puzzles.DateOf(noon)
	bait  = puzzles.Row{1, 5, 233, 7}
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sqlitePath(t testing.TB) string {
	if testpg.Only() {
		t.Skip("it needs SQLite")
	}
	return filepath.Join(t.TempDir(), "a test? #1.db")
}

// A fixture is an open store whose helpers fail the test.
type fixture struct {
	*Store
	t        testing.TB
	location string
}

func openAt(t testing.TB, location string) fixture {
	t.Helper()
	s, err := Open(t.Context(), location)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return fixture{s, t, location}
}

// onBothEngines is the suite's one entry point.
func onBothEngines(t *testing.T, test func(*testing.T, fixture)) {
	t.Parallel()
	t.Run("sqlite", func(t *testing.T) { test(t, openAt(t, sqlitePath(t))) })
	t.Run("postgres", func(t *testing.T) { test(t, openAt(t, testpg.Database(t))) })
}

func (f fixture) write(scope ID, fn func(*Tx) error) {
	f.t.Helper()
	must(f.t, f.Update(f.t.Context(), scope, fn))
}

func read[T any](f fixture, scope ID, fn func(*Tx) (T, error)) (result T) {
	f.t.Helper()
	must(f.t, f.View(f.t.Context(), scope, func(tx *Tx) (err error) {
		result, err = fn(tx)
		return err
	}))
	return result
}

func (f fixture) count(from string) (n int) {
	f.t.Helper()
	must(f.t, f.readers.QueryRowContext(f.t.Context(), "SELECT COUNT(*) FROM "+from).Scan(&n))
	return n
}

func (f fixture) strings(query string) (found []string) {
	f.t.Helper()
	must(f.t, f.everywhere(f.t.Context()).each(query, nil, func(rows *sql.Rows) error {
		found = append(found, "")
		return rows.Scan(&found[len(found)-1])
	}))
	return found
}
