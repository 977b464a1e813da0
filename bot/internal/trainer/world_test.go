package trainer

import (
	"errors"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"
	_ "time/tzdata"

	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/testpg"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

const (
	guild            store.ID = 4 << 22
	ada, bob, cy, di store.ID = 1, 2, 3, 4
)

// A world is the use cases on a temporary database, with a clock that tests set.
type world struct {
	UseCases
	t      *testing.T
	path   string
	now    time.Time
	serial atomic.Int64
}

// newDatabase makes a database of the engine that the tests are running on.
var newDatabase = testdb.SQLite

// TestMain runs every test on SQLite, and again on PostgreSQL if there is a server.
func TestMain(m *testing.M) {
	code := m.Run()
	if code == 0 && testpg.Available() {
		newDatabase = testpg.Database
		code = m.Run()
	}
	os.Exit(code)
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{t: t, path: newDatabase(t)}
	w.at("UTC", "2031-01-06 12:00") // a Monday
	w.restart()
	return w
}

func (w *world) restart() {
	if w.Runner != nil {
		w.must(w.Runner.Store.Close())
	}
	w.UseCases = New(usecase.NewRunner(testdb.Open(w.t, w.path), testdb.Seeded(uint64(w.serial.Load()))))
}

func (w *world) at(zone, wall string) {
	w.t.Helper()
	location, err := time.LoadLocation(zone)
	w.must(err)
	w.now, err = time.ParseInLocation("2006-01-02 15:04", wall, location)
	w.must(err)
}

func (w *world) wait(d time.Duration) { w.now = w.now.Add(d) }

func (w *world) as(member store.ID) usecase.Caller {
	return usecase.Caller{ID: store.ID(w.serial.Add(1)) << 32, At: w.now, Scope: guild, Member: member, Name: "member" + member.String()}
}

func (w *world) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// ok unwraps a use case's results, and panics on an error, which fails the test with a trace.
func ok[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

func errorOf[T any](_ T, err error) error { return err }

func (w *world) expectRefusal(err error, cause string) {
	w.t.Helper()
	if _, refused := errors.AsType[*usecase.Refusal](err); !refused || !strings.Contains(err.Error(), cause) {
		w.t.Fatalf("want a refusal with %q, got %v", cause, err)
	}
}

func expect[T comparable](w *world, what string, got, want T) {
	w.t.Helper()
	if got != want {
		w.t.Fatalf("%s at %v: got %v, want %v", what, w.now, got, want)
	}
}

func (w *world) configure(changes admin.Changes) admin.Settings {
	return ok(w.Admin.Configure(w.t.Context(), w.as(di), changes))
}

func (w *world) start(member store.ID, mode store.Mode, level puzzles.Level) rounds.Round {
	return ok(w.Rounds.Start(w.t.Context(), w.as(member), rounds.Wanted{Source: store.SourceRated, Mode: mode, Level: level}))
}

func (w *world) call(round rounds.Round, right bool) rounds.Round {
	winner := round.Game.Row.Winner()
	if !right {
		winner = winner.Other()
	}
	return ok(w.Rounds.Predict(w.t.Context(), w.as(round.Member), round.ID, winner))
}

func (w *world) move(round rounds.Round, end solver.End) rounds.Round {
	return ok(w.Rounds.Move(w.t.Context(), w.as(round.Member), round.ID, len(round.Game.Moves), end))
}

func (w *world) win(round rounds.Round) rounds.Round {
	for !round.Finished() {
		round = w.move(round, round.Game.Best())
	}
	return round
}

func (w *world) resign(round rounds.Round) rounds.Round {
	return ok(w.Rounds.Resign(w.t.Context(), w.as(round.Member), round.ID, len(round.Game.Moves)))
}

func (w *world) openDaily(member store.ID) rounds.Round {
	return ok(w.Rounds.Start(w.t.Context(), w.as(member), rounds.Wanted{Source: store.SourceDaily}))
}

// daily plays perfectly whichever daily is offered.
func (w *world) daily(member store.ID) rounds.Round { return w.win(w.call(w.openDaily(member), true)) }

// claim takes the first task of a kind that is due, if any is.
func (w *world) claim(kind store.TaskKind) (tasks.Claim, bool) {
	due := ok(w.Tasks.Due(w.t.Context(), kind, w.now))
	if len(due) == 0 {
		return tasks.Claim{}, false
	}
	claim, claimed, err := w.Tasks.Claim(w.t.Context(), kind, due[0], w.now)
	w.must(err)
	return claim, claimed
}

func (w *world) standing(member store.ID, board store.BoardName, period boards.Period) store.Standing {
	return ok(w.Boards.Leaderboard(w.t.Context(), w.as(member), board, period, 0)).Own
}

func (w *world) points(member store.ID) int64 {
	return w.standing(member, store.BoardPoints, boards.PeriodAll).Score
}
