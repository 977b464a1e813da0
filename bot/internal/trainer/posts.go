package trainer

import (
	"context"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// Scheduled work is claimed, done, and then marked done. A claim pushes the
// work's due time back a little, so other processes leave it alone, and work
// that failed or was cut off by a crash comes due again by itself.

// retryAt returns when claimed work is next due: soon at first, and less often
// the longer it has been failing.
func retryAt(firstTry, now time.Time) time.Time {
	return now.Add(min(max(now.Sub(firstTry)/4, 5*time.Second), time.Minute))
}

func isDue(at, now time.Time) bool { return !at.IsZero() && !at.After(now) }

// A Post is a daily post to be sent.
type Post struct {
	Scope, Channel, Role store.ID
	Daily                store.Daily
	FirstTry             time.Time // an attempt since then may have gone through
	Recap                Recap
}

// A Recap is how yesterday went. Its daily is zero if there was none.
type Recap struct {
	Daily        store.Daily
	Tally        store.Tally
	Best         []store.Standing
	ServerStreak int
}

// DuePosts returns the servers whose post may be due.
func (t *Trainer) DuePosts(ctx context.Context, now time.Time) ([]store.ID, error) {
	return t.store.DuePosts(ctx, now)
}

// ClaimPost returns a server's post for today if it is due, and otherwise the zero Post.
func (t *Trainer) ClaimPost(ctx context.Context, scope store.ID, now time.Time) (Post, error) {
	return update(ctx, t, Caller{Scope: scope, At: now}, func(a *action) (Post, error) {
		schedule, err := a.schedule()
		if err != nil || !isDue(schedule.DueAt, now) {
			return Post{}, err
		}
		if !isDue(a.nextPost(schedule), now) { // it was due on a day that has passed
			return Post{}, a.reschedule(&schedule)
		}
		if schedule.TriedAt.IsZero() || a.calendar.day(schedule.TriedAt) != a.today {
			schedule.TriedAt = now
		}
		schedule.DueAt = retryAt(schedule.TriedAt, now)
		post := Post{Scope: scope, Channel: schedule.Channel, Role: schedule.Role, FirstTry: schedule.TriedAt}
		if post.Daily, err = a.drawDaily(); err != nil {
			return Post{}, err
		}
		if post.Recap, err = a.recap(); err != nil {
			return Post{}, err
		}
		return post, a.tx.SaveSchedule(schedule)
	})
}

// PostSent records that a post is out.
func (t *Trainer) PostSent(ctx context.Context, post Post, now time.Time) error {
	return t.settlePost(ctx, post, now, func(s *store.Schedule) { s.PostedDay = max(s.PostedDay, post.Daily.Day) })
}

// Why a server's posts are paused. These values are stored.
const (
	PausedNoChannel    = "no channel"
	PausedNoPermission = "no permission"
	PausedNoEmbeds     = "no embeds"
	PausedRejected     = "rejected"
)

// PausePosts stops a server's posts, for a reason that a moderator must mend.
func (t *Trainer) PausePosts(ctx context.Context, post Post, reason string, now time.Time) error {
	return t.settlePost(ctx, post, now, func(s *store.Schedule) {
		if s.Channel == post.Channel { // or else it has been mended already
			s.Paused = reason
		}
	})
}

func (t *Trainer) settlePost(ctx context.Context, post Post, now time.Time, outcome func(*store.Schedule)) error {
	return change(ctx, t, Caller{Scope: post.Scope, At: now}, func(a *action) error {
		schedule, err := a.schedule()
		if err != nil {
			return err
		}
		outcome(&schedule)
		schedule.TriedAt = time.Time{}
		return a.reschedule(&schedule)
	})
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
	day := puzzles.DateOf(a.At.In(a.calendar.zone))
	if s.PostedDay >= a.today {
		day = s.PostedDay + 1
	}
	at := a.calendar.at(day, s.Minute)
	if end := a.calendar.end(day); !at.Before(end) { // the clocks skip from before it to midnight
		return end.Add(-time.Minute)
	}
	return at
}

func (a *action) recap() (r Recap, err error) {
	const best = 5
	if r.Daily, err = a.tx.Daily(a.today - 1); err != nil || r.Daily.Day == 0 {
		return r, err
	}
	if r.Tally, _, err = a.tx.DailyTally(r.Daily.Day, 0); err != nil {
		return r, err
	}
	r.ServerStreak = a.serverStreak(a.today)
	r.Best, err = a.tx.DailyBest(r.Daily.Day, best)
	return r, err
}
