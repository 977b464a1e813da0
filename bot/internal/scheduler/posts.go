package scheduler

import (
	"context"
	"errors"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

func (s *Scheduler) post(ctx context.Context, c tasks.Claim) ([]errand, error) {
	post, err := s.Posts.PreparePost(ctx, c, s.Now())
	if err != nil {
		return nil, s.notePostFailure(ctx, c, store.FailedInternally, err)
	}
	if post.Day == 0 {
		return nil, nil
	}
	m, err := commands.PostMessage(s.Services, post)
	if err != nil {
		return nil, s.notePostFailure(ctx, c, store.FailedInternally, err)
	}
	var message store.ID
	return []errand{{
		send: func(ctx context.Context) (err error) {
			message, err = s.publish(ctx, c, m, post.Channel, chat.Key(int64(c.Scope), int64(post.Day), c.TriedAt.UnixMilli()))
			switch {
			case err == nil, chat.Lasting(err):
				return err
			case errors.Is(err, chat.ErrBotRefused):
				return s.notePostFailure(ctx, c, store.FailedBotRefused, err)
			default:
				return s.notePostFailure(ctx, c, store.FailedNoAnswer, err)
			}
		},
		sent: func(ctx context.Context) error { return s.Posts.PostSent(ctx, c, post, message, s.Now()) },
		refused: func(ctx context.Context, cause error) error {
			return s.Posts.PausePosts(ctx, c, post, pauseReason(cause), s.Now())
		},
	}}, nil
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

func (s *Scheduler) edit(ctx context.Context, c tasks.Claim) ([]errand, error) {
	post, err := s.Posts.PrepareEdit(ctx, c, s.Now())
	if err != nil || post.Day == 0 {
		return nil, err
	}
	m, err := commands.PostMessage(s.Services, post)
	if err != nil {
		return nil, err
	}
	return []errand{{
		send: func(ctx context.Context) error {
			return s.Publisher.Edit(ctx, chat.Place{Channel: post.Channel, Message: post.Message, Unhurried: true}, m)
		},
		sent: func(ctx context.Context) error { return s.Posts.PostEdited(ctx, c, s.Now()) },
		refused: func(ctx context.Context, cause error) error {
			if errors.Is(cause, chat.ErrGone) {
				return s.Posts.ForgetPost(ctx, c)
			}
			return s.Posts.EditRefused(ctx, c, s.Now())
		},
	}}, nil
}

func (s *Scheduler) welcome(ctx context.Context, c tasks.Claim) ([]errand, error) {
	server, err := s.Runner.Server(ctx, c.Caller(s.Now()))
	if err != nil {
		return nil, err
	}
	if server.Welcomed { // in another channel, which was the system channel at an earlier connection
		return nil, s.Servers.WelcomeSent(ctx, c, s.Now())
	}
	m := commands.WelcomeMessage(s.Languages.For(server.Speaks()))
	return []errand{{
		send: func(ctx context.Context) error {
			_, err := s.publish(ctx, c, m, c.Subject, chat.Key(int64(c.Scope)))
			return err
		},
		sent:    func(ctx context.Context) error { return s.Servers.WelcomeSent(ctx, c, s.Now()) },
		refused: func(ctx context.Context, _ error) error { return s.Servers.WelcomeRefused(ctx, c) },
	}}, nil
}
