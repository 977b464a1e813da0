// Package testdb gives tests real, temporary databases.
package testdb

import (
	"crypto/rand"
	"database/sql"
	mathrand "math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"predictbot/store"
)

// SQLite returns the path for a new SQLite file.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }

// Postgres returns the URL of a new database on the server in
// PREDICTBOT_TEST_POSTGRES, and skips the test if that is not set.
func Postgres(t testing.TB) string {
	t.Helper()
	server, name := os.Getenv("PREDICTBOT_TEST_POSTGRES"), "test_"+strings.ToLower(rand.Text())
	location, err := url.Parse(server)
	if server == "" || err != nil {
		t.Skip("PREDICTBOT_TEST_POSTGRES is not set to a URL")
	}
	Exec(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	location.Path = "/" + name
	return location.String()
}

// Exec runs SQL behind the store's back.
func Exec(t testing.TB, location, statements string) {
	t.Helper()
	driver := "sqlite3"
	if strings.HasPrefix(location, "postgres") {
		driver = "pgx"
	}
	db, err := sql.Open(driver, location)
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	if _, err := db.Exec(statements); err != nil {
		t.Fatal(err)
	}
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
func Seeded(seed uint64) mathrand.Source { return &lockedSource{source: mathrand.NewPCG(seed, 486)} }

type lockedSource struct {
	mu     sync.Mutex
	source mathrand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Uint64()
}
