// Package scheduler does the work that the clock calls for: daily posts, quiz
// reveals and pruning. What is due lives in the database and is claimed there,
// so any number of processes may run a scheduler.
package scheduler

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"strconv"
	"sync"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

const (
	tick       = time.Second
	pruneEvery = 6 * time.Hour
	// Every wait has a limit, since a connection can go silent without closing.
	lookTimeout  = 5 * time.Second
	sendTimeout  = 20 * time.Second
	pruneTimeout = 10 * time.Minute
)

// A Scheduler sends what is due through its Publisher.
type Scheduler struct {
	Trainer   *trainer.Trainer
	Publisher chat.Publisher
	Log       *slog.Logger
	Metrics   *metrics.Metrics
	Now       func() time.Time
	Processes int // about how many share the Publisher's rate limit
}

// Run works until ctx ends. Whatever that cuts off comes due again.
func (s *Scheduler) Run(ctx context.Context) {
	var loops sync.WaitGroup
	loops.Go(func() { poll(ctx, s, s.Trainer.DuePosts, s.post) })
	loops.Go(func() { poll(ctx, s, s.Trainer.DueQuizzes, s.reveal) })
	for ok := true; ok; ok = sleep(ctx, pruneEvery) {
		pruning, cancel := context.WithTimeout(ctx, pruneTimeout)
		s.report(ctx, "pruning failed", s.Trainer.Prune(pruning, s.Now()))
		cancel()
	}
	loops.Wait()
}

// poll does each due piece of work on a goroutine of its own, so that one that fails or hangs delays no other.
func poll[K comparable](ctx context.Context, s *Scheduler, due func(context.Context, time.Time) ([]K, error), do func(context.Context, K) error) {
	var running sync.WaitGroup
	defer running.Wait()
	var busy sync.Map
	// It takes this many servers hanging at once to delay another. Any more would
	// queue for the rate limit until their claims lapsed.
	slots := make(chan struct{}, max(8, 64/max(s.Processes, 1)))
	for pause := time.Duration(0); sleep(ctx, pause); {
		looking, cancel := context.WithTimeout(ctx, lookTimeout)
		keys, err := due(looking, s.Now())
		cancel()
		if pause = tick; err != nil {
			pause = 3 * tick
			s.report(ctx, "looking for scheduled work failed", err)
		}
		for _, key := range keys {
			if _, started := busy.LoadOrStore(key, true); started || ctx.Err() != nil {
				continue
			}
			slots <- struct{}{}
			running.Go(func() {
				defer func() {
					if cause := recover(); cause != nil {
						s.Log.Error("scheduled work panicked", "cause", cause, "stack", string(debug.Stack()))
					}
					busy.Delete(key)
					<-slots
				}()
				s.report(ctx, "scheduled work failed, and will be tried again", do(ctx, key))
			})
		}
	}
}

func (s *Scheduler) post(ctx context.Context, server store.ID) error {
	post, err := s.Trainer.ClaimPost(ctx, server, s.Now())
	if err != nil || post.Scope == 0 {
		return err
	}
	pause, err := s.send(ctx, "daily", func(ctx context.Context) error {
		key := strconv.FormatInt(int64(server), 36) + "-" + strconv.Itoa(int(post.Daily.Day))
		return s.Publisher.Post(ctx, chat.Post{Message: rowed(commands.PostView(post)), Channel: post.Channel, Key: key, FirstTry: post.FirstTry})
	})
	switch {
	case pause != "":
		s.Log.Warn("daily posts paused", "server", server, "error", err)
		return s.Trainer.PausePosts(ctx, post, pause, s.Now())
	case err != nil:
		return fmt.Errorf("daily post for server %v: %w", server, err)
	}
	// The post is out, so that is worth recording even during a shutdown.
	return s.Trainer.PostSent(context.WithoutCancel(ctx), post, s.Now())
}

func (s *Scheduler) reveal(ctx context.Context, due store.DueQuiz) error {
	quiz, err := s.Trainer.ClaimReveal(ctx, due, s.Now())
	if err != nil || quiz.ID == 0 {
		return err
	}
	hopeless, err := s.send(ctx, "quiz", func(ctx context.Context) error {
		return s.Publisher.Edit(ctx, chat.Place{Token: quiz.Token, Channel: quiz.Channel, Message: quiz.Message}, rowed(commands.QuizView(quiz)))
	})
	if err != nil && hopeless == "" {
		return fmt.Errorf("quiz reveal in server %v: %w", due.Scope, err)
	}
	return s.Trainer.RevealDone(ctx, due)
}

// send times and counts a send. It also returns why trying again is no use, if it is not.
func (s *Scheduler) send(ctx context.Context, kind string, fn func(context.Context) error) (permanent string, err error) {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	outcome := "refused"
	switch err = fn(ctx); {
	case err == nil:
		outcome = "sent"
	case errors.Is(err, chat.ErrGone):
		permanent = trainer.PausedNoChannel
	case errors.Is(err, chat.ErrForbidden):
		permanent = trainer.PausedNoPermission
	case errors.Is(err, chat.ErrRejected):
		permanent = trainer.PausedRejected
	default:
		outcome = "failed"
	}
	s.Metrics.Posts.WithLabelValues(kind, outcome).Inc()
	return permanent, err
}

func (s *Scheduler) report(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.Warn(what, "error", err)
	}
}

// sleep reports false if ctx ends first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

func rowed(m chat.Message) chat.Message {
	m.Rows = []chat.Row{chat.Buttons(m.Buttons...)}
	return m
}
