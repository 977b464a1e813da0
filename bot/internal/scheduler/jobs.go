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
		{kind: store.TaskWeek, slots: 1, do: s.inDatabase(s.Boards.SettleWeek)},
		{kind: store.TaskPost, slots: many, do: s.post, label: "daily"},
		{kind: store.TaskEdit, slots: few, do: s.edit, label: "edit"},
		{kind: store.TaskWelcome, slots: few, do: s.welcome, label: "welcome", patience: time.Hour},
		{kind: store.TaskQuiz, slots: many, do: s.quiz, label: "quiz", patience: 7 * 24 * time.Hour},
		{kind: store.TaskReminder, slots: few, do: s.reminder, label: "reminder"},
		{kind: store.TaskHomework, slots: few, do: s.homework, label: "homework"},
		{kind: store.TaskRoles, slots: few, do: s.roles, label: "roles"},
		{kind: store.TaskBlock, slots: 1, do: s.inDatabase(s.Blocks.Lift)},
		{kind: store.TaskAnswered, slots: 1, do: s.inDatabase(s.Tasks.Finish)},
		{kind: store.TaskErase, slots: 1, do: s.inDatabase(s.erase)},
		{kind: store.TaskPurge, slots: 1, do: s.inDatabase(s.purge)},
		{kind: store.TaskPrune, slots: 1, do: s.inDatabase(s.Upkeep.Prune)},
		{kind: store.TaskScrub, slots: 1, do: s.inDatabase(s.Upkeep.Scrub)},
	}
}

// inDatabase makes a job of work that sends nothing.
func (s *Scheduler) inDatabase(do func(context.Context, tasks.Claim, time.Time) error) func(context.Context, attempt) error {
	return func(ctx context.Context, a attempt) error { return do(ctx, a.Claim, s.Now()) }
}

func (s *Scheduler) quiz(ctx context.Context, a attempt) error {
	q, err := s.Quizzes.PrepareQuiz(ctx, a.Claim, s.Now())
	if err != nil || q.ID == 0 {
		return err
	}
	m := commands.QuizMessage(s.Services, q)
	failure := s.Publisher.Edit(ctx, commands.QuizPlace(q.Quiz), m)
	return s.settle(ctx, a, failure, outcome{
		sent:    func(ctx context.Context) error { return s.Quizzes.QuizEdited(ctx, a.Claim, q, s.Now()) },
		refused: func(ctx context.Context) error { return s.Quizzes.EditRefused(ctx, a.Claim, q, s.Now()) },
	})
}

func (s *Scheduler) reminder(ctx context.Context, a attempt) error {
	nudge, err := s.Reminders.PrepareNudge(ctx, a.Claim, s.Now())
	if err != nil || nudge.Member == 0 {
		return err
	}
	m := commands.NudgeMessage(s.Languages.For(nudge.Language), nudge)
	key := chat.Key(int64(a.Scope), int64(nudge.Member), int64(nudge.Day))
	_, failure := s.Publisher.Post(ctx, chat.Post{Message: m, Channel: nudge.DM, Key: key, FirstTry: a.TriedAt})
	return s.settle(ctx, a, failure, outcome{
		sent: func(ctx context.Context) error { return s.Reminders.NudgeSent(ctx, nudge, s.Now()) },
		refused: func(ctx context.Context) error {
			why := store.StoppedNoDMs
			if errors.Is(failure, chat.ErrNoServer) {
				why = store.StoppedNoServer
			}
			return s.Reminders.StopReminder(ctx, a.Scope, nudge.Member, why, s.Now())
		},
	})
}

func (s *Scheduler) homework(ctx context.Context, a attempt) error {
	end := func(ctx context.Context) error { return s.Tasks.Finish(ctx, a.Claim, s.Now()) }
	post, err := classroom.Reminder(ctx, s.Services, a.Claim)
	if err != nil {
		return err
	}
	if post.Channel == 0 {
		return end(ctx)
	}
	_, failure := s.Publisher.Post(ctx, post)
	return s.settle(ctx, a, failure, outcome{sent: end, refused: end})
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
