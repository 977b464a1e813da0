// Package reminders decides when a member gets a direct message about the daily.
package reminders

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/posts"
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

const (
	// IdleDays is how many days without play, rest days aside, stop a reminder.
	IdleDays = 14
	// reminderLife is how late a reminder may go out.
	reminderLife = 45 * time.Minute
)

// A Reminder is a member's reminder, which is zero if they have never had one.
type Reminder struct {
	store.Reminder
	NextAt     time.Time // zero if it is off
	ServerZone string    // which it follows if it has none of its own
}

// Reminder returns the caller's reminder.
func (svc *Service) Reminder(ctx context.Context, c usecase.Caller) (Reminder, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Reminder, error) {
		r, err := a.Tx.Reminder(a.Member)
		if err != nil {
			return Reminder{}, err
		}
		task, err := a.Tx.Task(store.TaskReminder, a.Member)
		return Reminder{Reminder: r, NextAt: task.DueAt, ServerZone: a.Server.Zone}, err
	})
}

// SetReminder turns the caller's reminder on, with the channels, minute, zone and language of wanted.
func (svc *Service) SetReminder(ctx context.Context, c usecase.Caller, wanted store.Reminder) (Reminder, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Reminder, error) {
		before, err := a.Tx.Reminder(a.Member)
		if err != nil {
			return Reminder{}, err
		}
		r := wanted
		r.Member, r.Stopped, r.SetDay, r.SentDay = a.Member, "", a.Today, before.SentDay
		return svc.saveReminder(a, r)
	})
}

// StopReminder turns a member's reminder in a scope off, if they have one.
func (svc *Service) StopReminder(ctx context.Context, scope, member store.ID, reason string, now time.Time) error {
	return svc.changeReminder(ctx, usecase.Caller{Scope: scope, At: now}, member, func(r *store.Reminder) { r.Stopped = reason })
}

func (svc *Service) changeReminder(ctx context.Context, bot usecase.Caller, member store.ID, fn func(*store.Reminder)) error {
	return usecase.Change(ctx, svc.run, bot, func(a *usecase.Action) error {
		r, err := a.Tx.Reminder(member)
		if err != nil {
			return err
		}
		if r.Member == 0 {
			return a.Tx.SetDue(store.TaskReminder, member, time.Time{})
		}
		fn(&r)
		_, err = svc.saveReminder(a, r)
		return err
	})
}

// saveReminder also schedules it: for the first time to come on a day that has had none.
func (svc *Service) saveReminder(a *usecase.Action, r store.Reminder) (Reminder, error) {
	zone, err := svc.run.Zone(cmp.Or(r.Zone, a.Server.Zone))
	if err != nil {
		return Reminder{}, err
	}
	saved := Reminder{Reminder: r, ServerZone: a.Server.Zone}
	own := usecase.Calendar{Zone: zone}
	day := max(own.Day(a.At), r.SentDay+1)
	for r.Stopped == "" && !saved.NextAt.After(a.At) {
		saved.NextAt = own.At(day, r.Minute)
		day++
	}
	if err := a.Tx.SetDue(store.TaskReminder, r.Member, saved.NextAt); err != nil {
		return Reminder{}, err
	}
	return saved, a.Tx.SaveReminder(r)
}

// A Nudge is a reminder to be sent.
type Nudge struct {
	Scope, Member store.ID
	DM            store.ID
	Language      string
	Channel       store.ID     // where to play
	Day           puzzles.Date // of the reminder, in its own zone
	Streak        store.Streak // that depends on it
	Begun         bool         // the daily is
	EndsAt        time.Time    // of the server's day
}

// PrepareNudge returns the DM for a claim. If none is to be sent today, it
// reschedules or stops the reminder, and returns the zero Nudge.
func (svc *Service) PrepareNudge(ctx context.Context, c tasks.Claim, now time.Time) (Nudge, error) {
	var idle bool
	nudge, err := usecase.View(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (Nudge, error) {
		r, err := a.Tx.Reminder(c.Subject)
		if err != nil || r.Member == 0 || r.Stopped != "" {
			return Nudge{}, err
		}
		idle, err = isIdle(a, r)
		if err != nil || idle || !a.Server.LeftAt.IsZero() {
			return Nudge{}, err
		}
		zone, err := svc.run.Zone(cmp.Or(r.Zone, a.Server.Zone))
		if err != nil {
			return Nudge{}, err
		}
		// After an outage the task may be days old, so the latest day that is due counts.
		own := usecase.Calendar{Zone: zone}
		day := own.Day(now)
		if own.At(day, r.Minute).After(now) {
			day--
		}
		if now.Sub(own.At(day, r.Minute)) > reminderLife || day <= r.SentDay {
			return Nudge{}, nil
		}
		return nudge(a, r, day)
	})
	if err != nil || nudge.Member != 0 {
		return nudge, err
	}
	return Nudge{}, svc.changeReminder(ctx, c.Caller(now), c.Subject, func(r *store.Reminder) {
		if idle {
			r.Stopped = store.StoppedIdle
		}
	})
}

func isIdle(a *usecase.Action, r store.Reminder) (bool, error) {
	rests, err := streaks.RestDays(a)
	if err != nil {
		return false, err
	}
	since := a.Today
	for range IdleDays {
		since = rests.Step(since, -1)
	}
	played, err := blocks.PlayedSince(a, r.Member, since)
	return !played && r.SetDay < since, err
}

// nudge returns the zero Nudge if today's daily is done, or today is a rest day.
func nudge(a *usecase.Action, r store.Reminder, day puzzles.Date) (Nudge, error) {
	rests, err := streaks.RestDays(a)
	if err != nil || rests.Has(a.Today) {
		return Nudge{}, err
	}
	round, err := a.Tx.DailyRound(r.Member, a.Today)
	if err != nil || round.Finished() {
		return Nudge{}, err
	}
	blocked, err := blocks.IsBlocked(a, r.Member)
	if err != nil || blocked {
		return Nudge{}, err
	}
	m, err := a.Tx.Member(r.Member)
	if err != nil {
		return Nudge{}, err
	}
	schedule, err := posts.Schedule(a)
	if schedule.Paused == store.PausedNoChannel {
		schedule.Channel = 0
	}
	return Nudge{
		Scope: a.Scope, Member: r.Member, DM: r.DM, Language: r.Language,
		Channel: cmp.Or(schedule.Channel, r.Channel), Day: day,
		Streak: rests.Standing(m.Streak, a.Today), Begun: round.ID != 0, EndsAt: a.Calendar.End(a.Today),
	}, err
}

// NudgeSent records that a day's reminder is out.
func (svc *Service) NudgeSent(ctx context.Context, n Nudge, now time.Time) error {
	return svc.changeReminder(ctx, usecase.Caller{Scope: n.Scope, At: now}, n.Member, func(r *store.Reminder) { r.SentDay = max(r.SentDay, n.Day) })
}

// ServerReminders returns where the caller plays the dailies that they are reminded of.
func (svc *Service) ServerReminders(ctx context.Context, c usecase.Caller) ([]store.Venue, error) {
	return svc.run.Store.RemindedOf(ctx, c.Member)
}
