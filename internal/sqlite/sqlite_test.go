package sqlite

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openFile(t *testing.T, content string, access Access) *sql.DB {
	t.Helper()
	path := filepath.Join(t.TempDir(), "50% & #1.db")
	must(t, os.WriteFile(path, []byte(content), 0o600))
	db := Pool(path, access, 1)
	t.Cleanup(func() { must(t, db.Close()) })
	return db
}

func TestAWriterIsDurableAndPatient(t *testing.T) {
	db := openFile(t, "", Write)
	for pragma, want := range map[string]string{
		"journal_mode": "wal", "synchronous": "2", "busy_timeout": "3000", "secure_delete": "1", "cache_size": "-8192",
	} {
		var got string
		must(t, db.QueryRow("PRAGMA "+pragma).Scan(&got))
		if got != want {
			t.Errorf("%s is %s, want %s", pragma, got, want)
		}
	}
}

func TestValuesComeBackAsTheyWentIn(t *testing.T) {
	db := openFile(t, "", Write)
	want := []any{true, false, int64(1), int64(1) << 62, 1500.0, "", "2031-01-06 é\x00", nil}
	_, err := db.Exec(`CREATE TABLE t (a BOOLEAN, b boolean, c INTEGER, d BIGINT, e REAL, f TEXT, g TEXT, h BOOLEAN)`)
	must(t, err)
	_, err = db.Exec(`INSERT INTO t VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)`, want...)
	must(t, err)

	got := make([]any, len(want))
	must(t, db.QueryRow(`SELECT * FROM t`).Scan(&got[0], &got[1], &got[2], &got[3], &got[4], &got[5], &got[6], &got[7]))
	if !slices.Equal(got, want) {
		t.Fatalf("got %#v", got)
	}
}

func TestAQueryCanRunAgainWhileItIsBeingRead(t *testing.T) {
	conn, err := openFile(t, "", Write).Conn(t.Context())
	must(t, err)
	defer conn.Close()
	const pair = `SELECT ?1 UNION ALL SELECT ?1 + 1`
	outer, err := conn.QueryContext(t.Context(), pair, 1)
	must(t, err)
	defer outer.Close()

	var got []int
	for outer.Next() {
		var first, second int
		must(t, outer.Scan(&first))
		must(t, conn.QueryRowContext(t.Context(), pair, first*10).Scan(&second))
		got = append(got, first, second)
		for n := range 2 * cachedStatements { // these push the others out of the cache
			_, err := conn.ExecContext(t.Context(), fmt.Sprint("SELECT ", n))
			must(t, err)
		}
	}
	must(t, outer.Err())
	if !slices.Equal(got, []int{1, 10, 2, 20}) {
		t.Fatal(got)
	}
}

func TestAStatementWorksAfterItHasFailed(t *testing.T) {
	db := openFile(t, "", Write)
	_, err := db.Exec(`CREATE TABLE t (n UNIQUE)`)
	must(t, err)
	const constraint Code = 19
	var got []Code
	for _, n := range []int{1, 1, 2} {
		_, err := db.Exec(`INSERT INTO t VALUES (?1)`, n)
		got = append(got, CodeOf(err))
	}
	if !slices.Equal(got, []Code{0, constraint, 0}) {
		t.Fatal(got)
	}
}

func TestCodes(t *testing.T) {
	const readOnly Code = 8
	for want, db := range map[Code]*sql.DB{NotADatabase: openFile(t, "numbers,title\n", Visit), readOnly: openFile(t, "", Read)} {
		_, err := db.Exec(`CREATE TABLE t (n)`)
		if got := CodeOf(fmt.Errorf("wrapped: %w", err)); got != want {
			t.Errorf("got %d, want %d: %v", got, want, err)
		}
	}
	if got := CodeOf(errors.New("not SQLite's")); got != 0 {
		t.Error(got)
	}
}
