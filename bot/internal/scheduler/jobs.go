package scheduler

import (
	"context"
	"errors"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

func (s *Scheduler) jobs() []job {
	// It takes this many servers hanging at once to delay another. Any more would
	// queue for the rate limit until their claims lapsed.
	many := max(8, 64/max(s.Processes, 1))
	few := max(2, many/8)
	return []job{
		{kind: store.TaskWeek, slots: 1, prepare: s.inDatabase(s.Trainer.SettleWeek)},
		{kind: store.TaskPost, slots: many, prepare: s.post, label: "daily"},
		{kind: store.TaskQuiz, slots: many, prepare: s.quiz, label: "quiz", patience: 7 * 24 * time.Hour},
		{kind: store.TaskReminder, slots: few, prepare: s.reminder, label: "reminder"},
		{kind: store.TaskRoles, slots: few, prepare: s.roles, label: "roles"},
		{kind: store.TaskBar, slots: 1, prepare: s.inDatabase(s.Trainer.LiftBar)},
		{kind: store.TaskErase, slots: 1, prepare: s.inDatabase(s.erase)},
		{kind: store.TaskPurge, slots: 1, prepare: s.inDatabase(s.purge)},
	}
}

// inDatabase makes a job of work that sends nothing.
func (s *Scheduler) inDatabase(do func(context.Context, usecase.Claim, time.Time) error) func(context.Context, usecase.Claim) ([]errand, error) {
	return func(ctx context.Context, c usecase.Claim) ([]errand, error) { return nil, do(ctx, c, s.Now()) }
}

func (s *Scheduler) post(ctx context.Context, c usecase.Claim) ([]errand, error) {
	post, err := s.Trainer.PreparePost(ctx, c, s.Now())
	if err != nil || post.Channel == 0 {
		return nil, err
	}
	m, err := commands.PostMessage(s.Studio, post)
	return []errand{{
		send: func(ctx context.Context) error {
			key := chat.Key(int64(c.Scope), int64(post.Daily.Day), c.TriedAt.UnixMilli())
			return s.Publisher.Post(ctx, chat.Post{Message: m, Channel: post.Channel, Key: key, FirstTry: c.TriedAt})
		},
		sent: func(ctx context.Context) error { return s.Trainer.PostSent(ctx, c, post, s.Now()) },
		refused: func(ctx context.Context, cause error) error {
			return s.Trainer.PausePosts(ctx, c, post, pauseFor(cause), s.Now())
		},
	}}, err
}

func pauseFor(cause error) string {
	switch {
	case errors.Is(cause, chat.ErrGone):
		return store.PausedNoChannel
	case errors.Is(cause, chat.ErrNoEmbeds):
		return store.PausedNoEmbeds
	case errors.Is(cause, chat.ErrForbidden):
		return store.PausedNoPermission
	default:
		return store.PausedRejected
	}
}

func (s *Scheduler) quiz(ctx context.Context, c usecase.Claim) ([]errand, error) {
	q, err := s.Trainer.PrepareQuiz(ctx, c, s.Now())
	if err != nil || q.ID == 0 {
		return nil, err
	}
	m, err := commands.QuizMessage(s.Studio, q)
	return []errand{{
		send: func(ctx context.Context) error {
			return s.Publisher.Edit(ctx, chat.Place{Token: q.Token, Channel: q.Channel, Message: q.Message}, m)
		},
		sent:    func(ctx context.Context) error { return s.Trainer.QuizEdited(ctx, c, q, s.Now()) },
		refused: func(ctx context.Context, _ error) error { return s.Trainer.AbandonQuiz(ctx, c) },
	}}, err
}

func (s *Scheduler) reminder(ctx context.Context, c usecase.Claim) ([]errand, error) {
	nudge, err := s.Trainer.PrepareNudge(ctx, c, s.Now())
	if err != nil || nudge.Member == 0 {
		return nil, err
	}
	return []errand{{
		send: func(ctx context.Context) error {
			key := chat.Key(int64(c.Scope), int64(nudge.Member), int64(nudge.Day))
			return s.Publisher.Post(ctx, chat.Post{Message: commands.NudgeMessage(nudge), Channel: nudge.DM, Key: key, FirstTry: c.TriedAt})
		},
		sent: func(ctx context.Context) error { return s.Trainer.NudgeSent(ctx, nudge, s.Now()) },
		refused: func(ctx context.Context, _ error) error {
			return s.Trainer.StopReminder(ctx, c.Scope, nudge.Member, store.StoppedNoDMs, s.Now())
		},
	}}, nil
}

func (s *Scheduler) erase(ctx context.Context, c usecase.Claim, now time.Time) error {
	return s.Trainer.Erase(ctx, c.Subject, now)
}

// purge goes on for half of its claim. What is left stays due.
func (s *Scheduler) purge(ctx context.Context, c usecase.Claim, now time.Time) error {
	began := time.Now()
	for time.Since(began) < usecase.ClaimTime/2 {
		done, err := s.Trainer.Purge(ctx, c, now)
		if err != nil {
			return err
		}
		if done {
			s.Log.Info("deleted the data of a server that removed the bot 30 days ago", "server", c.Scope)
			break
		}
	}
	return nil
}
