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
	// do returns an error if the task must be tried again.
	do func(context.Context, attempt) error
	// patience is how long after it was due a temporary failure counts as a lasting one; 0 means never.
	patience time.Duration
	label    string // in the metrics, if it sends anything
}

// An attempt is a job's try at a task that it has claimed.
type attempt struct {
	tasks.Claim
	job job
}

// An outcome says how to record what came of sending something.
type outcome struct {
	sent    func(context.Context) error
	refused func(context.Context) error
	// ownRetry says that refused takes a temporary failure too, so that the task itself is not tried again.
	ownRetry bool
}

// work claims a task and does it. It returns an error if the task will be tried again.
func (s *Scheduler) work(ctx context.Context, j job, task store.DueTask) error {
	working, cancel := context.WithTimeout(ctx, workTimeout)
	defer cancel()
	claim, claimed, err := s.Tasks.Claim(working, j.kind, task, s.Now())
	if err != nil {
		return err
	}
	if !claimed {
		return nil
	}
	err = j.do(working, attempt{Claim: claim, job: j})

	ending, cancel := recordingContext(ctx)
	defer cancel()
	if err == nil {
		return s.Tasks.Release(ending, claim)
	}
	err = errors.Join(err, s.Tasks.Retry(ending, claim, s.Now()))
	return fmt.Errorf("%s in %v: %w", j.kind, task.Scope, err)
}

// settle records what came of sending something, which worked if failure is nil. It returns an
// error if the task must be tried again. If the thing can never be sent, the task counts as done.
func (s *Scheduler) settle(ctx context.Context, a attempt, failure error, record outcome) error {
	ctx, cancel := recordingContext(ctx)
	defer cancel()
	count := func(result string) { s.Metrics.Posts.WithLabelValues(a.job.label, result).Inc() }
	outOfPatience := a.job.patience > 0 && s.Now().Sub(a.DueAt) > a.job.patience
	switch {
	case failure == nil:
		count("sent")
		return record.sent(ctx)
	case record.ownRetry && !chat.Lasting(failure):
		count("failed")
		s.Log.Warn("scheduled work failed, and will be tried again", "kind", a.Kind, "scope", a.Scope, "error", failure)
		return record.refused(ctx)
	case chat.Lasting(failure) || outOfPatience:
		count("refused")
		s.Log.Warn("scheduled work failed for good", "kind", a.Kind, "scope", a.Scope, "subject", a.Subject, "error", failure)
		return record.refused(ctx)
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
