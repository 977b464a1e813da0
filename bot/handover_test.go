package bot

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"syscall"
	"testing"
	"time"

	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/testdb"
	"predictbot/internal/setup"
	"predictbot/internal/testpg"
	"predictbot/store"
)

func onBothEngines(t *testing.T, test func(t *testing.T, discord *discordtest.Server, database string)) {
	t.Parallel()
	for engine, newDatabase := range map[string]func(testing.TB) string{"sqlite": testdb.SQLite, "postgres": testpg.Database} {
		t.Run(engine, func(t *testing.T) {
			t.Parallel()
			test(t, discordtest.New(t), newDatabase(t))
		})
	}
}

// count returns the number of rows in a table, which a WHERE clause may follow.
func count(t *testing.T, database, from string) (rows int) {
	t.Helper()
	db := testdb.Connect(t, database)
	defer db.Close()
	if err := db.QueryRow(`SELECT COUNT(*) FROM ` + from).Scan(&rows); err != nil {
		t.Fatal(err)
	}
	return rows
}

// lock holds up every update until unlock is called.
func lock(t *testing.T, database string) (unlock func()) {
	t.Helper()
	statement := `BEGIN IMMEDIATE`
	if strings.HasPrefix(database, "postgres") {
		statement = `SELECT pg_advisory_lock(-486)` // as a migration does
	}
	db := testdb.Connect(t, database)
	if _, err := db.Exec(statement); err != nil {
		t.Fatal(err)
	}
	return func() { _ = db.Close() }
}

// generate has a moderator add ten puzzles.
func generate(discord *discordtest.Server) *discordtest.Exchange {
	return discord.Type(discordtest.Member{}, "puzzle",
		`{"type":1,"name":"generate","options":[{"type":3,"name":"level","value":"easy"},{"type":4,"name":"count","value":10}]}`)
}

// loseAnswer lets a call take effect, and then fails it.
func loseAnswer(w http.ResponseWriter, r *http.Request, fake http.Handler) {
	fake.ServeHTTP(httptest.NewRecorder(), r)
	w.WriteHeader(http.StatusBadGateway)
}

func TestOfTwoProcessesOnAShardOneActs(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a handover")
	}
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		old := launch(t, discord, database)
		next := launch(t, discord, database)
		var exchanges []*discordtest.Exchange
		answer := func(x *discordtest.Exchange) {
			t.Helper()
			exchanges = append(exchanges, x)
			for _, want := range []string{"callback 5", "PATCH"} {
				if got, err := x.Next(t.Context()); err != nil || got.How != want {
					t.Fatalf("want %s, got %+v: %v", want, got, err)
				}
			}
		}
		for range 5 {
			answer(generate(discord))
		}
		for lost := range int64(2) { // the answer to one deferral, and then to both
			discord.Disturb("/callback", lost+1, loseAnswer)
			answer(generate(discord))
		}
		unlock := lock(t, database)
		time.AfterFunc(2500*time.Millisecond, unlock)
		answer(generate(discord))

		if err := errors.Join(old.Process.Signal(syscall.SIGTERM), old.Wait()); err != nil {
			t.Fatal(err)
		}
		expectServed(t, discord, discordtest.Member{})
		if err := errors.Join(next.Process.Signal(syscall.SIGTERM), next.Wait()); err != nil {
			t.Fatal(err)
		}
		if got := count(t, database, "puzzles"); got != 10*len(exchanges) {
			t.Errorf("%d commands added %d puzzles", len(exchanges), got)
		}
		for _, x := range exchanges {
			if more := x.Answers(); len(more) > 0 {
				t.Errorf("a reply was touched again: %+v", more)
			}
		}
	})
}

func TestAClockThatIsAYearAheadDeletesAndExcusesNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		const ahead = 400 * 24 * time.Hour
		discord.Set(func(b *discordtest.Behaviour) { b.Skew = -ahead })
		now := time.Now().Add(-ahead)
		db := testdb.Open(t, database)
		testdb.Exec(t, database, `INSERT INTO owners VALUES (-1, 1)`)
		err := db.Update(t.Context(), discordtest.Guild(0), func(tx *store.Tx) error {
			return errors.Join(
				tx.SaveServer(store.Server{Zone: "UTC"}),
				tx.AddAction(store.Action{ID: 1, At: now}),
				tx.AddAction(store.Action{ID: 2, At: now.AddDate(-1, 0, 0)}),
				tx.SaveUptime(store.Uptime{Shards: 1, From: now, To: now}),
			)
		})
		if err != nil {
			t.Fatal(err)
		}
		p := launch(t, discord, database)
		discordtest.Await(t, "the old log entry to expire", func() bool { return count(t, database, "actions WHERE id = 2") == 0 })
		if count(t, database, "actions") != 1 || count(t, database, "outages") != 0 {
			t.Error("today's log entry was deleted, or days were excused")
		}
		if !strings.Contains(p.logged(), "clock is 400 days ahead") {
			t.Error("the log says nothing of the clock")
		}
	})
}

func TestAProcessStopsWhenTheDatabaseIsMigratedUnderIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		p := launch(t, discord, database)
		testdb.Exec(t, database, `INSERT INTO predictbot_migrations (version_id, is_applied) VALUES (999, TRUE)`)
		if p.Wait() == nil || p.ProcessState.ExitCode() != 78 {
			t.Fatal(p.ProcessState)
		}
	})
}

func TestAnotherApplicationsDatabaseIsRefusedUntilItIsAdopted(t *testing.T) {
	onBothEngines(t, func(t *testing.T, discord *discordtest.Server, database string) {
		testdb.Open(t, database)
		testdb.Exec(t, database, `INSERT INTO owners VALUES (-1, 9)`)
		config := Config{Token: discordtest.Token, APIURL: discord.URL, DatabaseURL: database, Log: io.Discard}
		err := Run(t.Context(), config)
		if !setup.IsFault(err) || !strings.Contains(err.Error(), "predictbot adopt") || discord.Record().Commands != nil {
			t.Fatal(err)
		}
		if _, err := Adopt(t.Context(), config); err != nil {
			t.Fatal(err)
		}
		launch(t, discord, database)
		expectServed(t, discord, discordtest.Member{})
	})
}
