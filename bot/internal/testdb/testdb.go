// Package testdb gives tests real, temporary databases.
package testdb

import (
	"database/sql"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"predictbot/internal/sqlite"
	"predictbot/internal/testpg"
	"predictbot/store"
)

// SQLite returns the path for a new SQLite file.
func SQLite(t testing.TB) string {
	if testpg.Only() {
		t.Skip("it needs SQLite")
	}
	return filepath.Join(t.TempDir(), "test.db")
}

// New returns the place for a new database, for a test that works on either engine. See [testpg.Only].
func New(t testing.TB) string {
	if testpg.Only() {
		return testpg.Database(t)
	}
	return SQLite(t)
}

// Exec runs SQL without going through the store.
func Exec(t testing.TB, location, statements string) {
	t.Helper()
	db := Connect(t, location)
	defer db.Close()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
}

// Connect opens a database without the store. The caller must close it.
func Connect(t testing.TB, location string) *sql.DB {
	t.Helper()
	if !strings.HasPrefix(location, "postgres") {
		return sqlite.Pool(location, sqlite.Visit, 1)
	}
	db, err := sql.Open("pgx", location)
	if err != nil {
		t.Fatal(err)
	}
	return db
}

// Open opens a store that closes with the test.
func Open(t testing.TB, location string) *store.Store {
	t.Helper()
	db, err := store.Open(t.Context(), location)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Seeded returns repeatable randomness that is safe for concurrent use.
func Seeded(seed uint64) rand.Source { return &lockedSource{source: rand.NewPCG(seed, 486)} }

type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Uint64()
}
