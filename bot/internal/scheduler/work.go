package scheduler

import (
	"context"
	"errors"
	"fmt"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

// workTimeout ends an attempt before its claim lapses.
const workTimeout = tasks.ClaimTime * 3 / 4

// A job is one kind of scheduled work.
type job struct {
	kind store.TaskKind
	// slots is how many tasks run at once. Calls queue for Discord's rate limit in
	// the order that they come, so it is also the job's share of that.
	slots int
	// prepare returns what a claim has to send. Work in the database alone is done in it.
	prepare func(context.Context, tasks.Claim) ([]errand, error)
	// patience is how long after it was due a temporary failure counts as a lasting one; 0 means never.
	patience time.Duration
	label    string // in the metrics, if it has errands
}

// An errand is something to send, and how to record what came of it.
type errand struct {
	send    func(context.Context) error
	sent    func(context.Context) error
	refused func(ctx context.Context, cause error) error
	// independent says that refused takes any failure, and that the other errands go on after one.
	independent bool
}

// work claims a task and does it. It returns an error if the task will be tried again.
func (s *Scheduler) work(ctx context.Context, j job, task store.DueTask) error {
	attempt, cancel := context.WithTimeout(ctx, workTimeout)
	defer cancel()
	claim, claimed, err := s.Tasks.Claim(attempt, j.kind, task, s.Now())
	if err != nil {
		return err
	}
	if !claimed {
		return nil
	}
	err = s.runErrands(attempt, j, claim)

	ending, cancel := recordingContext(ctx)
	defer cancel()
	if err == nil {
		return s.Tasks.Release(ending, claim)
	}
	err = errors.Join(err, s.Tasks.Retry(ending, claim, s.Now()))
	return fmt.Errorf("%s in %v: %w", j.kind, task.Scope, err)
}

// runErrands stops at the first errand that is not sent. If it can never be sent, the claim still counts as done.
func (s *Scheduler) runErrands(ctx context.Context, j job, claim tasks.Claim) error {
	errands, err := j.prepare(ctx, claim)
	if err != nil {
		return err
	}
	for _, e := range errands {
		if err := ctx.Err(); err != nil {
			return err
		}
		failure := e.send(ctx)
		if err := s.settle(ctx, j, claim, e, failure); err != nil {
			return err
		}
		if failure != nil && !e.independent {
			return nil
		}
	}
	return nil
}

// settle records what came of an errand. It returns an error if the task must be tried again.
func (s *Scheduler) settle(ctx context.Context, j job, claim tasks.Claim, e errand, failure error) error {
	ctx, cancel := recordingContext(ctx)
	defer cancel()
	count := func(outcome string) { s.Metrics.Posts.WithLabelValues(j.label, outcome).Inc() }
	outOfPatience := j.patience > 0 && s.Now().Sub(claim.DueAt) > j.patience
	switch {
	case failure == nil:
		count("sent")
		return e.sent(ctx)
	case e.independent && !chat.Lasting(failure):
		count("failed")
		s.Log.Warn("scheduled work failed, and will be tried again", "kind", j.kind, "scope", claim.Scope, "error", failure)
		return e.refused(ctx, failure)
	case chat.Lasting(failure) || outOfPatience:
		count("refused")
		s.Log.Warn("scheduled work failed for good", "kind", j.kind, "scope", claim.Scope, "subject", claim.Subject, "error", failure)
		return e.refused(ctx, failure)
	default:
		count("failed")
		return failure
	}
}

// recordingContext returns a context for saving what has happened, which is worth doing
// even after a time-out or during a shutdown.
func recordingContext(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), lookTimeout)
}
