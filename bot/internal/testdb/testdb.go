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

// Exec runs SQL behind the store's back.
func Exec(t testing.TB, location, statements string) {
	t.Helper()
	db, err := connect(location)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
}

func connect(location string) (*sql.DB, error) {
	if strings.HasPrefix(location, "postgres") {
		return sql.Open("pgx", location)
	}
	return sqlite.Open(location, sqlite.Visit, 1)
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
