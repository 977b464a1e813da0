package scheduler

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"predictbot/bot/internal/discordtest"
	"predictbot/bot/internal/gateway"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/testdb"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

// A rig runs two schedulers, as two processes would, on one database and a clock that tests move.
type rig struct {
	*discordtest.Server
	t       *testing.T
	trainer *trainer.Trainer
	elapsed atomic.Int64
}

func (r *rig) now() time.Time {
	return time.Date(2031, 1, 6, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.elapsed.Load()))
}

func (r *rig) caller(guild int) trainer.Caller {
	return trainer.Caller{ID: store.ID(guild + 1), At: r.now(), Scope: discordtest.Guild(guild), Member: 1}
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
	api, _ := url.Parse(r.URL)
	for range 2 {
		s := &Scheduler{Trainer: trainer.New(testdb.Open(t, path), testdb.Seeded(1)), Log: slog.New(slog.DiscardHandler), Metrics: metrics.New(), Now: r.now}
		publisher, err := gateway.Open(t.Context(), gateway.Config{Token: discordtest.Token, API: api, Log: s.Log})
		if err != nil {
			t.Fatal(err)
		}
		s.Publisher, r.trainer = publisher, s.Trainer
		var running sync.WaitGroup
		running.Go(func() { s.Run(t.Context()) })
		t.Cleanup(running.Wait)
	}
	return r
}

func (r *rig) configure(guild int, changes trainer.Changes) store.Schedule {
	settings, err := r.trainer.Configure(context.Background(), r.caller(guild), changes)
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
		r.configure(guild, trainer.Changes{Channel: new(discordtest.Channel(guild))})
	}
	discordtest.Await(t, "five posts and two pauses", func() bool {
		for guild := 3; guild < 8; guild++ {
			if r.configure(guild, trainer.Changes{}).PostedDay == 0 {
				return false
			}
		}
		return r.configure(1, trainer.Changes{}).Paused == trainer.PausedNoChannel &&
			r.configure(2, trainer.Changes{}).Paused == trainer.PausedNoPermission
	})

	r.ForgetNonces() // so that only the database stands against a second post
	r.elapsed.Add(int64(time.Hour))
	close(hanging)
	discordtest.Await(t, "the post that hung", func() bool { return r.configure(0, trainer.Changes{}).PostedDay != 0 })
	if posts := r.Record().Posts; len(posts) != 6 || posts[5].Button("Play") == "" || posts[5].Row() == nil {
		t.Fatalf("%+v", posts)
	}
}

func TestQuizzesAreRevealedOrEndQuietly(t *testing.T) {
	r := start(t, map[int]http.HandlerFunc{1: failWith(404, 10008), 2: failWith(403, 50001)})
	for guild := range 3 {
		stage := trainer.Stage{Channel: discordtest.Channel(guild), Message: store.ID(10 + guild), Token: "expired"}
		if _, err := r.trainer.StartQuiz(t.Context(), r.caller(guild), stage, "", time.Minute); err != nil {
			t.Fatal(err)
		}
	}
	r.elapsed.Add(int64(20 * time.Minute))
	discordtest.Await(t, "every quiz to be done with", func() bool {
		due, err := r.trainer.DueQuizzes(t.Context(), r.now().Add(time.Hour))
		return err == nil && len(due) == 0
	})
	if text := r.Edited(10).Text(); !strings.Contains(text, "Nobody answered") {
		t.Fatal(text)
	}
}
