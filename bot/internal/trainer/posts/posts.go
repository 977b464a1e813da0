// Package posts decides when a server gets its daily post, and what the post shows.
package posts

import (
	"cmp"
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

// A Post is a daily post as it is to be shown. The zero Post is none.
type Post struct {
	store.Post
	Language  string
	Private   bool // it counts those who played, and names none
	Daily     store.Daily
	Finishers []store.Finisher
	Recap     Recap
	LastWeek  []store.Standing // its first places, if this post names them
}

// A Recap is how the day before went. Its daily is zero if there was none.
type Recap struct {
	Daily     store.Daily
	Open      bool // members may still be finishing it
	Finishers []store.Finisher
}

// PreparePost returns the post for a claim, or none if none is due today after all.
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
		if _, err := dailies.Today(a, drawn); err != nil {
			return store.Post{}, err
		}
		return newPost(a, schedule)
	})
	if err != nil {
		return Post{}, err
	}
	return svc.showPost(ctx, c.Caller(now), post)
}

func newPost(a *usecase.Action, s store.Schedule) (store.Post, error) {
	post := store.Post{Day: a.Today, Channel: s.Channel, Role: s.Role, StatesRules: s.PostedDay == 0}
	rests, err := streaks.RestDays(a)
	if err != nil {
		return post, err
	}
	post.ServerStreak = streaks.OfServer(rests, a.Server, a.Today)
	lastWeek := usecase.Monday(a.Today) - 7
	if err := boards.SettleWeek(a, lastWeek); err != nil {
		return post, err
	}
	post.NamesWeek, err = a.Tx.Unannounced(lastWeek)
	return post, err
}

// showPost reads who has played outside the writer, since they may be thousands.
func (svc *Service) showPost(ctx context.Context, bot usecase.Caller, stored store.Post) (Post, error) {
	if stored.Day == 0 {
		return Post{}, nil
	}
	return usecase.View(ctx, svc.run, bot, func(a *usecase.Action) (post Post, err error) {
		post = Post{Post: stored, Language: a.Server.Speaks(), Private: a.Server.Private}
		post.Daily, post.Finishers, err = resultsOf(a, post.Day)
		if err != nil {
			return post, err
		}
		post.Recap.Daily, post.Recap.Finishers, err = resultsOf(a, post.Day-1)
		post.Recap.Open = a.At.Before(post.Recap.Daily.ClosesAt)
		if err != nil || !post.NamesWeek {
			return post, err
		}
		post.LastWeek, err = a.Tx.Podium(usecase.Monday(post.Day) - 7)
		return post, err
	})
}

func resultsOf(a *usecase.Action, day puzzles.Date) (store.Daily, []store.Finisher, error) {
	daily, err := a.Tx.Daily(day)
	if err != nil {
		return daily, nil, err
	}
	finishers, err := a.Tx.DailyResults(day)
	return daily, finishers, err
}

// PostSent records that a post is out as a message.
func (svc *Service) PostSent(ctx context.Context, c tasks.Claim, post Post, message store.ID, now time.Time) error {
	post.Message, post.EditedAt = message, now
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		if post.NamesWeek {
			if err := a.Tx.SetAnnounced(usecase.Monday(post.Day) - 7); err != nil {
				return err
			}
		}
		if err := a.Tx.SavePost(post.Post); err != nil {
			return err
		}
		if err := touchIfBehind(a, post); err != nil {
			return err
		}
		return ChangeSchedule(a, func(s *store.Schedule) { s.PostedDay = max(s.PostedDay, post.Day) })
	})
}

// touchIfBehind catches the finishes that came while a post was on its way, and found none to touch.
func touchIfBehind(a *usecase.Action, post Post) error {
	finished, _, err := a.Tx.Finishers(post.Day, 0)
	if err != nil || finished.Played == len(post.Finishers) {
		return err
	}
	return MarkStale(a, post.Day)
}

// PausePosts stops a server's posts, for a reason that a moderator must mend.
func (svc *Service) PausePosts(ctx context.Context, c tasks.Claim, post Post, reason string, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		return ChangeSchedule(a, func(s *store.Schedule) {
			if s.Channel == post.Channel { // or else it has been mended already
				s.Paused = reason
			}
		})
	})
}

// PrepareEdit returns a claimed post as it stands now. Whatever changes from here on makes it stale again.
func (svc *Service) PrepareEdit(ctx context.Context, c tasks.Claim, now time.Time) (Post, error) {
	post, err := usecase.Update(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (store.Post, error) {
		post, err := a.Tx.Post(puzzles.Date(c.Subject))
		if err != nil || post.Day == 0 || !a.Server.LeftAt.IsZero() {
			return store.Post{}, cmp.Or(err, a.Tx.SetDue(store.TaskEdit, c.Subject, time.Time{}))
		}
		post.Stale, post.EditedAt = false, now
		return post, a.Tx.SavePost(post)
	})
	if err != nil {
		return Post{}, err
	}
	return svc.showPost(ctx, c.Caller(now), post)
}

// PostEdited records that a claimed post shows what [Service.PrepareEdit] returned.
func (svc *Service) PostEdited(ctx context.Context, c tasks.Claim, now time.Time) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		post, err := tx.Post(puzzles.Date(c.Subject))
		if err != nil || post.Day == 0 {
			return err
		}
		var next time.Time
		if post.Stale {
			next = now.Add(EditSpacing)
		}
		post.EditedAt = now
		return cmp.Or(tx.SavePost(post), tx.SetDue(store.TaskEdit, c.Subject, next))
	})
}

// ForgetPost gives up a claimed post whose message can't be edited.
func (svc *Service) ForgetPost(ctx context.Context, c tasks.Claim) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error {
		return cmp.Or(tx.DeletePost(puzzles.Date(c.Subject)), tx.SetDue(store.TaskEdit, c.Subject, time.Time{}))
	})
}
