package scheduler

import (
	"context"
	"errors"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

func (s *Scheduler) jobs() []job {
	// It takes this many servers hanging at once to delay another. Any more would
	// queue for the rate limit until their claims lapsed.
	many := max(8, 64/max(s.Processes, 1))
	few := max(2, many/8)
	return []job{
		{kind: store.TaskWeek, slots: 1, prepare: s.inDatabase(s.Boards.SettleWeek)},
		{kind: store.TaskPost, slots: many, prepare: s.post, label: "daily"},
		{kind: store.TaskEdit, slots: few, prepare: s.edit, label: "edit", patience: 24 * time.Hour},
		{kind: store.TaskWelcome, slots: few, prepare: s.welcome, label: "welcome", patience: time.Hour},
		{kind: store.TaskQuiz, slots: many, prepare: s.quiz, label: "quiz", patience: 7 * 24 * time.Hour},
		{kind: store.TaskReminder, slots: few, prepare: s.reminder, label: "reminder"},
		{kind: store.TaskRoles, slots: few, prepare: s.roles, label: "roles"},
		{kind: store.TaskBlock, slots: 1, prepare: s.inDatabase(s.Blocks.Lift)},
		{kind: store.TaskAnswered, slots: 1, prepare: s.inDatabase(s.Blocks.ForgetAnswer)},
		{kind: store.TaskErase, slots: 1, prepare: s.inDatabase(s.erase)},
		{kind: store.TaskPurge, slots: 1, prepare: s.inDatabase(s.purge)},
		{kind: store.TaskPrune, slots: 1, prepare: s.inDatabase(s.Upkeep.Prune)},
		{kind: store.TaskScrub, slots: 1, prepare: s.inDatabase(s.Upkeep.Scrub)},
	}
}

// inDatabase makes a job of work that sends nothing.
func (s *Scheduler) inDatabase(do func(context.Context, tasks.Claim, time.Time) error) func(context.Context, tasks.Claim) ([]errand, error) {
	return func(ctx context.Context, c tasks.Claim) ([]errand, error) { return nil, do(ctx, c, s.Now()) }
}

func (s *Scheduler) post(ctx context.Context, c tasks.Claim) ([]errand, error) {
	post, err := s.Posts.PreparePost(ctx, c, s.Now())
	if err != nil || post.Channel == 0 {
		return nil, err
	}
	m, err := commands.PostMessage(s.Services, post)
	if err != nil {
		return nil, err
	}
	m.PingRole = post.Role
	var message store.ID
	return []errand{{
		send: func(ctx context.Context) (err error) {
			message, err = s.publish(ctx, c, m, post.Channel, chat.Key(int64(c.Scope), int64(post.Day), c.TriedAt.UnixMilli()))
			return err
		},
		sent: func(ctx context.Context) error { return s.Posts.PostSent(ctx, c, post, message, s.Now()) },
		refused: func(ctx context.Context, cause error) error {
			return s.Posts.PausePosts(ctx, c, post, pauseFor(cause), s.Now())
		},
	}}, nil
}

func (s *Scheduler) publish(ctx context.Context, c tasks.Claim, m chat.Message, channel store.ID, key string) (store.ID, error) {
	return s.Publisher.Post(ctx, chat.Post{Message: m, Channel: channel, Key: key, FirstTry: c.TriedAt})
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
		sent:    func(ctx context.Context) error { return s.Posts.PostEdited(ctx, c, s.Now()) },
		refused: func(ctx context.Context, _ error) error { return s.Posts.ForgetPost(ctx, c) },
	}}, nil
}

func (s *Scheduler) welcome(ctx context.Context, c tasks.Claim) ([]errand, error) {
	server, err := s.Runner.Server(ctx, c.Caller(s.Now()))
	if err != nil {
		return nil, err
	}
	m := commands.WelcomeMessage(s.Languages.For(server.Speaks()))
	return []errand{{
		send: func(ctx context.Context) error {
			_, err := s.publish(ctx, c, m, c.Subject, chat.Key(int64(c.Scope)))
			return err
		},
		sent:    func(ctx context.Context) error { return s.Servers.Welcomed(ctx, c) },
		refused: func(ctx context.Context, _ error) error { return s.Servers.Welcomed(ctx, c) },
	}}, nil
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

func (s *Scheduler) quiz(ctx context.Context, c tasks.Claim) ([]errand, error) {
	q, err := s.Quizzes.PrepareQuiz(ctx, c, s.Now())
	if err != nil || q.ID == 0 {
		return nil, err
	}
	m, err := commands.QuizMessage(s.Services, q)
	if err != nil {
		return nil, err
	}
	return []errand{{
		send: func(ctx context.Context) error {
			return s.Publisher.Edit(ctx, commands.QuizPlace(q.Quiz), m)
		},
		sent:    func(ctx context.Context) error { return s.Quizzes.QuizEdited(ctx, c, q, s.Now()) },
		refused: func(ctx context.Context, _ error) error { return s.Quizzes.EditRefused(ctx, c, q, s.Now()) },
	}}, nil
}

func (s *Scheduler) reminder(ctx context.Context, c tasks.Claim) ([]errand, error) {
	nudge, err := s.Reminders.PrepareNudge(ctx, c, s.Now())
	if err != nil || nudge.Member == 0 {
		return nil, err
	}
	return []errand{{
		send: func(ctx context.Context) error {
			m := commands.NudgeMessage(s.Languages.For(nudge.Language), nudge)
			_, err := s.publish(ctx, c, m, nudge.DM, chat.Key(int64(c.Scope), int64(nudge.Member), int64(nudge.Day)))
			return err
		},
		sent: func(ctx context.Context) error { return s.Reminders.NudgeSent(ctx, nudge, s.Now()) },
		refused: func(ctx context.Context, cause error) error {
			why := store.StoppedNoDMs
			if errors.Is(cause, chat.ErrNoServer) {
				why = store.StoppedNoServer
			}
			return s.Reminders.StopReminder(ctx, c.Scope, nudge.Member, why, s.Now())
		},
	}}, nil
}

func (s *Scheduler) erase(ctx context.Context, c tasks.Claim, now time.Time) error {
	return s.Privacy.Erase(ctx, c.Subject, now)
}

// purge goes on for half of its claim. What is left stays due.
func (s *Scheduler) purge(ctx context.Context, c tasks.Claim, now time.Time) error {
	began := time.Now()
	for time.Since(began) < tasks.ClaimTime/2 {
		done, err := s.Servers.Purge(ctx, c, now)
		if err != nil {
			return err
		}
		if done {
			s.Log.Info("deleted the data of a server that removed the bot 30 days ago", "server", c.Scope)
			return s.Tasks.WakeHost(ctx, store.TaskScrub)
		}
	}
	return nil
}
