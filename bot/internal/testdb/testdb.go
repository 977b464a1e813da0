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
	"predictbot/store"
)

// SQLite returns the path for a new SQLite file.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

// Exec runs SQL without going through the store.
func Exec(t testing.TB, location, statements string) {
	t.Helper()
	db := connect(t, location)
	defer db.Close()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
}

// Count returns the number of rows in a table, which a WHERE clause may follow.
func Count(t testing.TB, location, from string) (rows int) {
	t.Helper()
	db := connect(t, location)
	defer db.Close()
	if err := db.QueryRow(`SELECT COUNT(*) FROM ` + from).Scan(&rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

// Lock holds up every update until unlock is called.
func Lock(t testing.TB, location string) (unlock func()) {
	t.Helper()
	lock := `BEGIN IMMEDIATE`
	if isPostgres(location) {
		lock = `SELECT pg_advisory_lock(-486)` // as a migration does
	}
	db := connect(t, location)
	if _, err := db.Exec(lock); err != nil {
		t.Fatal(err)
	}
	return func() { _ = db.Close() }
}

func isPostgres(location string) bool { return strings.HasPrefix(location, "postgres") }

func connect(t testing.TB, location string) (db *sql.DB) {
	t.Helper()
	var err error
	if isPostgres(location) {
		db, err = sql.Open("pgx", location)
	} else {
		db, err = sqlite.Open(location, sqlite.Visit, 1)
	}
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
