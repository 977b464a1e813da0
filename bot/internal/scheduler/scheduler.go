// Package scheduler does the work that the clock calls for. What is due lives in
// the database and is claimed there, so any number of processes may run a
// scheduler, and each piece of work is done by one of them.
//
// A kind of work is an entry in [Scheduler.jobs]. It says what to send and how to
// record the outcome. The scheduler alone claims, times, counts, retries and logs it.
package scheduler

import (
	"context"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/metrics"
	"predictbot/bot/internal/pause"
	"predictbot/store"
)

const (
	tick = time.Second
	// Every wait has a limit, since a connection can go silent without closing.
	lookTimeout = 5 * time.Second
)

// A Scheduler sends what is due through its Publisher.
type Scheduler struct {
	dispatch.Services
	Log       *slog.Logger
	Metrics   *metrics.Metrics
	Processes int  // about how many share the Publisher's rate limit
	Console   bool // it works for the console's server alone; otherwise it works for every other scope
}

// Run works until ctx ends. Whatever that cuts off comes due again.
func (s *Scheduler) Run(ctx context.Context) {
	for _, kind := range []store.TaskKind{store.TaskPrune, store.TaskScrub} {
		s.report(ctx, "starting the upkeep failed", s.Tasks.WakeHost(ctx, kind))
	}
	var loops sync.WaitGroup
	for _, j := range s.jobs() {
		loops.Go(func() { s.poll(ctx, j) })
	}
	loops.Wait()
}

// CatchUp does what is due, one piece after another, until nothing is.
// Tests that move the clock call it in place of [Scheduler.Run].
func (s *Scheduler) CatchUp(ctx context.Context) error {
	worked := false
	for _, j := range s.jobs() {
		tasks, err := s.due(ctx, j)
		if err != nil {
			return err
		}
		for _, task := range tasks {
			worked = true
			if err := s.work(ctx, j, task); err != nil {
				return err
			}
		}
	}
	if !worked {
		return nil
	}
	return s.CatchUp(ctx)
}

// poll does each due task on a goroutine of its own, so that one that fails or hangs delays no other.
func (s *Scheduler) poll(ctx context.Context, j job) {
	var running sync.WaitGroup
	defer running.Wait()
	slots := make(chan struct{}, j.slots)
	for {
		began := time.Now()
		tasks, err := s.due(ctx, j)
		s.report(ctx, "looking for scheduled work failed", err)
		for _, task := range tasks {
			slots <- struct{}{}
			running.Go(func() {
				defer func() { <-slots }()
				defer s.survivePanic()
				s.report(ctx, "scheduled work failed, and will be tried again", s.work(ctx, j, task))
			})
			if time.Since(began) > tick || ctx.Err() != nil { // look again, for the scopes that have come due since
				break
			}
		}
		if pause.For(ctx, time.Until(began.Add(tick))) != nil {
			return
		}
	}
}

// due returns a job's due tasks, with the scopes taking turns.
func (s *Scheduler) due(ctx context.Context, j job) ([]store.DueTask, error) {
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	// The console can't check the machine's clock against Discord's, so it lets nothing expire.
	if s.Console && j.kind == store.TaskPrune {
		return nil, nil
	}
	if err := s.ExcuseDowntime(ctx); err != nil {
		return nil, err
	}
	tasks, err := s.Tasks.Due(ctx, j.kind, s.Now())
	if err != nil {
		return nil, err
	}
	tasks = slices.DeleteFunc(tasks, func(t store.DueTask) bool {
		return t.Scope != store.Host && (t.Scope == chat.ConsoleServer) != s.Console
	})
	return inTurns(tasks), nil
}

// inTurns puts every scope's first task before any scope's second, and so on.
func inTurns(tasks []store.DueTask) []store.DueTask {
	var turns [][]store.DueTask
	taken := map[store.ID]int{}
	for _, task := range tasks {
		turn := taken[task.Scope]
		taken[task.Scope]++
		if turn == len(turns) {
			turns = append(turns, nil)
		}
		turns[turn] = append(turns[turn], task)
	}
	return slices.Concat(turns...)
}

func (s *Scheduler) survivePanic() {
	cause := recover()
	if cause != nil {
		s.Log.Error("scheduled work panicked", "cause", cause, "stack", string(debug.Stack()))
	}
}

func (s *Scheduler) report(ctx context.Context, what string, err error) {
	if err != nil && ctx.Err() == nil {
		s.Log.Warn(what, "error", err)
	}
}
