package store

import (
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"predictbot/internal/setup"
	"predictbot/internal/testpg"
	"predictbot/migrations"
)

func expectInspection(t *testing.T, location string, want Inspection) {
	t.Helper()
	got, err := Inspect(t.Context(), location)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestInspectingAFileLeavesNoTrace(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	want := Inspection{Name: filepath.Join(folder, "bot.db"), Latest: latestFormat(migrations.SQLite)}
	expectInspection(t, "bot.db", want)
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Fatal(left)
	}

	running := openAt(t, "bot.db")
	want.Format = want.Latest
	expectInspection(t, "bot.db", want)
	must(t, running.Close())
	expectInspection(t, "bot.db", want)
	if left, _ := os.ReadDir(folder); len(left) != 1 {
		t.Fatal(left)
	}
}

func postgresURL(t *testing.T) *url.URL {
	t.Helper()
	location, err := url.Parse(testpg.Database(t))
	must(t, err)
	return location
}

func TestInspectingPostgresCreatesNothing(t *testing.T) {
	location := postgresURL(t)
	want := Inspection{
		Name:   "postgres://" + location.User.Username() + "@" + location.Host + location.Path,
		Latest: latestFormat(migrations.Postgres),
	}
	expectInspection(t, location.String(), want)
	expectInspection(t, location.String(), want)
	openAt(t, location.String())
	want.Format = want.Latest
	expectInspection(t, location.String(), want)
}

func TestPostgresFaultsAreNamed(t *testing.T) {
	admin, stranger := testpg.Admin(t), "test_"+strings.ToLower(rand.Text())
	_, err := admin.Exec(`CREATE ROLE ` + stranger + ` LOGIN PASSWORD 'hunter2'`)
	must(t, err)
	t.Cleanup(func() {
		_, err := admin.Exec(`DROP ROLE ` + stranger)
		must(t, err)
	})
	location := postgresURL(t)
	as := func(user, suffix string) string {
		changed := *location
		changed.User = url.UserPassword(user, "hunter2")
		changed.Path += suffix
		return changed.String()
	}
	expectFault(t, as("nobody_at_all", ""), "user, password")
	expectFault(t, as(stranger, "_missing"), "create it")
	expectFault(t, as(stranger, ""), "may not create tables")
	openAt(t, location.String())
	expectFault(t, as(stranger, ""), "connect as the owner")
}

func TestAPostgresOutageIsNotTheHostsFault(t *testing.T) {
	location := postgresURL(t)
	_, err := testpg.Admin(t).Exec(`ALTER DATABASE ` + location.Path[1:] + ` SET default_transaction_read_only = on`)
	must(t, err)
	for cause, location := range map[string]string{"read-only": location.String(), "127.0.0.1:1/bot": "postgres://me@127.0.0.1:1/bot"} {
		_, err := Inspect(t.Context(), location)
		if err == nil || setup.IsFault(err) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
}
