package scheduler

import (
	"context"
	"errors"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

func (s *Scheduler) post(ctx context.Context, a attempt) error {
	post, err := s.Posts.PreparePost(ctx, a.Claim, s.Now())
	if err != nil {
		return s.notePostFailure(ctx, a.Claim, store.FailedInternally, err)
	}
	if post.Day == 0 {
		return nil
	}
	m := commands.PostMessage(s.Services, post)
	key := chat.Key(int64(a.Scope), int64(post.Day), a.TriedAt.UnixMilli())
	message, failure := s.Publisher.Post(ctx, chat.Post{Message: m, Channel: post.Channel, Key: key, FirstTry: a.TriedAt})
	if failure != nil && !chat.Lasting(failure) {
		reason := store.FailedNoAnswer
		if errors.Is(failure, chat.ErrBotRefused) {
			reason = store.FailedBotRefused
		}
		failure = s.notePostFailure(ctx, a.Claim, reason, failure)
	}
	return s.settle(ctx, a, failure, outcome{
		sent: func(ctx context.Context) error { return s.Posts.PostSent(ctx, a.Claim, post, message, s.Now()) },
		refused: func(ctx context.Context) error {
			return s.Posts.PausePosts(ctx, a.Claim, post, pauseReason(failure), s.Now())
		},
	})
}

// notePostFailure saves why a post failed, for /settings to show. It returns the cause, so that the post is tried again.
func (s *Scheduler) notePostFailure(ctx context.Context, c tasks.Claim, reason string, cause error) error {
	if errors.Is(cause, context.Canceled) { // the bot is shutting down
		return cause
	}
	ctx, cancel := recordingContext(ctx)
	defer cancel()
	return errors.Join(cause, s.Posts.PostFailed(ctx, c, reason, s.Now()))
}

func pauseReason(cause error) string {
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

func (s *Scheduler) edit(ctx context.Context, a attempt) error {
	post, err := s.Posts.PrepareEdit(ctx, a.Claim, s.Now())
	if err != nil || post.Day == 0 {
		return err
	}
	m := commands.PostMessage(s.Services, post)
	failure := s.Publisher.Edit(ctx, chat.Place{Channel: post.Channel, Message: post.Message, Unhurried: true}, m)
	return s.settle(ctx, a, failure, outcome{
		sent: func(ctx context.Context) error { return s.Posts.PostEdited(ctx, a.Claim, s.Now()) },
		refused: func(ctx context.Context) error {
			if errors.Is(failure, chat.ErrGone) {
				return s.Posts.ForgetPost(ctx, a.Claim)
			}
			return s.Posts.EditRefused(ctx, a.Claim, s.Now())
		},
	})
}

func (s *Scheduler) welcome(ctx context.Context, a attempt) error {
	server, err := s.Runner.Server(ctx, a.Caller(s.Now()))
	if err != nil {
		return err
	}
	if server.Welcomed { // in another channel, which was the system channel at an earlier connection
		return s.Servers.WelcomeSent(ctx, a.Claim, s.Now())
	}
	m := commands.WelcomeMessage(s.Languages.For(server.Speaks()))
	_, failure := s.Publisher.Post(ctx, chat.Post{Message: m, Channel: a.Subject, Key: chat.Key(int64(a.Scope)), FirstTry: a.TriedAt})
	return s.settle(ctx, a, failure, outcome{
		sent:    func(ctx context.Context) error { return s.Servers.WelcomeSent(ctx, a.Claim, s.Now()) },
		refused: func(ctx context.Context) error { return s.Servers.WelcomeRefused(ctx, a.Claim) },
	})
}
