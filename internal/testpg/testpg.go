// Package testpg gives tests databases on the PostgreSQL server in
// PREDICTBOT_TEST_POSTGRES, and skips them if that is not set. It does not import
// the store, so the store's own tests can use it.
package testpg

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the "pgx" driver
)

const setting = "PREDICTBOT_TEST_POSTGRES"

// Available reports whether there is a server.
func Available() bool { return os.Getenv(setting) != "" }

// Only reports whether tests must keep off SQLite, so that their coverage shows what has run on PostgreSQL.
func Only() bool { return os.Getenv("PREDICTBOT_TEST_ONLY_POSTGRES") != "" }

// Admin returns a connection to the server, which closes with the test.
func Admin(t testing.TB) *sql.DB {
	t.Helper()
	server := os.Getenv(setting)
	if server == "" {
		t.Skip(setting, "is not set")
	}
	admin, err := sql.Open("pgx", server)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = admin.Close() })
	return admin
}

// Database returns the URL of a new database, which is dropped with the test.
func Database(t testing.TB) string {
	t.Helper()
	admin, name := Admin(t), "test_"+strings.ToLower(rand.Text())
	location, err := url.Parse(os.Getenv(setting))
	if err != nil {
		t.Fatal(setting, "is not a URL") // the error would quote its password
	}
	if _, err := admin.Exec("CREATE DATABASE " + name); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, err := admin.Exec("DROP DATABASE " + name + " WITH (FORCE)"); err != nil {
			t.Error(err)
		}
	})
	location.Path = "/" + name
	return location.String()
}
