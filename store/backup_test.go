package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"strings"
	"sync"
	"testing"

	"predictbot/internal/testpg"
)

func TestABackupUnderLoadIsConsistentAndRestores(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	f.fill(otherGuild)
	ctx, stop := context.WithCancel(t.Context())
	pair := func(tx *Tx) error { return errors.Join(increment(tx), tx.AddScore(Member{ID: ada}, 1, points)) }
	f.write(guild, pair)
	var load sync.WaitGroup
	for range 4 {
		load.Go(func() {
			for f.Update(ctx, guild, pair) == nil {
				continue
			}
		})
	}
	backup := sqlitePath(t)
	err := Backup(t.Context(), f.location, backup)
	stop()
	load.Wait()
	must(t, err)

	// The steps of docs/hosting.md.
	must(t, f.Close())
	must(t, os.Rename(backup, f.location))
	restored := openAt(t, f.location)
	restored.expectFilled(otherGuild)
	restored.expectIncrements(guild, int(read(restored, guild, func(tx *Tx) (Standing, error) { return tx.Standing(points, ada) }).Score))
}

func TestBackupRefusals(t *testing.T) {
	f, taken, fresh := openAt(t, sqlitePath(t)), sqlitePath(t), sqlitePath(t)
	must(t, os.WriteFile(taken, []byte("precious"), 0o600))
	for cause, c := range map[string][2]string{
		"already exists": {f.location, taken}, "no database": {sqlitePath(t), fresh},
		"not a SQLite": {taken, fresh}, "pg_dump": {"postgres://127.0.0.1/bot", fresh},
	} {
		if err := Backup(t.Context(), c[0], c[1]); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: %v", cause, err)
		}
	}
	kept, _ := os.ReadFile(taken)
	if _, err := os.Stat(fresh); err == nil || string(kept) != "precious" {
		t.Fatalf("a refused backup wrote something: %q, %v", kept, err)
	}
}

func TestCopyIsWholeOrNothing(t *testing.T) {
	target, source := openAt(t, testpg.Database(t)), openAt(t, sqlitePath(t))
	source.fill(guild)
	source.fill(ada)
	source.write(otherGuild, func(tx *Tx) error { return tx.SaveQuiz(Quiz{ID: 9, Token: "PostgreSQL can't hold \x00"}) })
	if _, err := Copy(t.Context(), source.location, target.location); err == nil || target.count("members") != 0 {
		t.Fatalf("a copy that failed late: %v", err)
	}

	source.shrink(otherGuild, (*Tx).ShrinkScope)
	want := 0
	for _, table := range tables {
		want += source.count(table.name)
	}
	if rows, err := Copy(t.Context(), source.location, target.location); err != nil || rows != want {
		t.Fatal(rows, err)
	}
	target.expectFilled(guild)
	target.expectFilled(ada)
	if _, err := Copy(t.Context(), source.location, target.location); err == nil || !strings.Contains(err.Error(), "not empty") {
		t.Fatal(err)
	}
}

// What is there when the name first appears is what a kill at that moment would leave.
func TestABackupIsNeverSeenUnfinishedUnderItsName(t *testing.T) {
	f, backup := openAt(t, sqlitePath(t)), sqlitePath(t)
	f.addRounds(ada, 1, 5000)
	ended := make(chan error, 1)
	go func() { ended <- Backup(t.Context(), f.location, backup) }()
	var seen []byte
	for err := fs.ErrNotExist; err != nil; {
		seen, err = os.ReadFile(backup)
	}
	must(t, <-ended)
	left := sqlitePath(t)
	must(t, os.WriteFile(left, seen, 0o600))
	expectSame(t, openAt(t, left).count("rounds"), 5000)
}

func TestAFailedCopyLeavesItsSourceAsItWas(t *testing.T) {
	source := sqlitePath(t)
	createAtFormat(t, source, 2)
	target := openAt(t, testpg.Database(t))
	target.fill(guild)
	if _, err := Copy(t.Context(), source, target.location); err == nil {
		t.Fatal("copied into a database that is not empty")
	}
	found, err := Inspect(t.Context(), source)
	must(t, err)
	expectSame(t, found.Format, 2)
}
