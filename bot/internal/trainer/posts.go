package trainer

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Post is a daily post to be sent.
type Post struct {
	Channel, Role store.ID
	Daily         store.Daily
	Recap         Recap
	LastWeek      []store.Standing // its first places, if this post is to name them
	MoreTied      bool             // with the last of those
}

// A Recap is how yesterday went. Its daily is zero if there was none.
type Recap struct {
	Daily        store.Daily
	Open         bool // members may still be finishing it
	Tally        store.Tally
	Best         []store.Standing
	ServerStreak int
}

// PreparePost returns the post for a claim, or the zero Post if none is due today after all.
func (t *Trainer) PreparePost(ctx context.Context, c usecase.Claim, now time.Time) (Post, error) {
	post, err := usecase.Update(ctx, t.run, c.Caller(now), func(a *usecase.Action) (Post, error) {
		schedule, err := a.Schedule()
		if err != nil {
			return Post{}, err
		}
		if !usecase.IsDue(a.NextPost(schedule), now) { // it was due on a day that has passed
			return Post{}, a.Reschedule(&schedule)
		}
		daily, err := drawDaily(a)
		if err != nil {
			return Post{}, err
		}
		return Post{Channel: schedule.Channel, Role: schedule.Role, Daily: daily}, settleWeek(a, usecase.Monday(a.Today)-7)
	})
	if err != nil || post.Channel == 0 {
		return Post{}, err
	}
	return usecase.View(ctx, t.run, c.Caller(now), func(a *usecase.Action) (Post, error) {
		const named = 6 // three places, with room for ties
		podium, err := a.Tx.UnannouncedPodium(usecase.Monday(a.Today)-7, named+1)
		if err != nil {
			return Post{}, err
		}
		post.LastWeek, post.MoreTied = podium[:min(named, len(podium))], len(podium) > named
		post.Recap, err = recap(a)
		return post, err
	})
}

func recap(a *usecase.Action) (r Recap, err error) {
	const best = 3
	r.Daily, err = a.Tx.Daily(a.Today - 1)
	if err != nil || r.Daily.Day == 0 {
		return r, err
	}
	r.Open = a.At.Before(r.Daily.ClosesAt)
	r.ServerStreak = serverStreak(a, a.Today)
	r.Tally, _, err = a.Tx.Finishers(r.Daily.Day, 0)
	if err != nil {
		return r, err
	}
	r.Best, err = a.Tx.DailyBest(r.Daily.Day, best)
	return r, err
}

// PostSent records that a post is out.
func (t *Trainer) PostSent(ctx context.Context, c usecase.Claim, post Post, now time.Time) error {
	return usecase.Change(ctx, t.run, c.Caller(now), func(a *usecase.Action) error {
		if len(post.LastWeek) > 0 {
			if err := a.Tx.SetAnnounced(usecase.Monday(post.Daily.Day) - 7); err != nil {
				return err
			}
		}
		return a.ChangeSchedule(func(s *store.Schedule) { s.PostedDay = max(s.PostedDay, post.Daily.Day) })
	})
}

// PausePosts stops a server's posts, for a reason that a moderator must mend.
func (t *Trainer) PausePosts(ctx context.Context, c usecase.Claim, post Post, reason string, now time.Time) error {
	return usecase.Change(ctx, t.run, c.Caller(now), func(a *usecase.Action) error {
		return a.ChangeSchedule(func(s *store.Schedule) {
			if s.Channel == post.Channel { // or else it has been mended already
				s.Paused = reason
			}
		})
	})
}
