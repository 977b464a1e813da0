package store

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"predictbot/internal/sqlite"
	"predictbot/internal/testpg"
)

// increment is a read and then a write, which loses updates unless they take turns.
func increment(tx *Tx) error {
	m, err := tx.Member(ada)
	if err != nil {
		return err
	}
	return tx.SaveMember(Member{ID: ada, AnswerStreak: m.AnswerStreak + 1})
}

func (f fixture) expectIncrements(scope ID, want int) {
	f.t.Helper()
	if got := read(f, scope, func(tx *Tx) (Member, error) { return tx.Member(ada) }).AnswerStreak; got != want {
		f.t.Fatalf("%d increments were kept, want %d", got, want)
	}
}

func TestUpdatesFromTwoProcessesLoseNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		stores := []fixture{f, openAt(t, f.location)}
		var clients sync.WaitGroup
		for client := range 32 {
			clients.Go(func() {
				for i := range ID(12) {
					if err := stores[client%2].Update(t.Context(), guild+(i+ID(client))%12, increment); err != nil {
						t.Error(err)
					}
				}
			})
		}
		clients.Wait()
		for i := range ID(12) {
			f.expectIncrements(guild+i, 32)
		}
	})
}

func TestAFailedUpdateSparesItsGroup(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		refusal := errors.New("refused")
		conflicts := 0
		group := []func(*Tx) error{
			increment,
			func(*Tx) error { return refusal },
			func(tx *Tx) error { return errors.Join(increment(tx), refusal) },
			func(tx *Tx) error { _ = increment(tx); panic("bug") },
			func(tx *Tx) error { return tx.exec(`SELECT nonsense WHERE 1 = $1`) },
			func(tx *Tx) error {
				if conflicts++; conflicts < 3 {
					return errors.Join(increment(tx), &pgconn.PgError{Code: "40P01"})
				}
				return increment(tx)
			},
		}
		var jobs []*job
		for _, fn := range group {
			jobs = append(jobs, &job{ctx: t.Context(), scope: guild, fn: fn})
		}
		f.commit(jobs)
		for i, want := range []string{"", "refused", "refused", "bug", "nonsense", ""} {
			if err := jobs[i].err; (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("job %d: got %v, want %q", i, err, want)
			}
		}
		f.expectIncrements(guild, 2)
	})
}

func TestReadsDoNotWaitForWrites(t *testing.T) {
	onBothEngines(t, func(t *testing.T, f fixture) {
		written, release, done := make(chan struct{}), make(chan struct{}), make(chan error)
		go func() {
			done <- f.Update(t.Context(), guild, func(tx *Tx) error {
				defer func() { close(written); <-release }()
				return increment(tx)
			})
		}()
		<-written
		f.expectIncrements(guild, 0)
		impatient, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if err := f.Update(impatient, guild, increment); !errors.Is(err, context.DeadlineExceeded) {
			t.Error(err)
		}
		close(release)
		must(t, <-done)
		f.expectIncrements(guild, 1)
		if f.View(t.Context(), guild, increment) == nil {
			t.Error("a view wrote")
		}
	})
}

func TestUpdateAfterClose(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	must(t, f.Close())
	if err := f.Update(t.Context(), guild, increment); !errors.Is(err, errClosed) {
		t.Fatal(err)
	}
}

func TestAFullDiskSavesNothingAndPasses(t *testing.T) {
	f := openAt(t, sqlitePath(t))
	limit := func(pages string) {
		_, err := f.writers.Exec("PRAGMA max_page_count = " + pages)
		must(t, err)
	}
	large := func(tx *Tx) error {
		if err := increment(tx); err != nil {
			return err
		}
		return tx.SaveMember(Member{ID: bob, Name: strings.Repeat("x", 1<<20)})
	}
	limit("1")
	if err := f.Update(t.Context(), guild, large); err == nil || !strings.Contains(err.Error(), "full") {
		t.Fatal(err)
	}
	f.expectIncrements(guild, 0)
	limit("1000000")
	f.write(guild, large)
	f.expectIncrements(guild, 1)
}

func TestALockedFileSavesNothingAndPasses(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a lock to time out")
	}
	t.Parallel()
	f := openAt(t, sqlitePath(t))
	intruder := sqlite.Pool(f.location, sqlite.Write, 1)
	defer intruder.Close()
	lock, err := intruder.Begin()
	must(t, err)
	if err := f.Update(t.Context(), guild, increment); err == nil || !strings.Contains(err.Error(), "locked") {
		t.Fatal(err)
	}
	must(t, lock.Rollback())
	f.write(guild, increment)
	f.expectIncrements(guild, 1)
}

func TestOutlivesPostgresGoingAway(t *testing.T) {
	t.Parallel()
	f, admin := openAt(t, testpg.Database(t)), testpg.Admin(t)
	location, _ := url.Parse(f.location)
	name := location.Path[1:]
	f.write(guild, increment)

	_, err := admin.Exec("ALTER DATABASE " + name + " ALLOW_CONNECTIONS false")
	must(t, err)
	_, err = admin.Exec("SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = $1", name)
	must(t, err)
	for range postgresLanes {
		if f.Update(t.Context(), guild, increment) == nil || f.Ping(t.Context()) == nil {
			t.Fatal("the database answered while it was away")
		}
	}

	_, err = admin.Exec("ALTER DATABASE " + name + " ALLOW_CONNECTIONS true")
	must(t, err)
	f.write(guild, increment)
	must(t, f.Ping(t.Context()))
	f.expectIncrements(guild, 2)
}
