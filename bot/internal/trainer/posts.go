package trainer

import (
	"context"
	"time"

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
func (t *Trainer) PreparePost(ctx context.Context, c Claim, now time.Time) (Post, error) {
	post, err := update(ctx, t, c.caller(now), func(a *action) (Post, error) {
		schedule, err := a.schedule()
		if err != nil {
			return Post{}, err
		}
		if !isDue(a.nextPost(schedule), now) { // it was due on a day that has passed
			return Post{}, a.reschedule(&schedule)
		}
		daily, err := a.drawDaily()
		if err != nil {
			return Post{}, err
		}
		return Post{Channel: schedule.Channel, Role: schedule.Role, Daily: daily}, a.settleWeek(monday(a.today) - 7)
	})
	if err != nil || post.Channel == 0 {
		return Post{}, err
	}
	return view(ctx, t, c.caller(now), func(a *action) (Post, error) {
		const named = 6 // three places, with room for ties
		podium, err := a.tx.UnannouncedPodium(monday(a.today)-7, named+1)
		if err != nil {
			return Post{}, err
		}
		post.LastWeek, post.MoreTied = podium[:min(named, len(podium))], len(podium) > named
		post.Recap, err = a.recap()
		return post, err
	})
}

func (a *action) recap() (r Recap, err error) {
	const best = 3
	r.Daily, err = a.tx.Daily(a.today - 1)
	if err != nil || r.Daily.Day == 0 {
		return r, err
	}
	r.Open = a.At.Before(r.Daily.ClosesAt)
	r.ServerStreak = a.serverStreak(a.today)
	r.Tally, _, err = a.tx.Finishers(r.Daily.Day, 0)
	if err != nil {
		return r, err
	}
	r.Best, err = a.tx.DailyBest(r.Daily.Day, best)
	return r, err
}

// PostSent records that a post is out.
func (t *Trainer) PostSent(ctx context.Context, c Claim, post Post, now time.Time) error {
	return change(ctx, t, c.caller(now), func(a *action) error {
		if len(post.LastWeek) > 0 {
			if err := a.tx.SetAnnounced(monday(post.Daily.Day) - 7); err != nil {
				return err
			}
		}
		return a.changeSchedule(func(s *store.Schedule) { s.PostedDay = max(s.PostedDay, post.Daily.Day) })
	})
}

// Why a server's posts are paused. These values are stored.
const (
	PausedNoChannel    = "no channel"
	PausedNoPermission = "no permission"
	PausedNoEmbeds     = "no embeds"
	PausedRejected     = "rejected"
)

// PausePosts stops a server's posts, for a reason that a moderator must mend.
func (t *Trainer) PausePosts(ctx context.Context, c Claim, post Post, reason string, now time.Time) error {
	return change(ctx, t, c.caller(now), func(a *action) error {
		return a.changeSchedule(func(s *store.Schedule) {
			if s.Channel == post.Channel { // or else it has been mended already
				s.Paused = reason
			}
		})
	})
}

func (a *action) changeSchedule(fn func(*store.Schedule)) error {
	schedule, err := a.schedule()
	if err != nil {
		return err
	}
	fn(&schedule)
	return a.reschedule(&schedule)
}

func (a *action) schedule() (store.Schedule, error) {
	return a.tx.Schedule(store.Schedule{Minute: 9 * 60})
}

func (a *action) reschedule(schedule *store.Schedule) error {
	schedule.DueAt = a.nextPost(*schedule)
	return a.tx.SaveSchedule(*schedule)
}

// nextPost returns the time of the first post that is not out yet, which may
// have passed today. It is zero if the server gets no posts.
func (a *action) nextPost(s store.Schedule) time.Time {
	if !s.Posting || s.Paused != "" || !a.server.LeftAt.IsZero() {
		return time.Time{}
	}
	day := a.calendar.date(a.At)
	if s.PostedDay >= a.today {
		day = s.PostedDay + 1
	}
	at := a.calendar.at(day, s.Minute)
	end := a.calendar.end(day)
	if !at.Before(end) { // the clocks skip from before it to midnight
		return end.Add(-time.Minute)
	}
	return at
}
