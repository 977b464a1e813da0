// Package posts decides when a server gets its daily post, and what the post shows.
package posts

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// IdleDays is how many days without a finished daily stop the post's ping. Days that a streak may skip don't count.
const IdleDays = 7

// A Post is a daily post with all that it shows. The zero Post means that there is nothing to send.
type Post struct {
	store.Post
	Language         string
	Private          bool // it counts those who finished a daily, and names none of them
	Today, Yesterday Results
	Winners          boards.Week // zero unless it announces a week
}

// Results say who has finished a daily. The daily is zero if that day had none.
type Results struct {
	Daily     store.Daily
	Finishers []store.Finisher
}

// PreparePost returns the post for a claim, or the zero Post if none is due today after all.
func (svc *Service) PreparePost(ctx context.Context, c tasks.Claim, now time.Time) (Post, error) {
	drawn, err := usecase.Draw(ctx, svc.run, c.Caller(now), dailies.DrawRow)
	if err != nil {
		return Post{}, err
	}
	post, err := usecase.Update(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (store.Post, error) {
		schedule, err := Schedule(a)
		if err != nil {
			return store.Post{}, err
		}
		if !tasks.IsDue(NextAt(a, schedule), now) { // it was due on a day that has passed
			return store.Post{}, Reschedule(a, &schedule)
		}
		daily, err := dailies.Today(a, drawn)
		if err != nil {
			return store.Post{}, err
		}
		return newPost(a, schedule, daily)
	})
	if err != nil {
		return Post{}, err
	}
	return svc.withResults(ctx, c.Caller(now), post)
}

func newPost(a *usecase.Action, s store.Schedule, daily store.Daily) (store.Post, error) {
	rests, err := streaks.RestDays(a)
	if err != nil {
		return store.Post{}, err
	}
	if err := boards.SettleWeeks(a); err != nil {
		return store.Post{}, err
	}
	week, err := a.Tx.WeekToAnnounce()
	if err != nil {
		return store.Post{}, err
	}
	post := store.Post{Day: a.Today, Channel: s.Channel, Week: week, ServerStreak: streaks.OfServer(rests, a.Server, a.Today)}
	if !rests.Has(a.Today) && !isIdle(a.Server, rests, daily) {
		post.Role = s.Role
	}
	return post, nil
}

// isIdle reports whether nobody has finished a daily in the [IdleDays] before today's.
func isIdle(server store.Server, rests streaks.Rests, today store.Daily) bool {
	if server.StreakDay == 0 { // nobody ever has, so count from the server's first daily
		return today.Number > IdleDays
	}
	return server.StreakDay < rests.Step(today.Day, -IdleDays)
}

// withResults adds who has played to a post. They may be thousands, so it reads outside the writer.
func (svc *Service) withResults(ctx context.Context, bot usecase.Caller, stored store.Post) (Post, error) {
	if stored.Day == 0 {
		return Post{}, nil
	}
	return usecase.View(ctx, svc.run, bot, func(a *usecase.Action) (Post, error) {
		today, err := resultsOf(a, stored.Day)
		if err != nil {
			return Post{}, err
		}
		yesterday, err := resultsOf(a, stored.Day-1)
		if err != nil {
			return Post{}, err
		}
		post := Post{Post: stored, Language: a.Server.Speaks(), Private: a.Server.Private, Today: today, Yesterday: yesterday}
		if stored.Week != 0 {
			post.Winners, err = boards.WeekOf(a, stored.Week)
		}
		return post, err
	})
}

func resultsOf(a *usecase.Action, day puzzles.Date) (Results, error) {
	daily, err := a.Tx.Daily(day)
	if err != nil {
		return Results{}, err
	}
	finishers, err := a.Tx.DailyResults(day)
	if err != nil {
		return Results{}, err
	}
	return Results{Daily: daily, Finishers: finishers}, nil
}

// PostSent records that a post has been sent as a message.
func (svc *Service) PostSent(ctx context.Context, c tasks.Claim, post Post, message store.ID, now time.Time) error {
	post.Message, post.EditableAt = message, now.Add(EditSpacing)
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		if err := a.Tx.SetAnnounced(post.Week); err != nil {
			return err
		}
		if err := a.Tx.SavePost(post.Post); err != nil {
			return err
		}
		if err := ChangeSchedule(a, func(s *store.Schedule) { s.PostedDay, s.Failure = max(s.PostedDay, post.Day), "" }); err != nil {
			return err
		}
		// A member who finished while the post was being sent had no post to mark.
		finished, _, err := a.Tx.Finishers(post.Day, 0)
		if err != nil || finished.Played == len(post.Today.Finishers) {
			return err
		}
		return MarkStale(a, post.Day)
	})
}

// PostFailed records why an attempt at a post failed. The post will be tried again.
func (svc *Service) PostFailed(ctx context.Context, c tasks.Claim, reason string, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		return ChangeSchedule(a, func(s *store.Schedule) { s.Failure = reason })
	})
}

// PausePosts stops a server's posts, for a reason that a moderator must fix.
func (svc *Service) PausePosts(ctx context.Context, c tasks.Claim, post Post, reason string, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		return ChangeSchedule(a, func(s *store.Schedule) {
			if s.Channel == post.Channel { // otherwise a moderator has chosen another channel meanwhile
				s.Paused, s.Failure = reason, ""
			}
		})
	})
}
