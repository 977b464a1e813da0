package scheduler

import (
	"context"
	"errors"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands"
	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

func (s *Scheduler) jobs() []job {
	// This many servers must hang at once before another is delayed. With more slots,
	// tasks would wait for the rate limit until their claims ran out.
	many := max(8, 64/max(s.Processes, 1))
	few := max(2, many/8)
	return []job{
		{kind: store.TaskWeek, slots: 1, prepare: s.inDatabase(s.Boards.SettleWeek)},
		{kind: store.TaskPost, slots: many, prepare: s.post, label: "daily"},
		{kind: store.TaskEdit, slots: few, prepare: s.edit, label: "edit"},
		{kind: store.TaskWelcome, slots: few, prepare: s.welcome, label: "welcome", patience: time.Hour},
		{kind: store.TaskQuiz, slots: many, prepare: s.quiz, label: "quiz", patience: 7 * 24 * time.Hour},
		{kind: store.TaskReminder, slots: few, prepare: s.reminder, label: "reminder"},
		{kind: store.TaskHomework, slots: few, prepare: s.homework, label: "homework"},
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

func (s *Scheduler) publish(ctx context.Context, c tasks.Claim, m chat.Message, channel store.ID, key string) (store.ID, error) {
	return s.Publisher.Post(ctx, chat.Post{Message: m, Channel: channel, Key: key, FirstTry: c.TriedAt})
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

func (s *Scheduler) homework(ctx context.Context, c tasks.Claim) ([]errand, error) {
	end := func(ctx context.Context) error { return s.Homework.EndReminder(ctx, c, s.Now()) }
	post, err := classroom.Reminder(ctx, s.Services, c)
	if err != nil {
		return nil, err
	}
	if post.Channel == 0 {
		return nil, end(ctx)
	}
	return []errand{{
		send: func(ctx context.Context) error {
			_, err := s.Publisher.Post(ctx, post)
			return err
		},
		sent:    end,
		refused: func(ctx context.Context, _ error) error { return end(ctx) },
	}}, nil
}

func (s *Scheduler) erase(ctx context.Context, c tasks.Claim, now time.Time) error {
	return s.Privacy.Erase(ctx, c.Subject, now)
}

// purge deletes batches for half of its claim's time. If any data is left, the task stays due.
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
