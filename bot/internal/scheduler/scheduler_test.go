package scheduler

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/discord/api"
	"predictbot/bot/internal/discord/discordtest"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/quizzes"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A rig runs two schedulers, as two processes would, on one database and a clock that tests move.
type rig struct {
	*discordtest.Server
	t *testing.T
	trainer.UseCases
	elapsed atomic.Int64
	log     lockedLog
}

func (r *rig) now() time.Time {
	return time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.elapsed.Load()))
}

func (r *rig) caller(guild int) usecase.Caller {
	return usecase.Caller{ID: store.ID(guild + 1), At: r.now(), Scope: discordtest.Guild(guild), Member: 1}
}

func start(t *testing.T, faults map[int]http.HandlerFunc) *rig {
	t.Parallel()
	r, path := &rig{Server: discordtest.New(t), t: t}, testdb.SQLite(t)
	r.Set(func(b *discordtest.Behaviour) {
		b.Intercept = func(w http.ResponseWriter, request *http.Request, next http.Handler) {
			for guild, fault := range faults {
				if strings.Contains(request.URL.Path, discordtest.Channel(guild).String()) && r.elapsed.Load() < int64(time.Hour) {
					fault(w, request)
					return
				}
			}
			next.ServeHTTP(w, request)
		}
	})
	for range 2 {
		s := r.newScheduler(path)
		var running sync.WaitGroup
		running.Go(func() { s.Run(t.Context()) })
		t.Cleanup(running.Wait)
	}
	return r
}

func (r *rig) newScheduler(path string) *Scheduler {
	log := slog.New(slog.NewTextHandler(&r.log, nil))
	base, _ := url.Parse(r.URL)
	app, err := api.New(base, discordtest.Token, log).Register(r.t.Context(), api.Application{ID: 1}, 0, nil, nil)
	if err != nil {
		r.t.Fatal(err)
	}
	r.UseCases = trainer.New(usecase.NewRunner(testdb.Open(r.t, path), testdb.Seeded(1)))
	return &Scheduler{Services: dispatch.Services{UseCases: r.UseCases, Studio: chart.NewStudio(), Publisher: app, Now: r.now}, Log: log, Metrics: metrics.New()}
}

// A lockedLog is written by many goroutines.
type lockedLog struct {
	mu   sync.Mutex
	text strings.Builder
}

func (l *lockedLog) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *lockedLog) count(text string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return strings.Count(l.text.String(), text)
}

func (r *rig) configure(guild int, changes admin.Changes) store.Schedule {
	settings, err := r.Admin.Configure(context.Background(), r.caller(guild), changes)
	if err != nil {
		r.t.Fatal(err)
	}
	return settings.Schedule
}

func failWith(status, code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { discordtest.Fail(w, status, code) }
}

func TestFailingServersDelayNoOther(t *testing.T) {
	hanging := make(chan struct{})
	r := start(t, map[int]http.HandlerFunc{
		0: func(w http.ResponseWriter, _ *http.Request) { <-hanging; discordtest.Fail(w, 500, 0) },
		1: failWith(404, 10003), 2: failWith(403, 50013),
	})
	for guild := range 8 {
		r.configure(guild, admin.Changes{Channel: new(discordtest.Channel(guild))})
	}
	discordtest.Await(t, "five posts and two pauses", func() bool {
		for guild := 3; guild < 8; guild++ {
			if r.configure(guild, admin.Changes{}).PostedDay == 0 {
				return false
			}
		}
		return r.configure(1, admin.Changes{}).Paused == store.PausedNoChannel &&
			r.configure(2, admin.Changes{}).Paused == store.PausedNoPermission
	})

	r.ForgetNonces() // so that only the database stands against a second post
	r.elapsed.Add(int64(time.Hour))
	close(hanging)
	discordtest.Await(t, "the post that hung", func() bool { return r.configure(0, admin.Changes{}).PostedDay != 0 })
	if posts := r.Record().Posts; len(posts) != 6 || posts[5].Button("Play") == "" || posts[5].Row() == nil {
		t.Fatalf("%+v", posts)
	}
}

func TestQuizzesAreRevealedOrEndInTheLog(t *testing.T) {
	r := start(t, map[int]http.HandlerFunc{1: failWith(404, 10008), 2: failWith(403, 50001)})
	for guild := range 3 {
		host := quizzes.Host{Channel: discordtest.Channel(guild), Message: store.ID(10 + guild), Token: "expired"}
		if _, err := r.Quizzes.StartQuiz(t.Context(), r.caller(guild), host, quizzes.WantedQuiz{Seconds: 60, Rounds: 1}); err != nil {
			t.Fatal(err)
		}
	}
	r.elapsed.Add(int64(20 * time.Minute))
	discordtest.Await(t, "every quiz to be done with", func() bool {
		due, err := r.Tasks.Due(t.Context(), store.TaskQuiz, r.now().Add(time.Hour))
		return err == nil && len(due) == 0
	})
	if text := r.Edited(10).Text(); !strings.Contains(text, "Nobody answered") {
		t.Fatal(text)
	}
	if logged := r.log.count(`msg="scheduled work failed for good" kind=quiz`); logged != 2 {
		t.Fatalf("%d lasting failures were logged", logged)
	}
}

func TestTheConsoleAndTheBotLeaveEachOthersWorkAlone(t *testing.T) {
	r := &rig{Server: discordtest.New(t), t: t}
	s := r.newScheduler(testdb.SQLite(t))
	for _, scope := range []store.ID{chat.ConsoleServer, discordtest.Guild(0)} {
		_, err := r.Admin.Configure(t.Context(), usecase.Caller{ID: scope, At: r.now(), Scope: scope, Member: 7}, admin.Changes{Channel: &scope})
		if err != nil {
			t.Fatal(err)
		}
	}
	for console, want := range map[bool]store.ID{true: chat.ConsoleServer, false: discordtest.Guild(0)} {
		s.Console = console
		due, err := s.due(t.Context(), job{kind: store.TaskPost})
		if err != nil || len(due) != 1 || due[0].Scope != want {
			t.Errorf("console %v: %v, %v", console, due, err)
		}
	}
}

func TestScopesTakeTurns(t *testing.T) {
	var tasks []store.DueTask
	for i, scope := range []store.ID{1, 1, 1, 2, 3, 3} {
		tasks = append(tasks, store.DueTask{Scope: scope, Subject: store.ID(i)})
	}
	if got := fmt.Sprint(inTurns(tasks)); got != "[{1 0} {2 3} {3 4} {1 1} {3 5} {1 2}]" {
		t.Fatal(got)
	}
}

func TestTheConsoleLetsNothingExpire(t *testing.T) {
	r := &rig{Server: discordtest.New(t), t: t}
	s := r.newScheduler(testdb.SQLite(t))
	if err := s.Tasks.WakeHost(t.Context(), store.TaskPrune); err != nil {
		t.Fatal(err)
	}
	for console, want := range map[bool]int{true: 0, false: 1} {
		s.Console = console
		due, err := s.due(t.Context(), job{kind: store.TaskPrune})
		if err != nil || len(due) != want {
			t.Errorf("console %v: %v, %v", console, due, err)
		}
	}
}
