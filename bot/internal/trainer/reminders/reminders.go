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
	// IdleDays is how many days without play stop a reminder. Days that a streak may skip don't count.
	IdleDays = 14
	// maxDelay is how late a reminder may be sent.
	maxDelay = 45 * time.Minute
)

// A Reminder is a member's reminder, which is zero if they have never had one.
type Reminder struct {
	store.Reminder
	NextAt     time.Time // zero if it is off
	ServerZone string    // used if the reminder has no zone of its own
}

// Reminder returns the caller's reminder.
func (svc *Service) Reminder(ctx context.Context, c usecase.Caller) (Reminder, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Reminder, error) {
		r, err := a.Tx.Reminder(a.Member)
		if err != nil {
			return Reminder{}, err
		}
		task, err := a.Tx.Task(store.TaskReminder, a.Member)
		if err != nil {
			return Reminder{}, err
		}
		return Reminder{Reminder: r, NextAt: task.DueAt, ServerZone: a.Server.Zone}, nil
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

// saveReminder saves a reminder, and schedules it for its next time on a day that has had no DM.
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

// A Nudge is the DM that a reminder sends on one day.
type Nudge struct {
	Scope, Member store.ID
	DM            store.ID
	Language      string
	Channel       store.ID     // where to play
	Day           puzzles.Date // in the reminder's own zone
	Streak        store.Streak // the streak that is at stake
	Begun         bool         // the member has opened today's daily
	EndsAt        time.Time    // when the server's day ends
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
		rests, err := streaks.RestDays(a)
		if err != nil {
			return Nudge{}, err
		}
		since := rests.Step(a.Today, -IdleDays)
		played, err := blocks.PlayedSince(a, r.Member, since)
		if err != nil {
			return Nudge{}, err
		}
		idle = !played && r.SetDay < since
		if idle || rests.Has(a.Today) || !a.Server.LeftAt.IsZero() {
			return Nudge{}, nil
		}
		zone, err := svc.run.Zone(cmp.Or(r.Zone, a.Server.Zone))
		if err != nil {
			return Nudge{}, err
		}
		day, due := dueDay(r, usecase.Calendar{Zone: zone}, now)
		if !due {
			return Nudge{}, nil
		}
		return newNudge(a, r, rests, day)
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

// dueDay returns the latest day whose reminder time has come, and whether its DM should still be sent.
// The task's own time is no guide, since after an outage it may be days old.
func dueDay(r store.Reminder, calendar usecase.Calendar, now time.Time) (day puzzles.Date, due bool) {
	day = calendar.Day(now)
	if calendar.At(day, r.Minute).After(now) {
		day--
	}
	return day, day > r.SentDay && now.Sub(calendar.At(day, r.Minute)) <= maxDelay
}

// newNudge returns the zero Nudge if the member has finished today's daily, or can't score in it.
func newNudge(a *usecase.Action, r store.Reminder, rests streaks.Rests, day puzzles.Date) (Nudge, error) {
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
	if err != nil {
		return Nudge{}, err
	}
	if schedule.Paused == store.PausedNoChannel {
		schedule.Channel = 0
	}
	return Nudge{
		Scope: a.Scope, Member: r.Member, DM: r.DM, Language: r.Language,
		Channel: cmp.Or(schedule.Channel, r.Channel), Day: day,
		Streak: rests.Standing(m.Streak, a.Today), Begun: round.ID != 0, EndsAt: a.Calendar.End(a.Today),
	}, nil
}

// NudgeSent records that a day's DM has been sent.
func (svc *Service) NudgeSent(ctx context.Context, n Nudge, now time.Time) error {
	return svc.changeReminder(ctx, usecase.Caller{Scope: n.Scope, At: now}, n.Member, func(r *store.Reminder) { r.SentDay = max(r.SentDay, n.Day) })
}

// ServerReminders returns the servers in which the caller has a reminder, each with the channel to play in.
func (svc *Service) ServerReminders(ctx context.Context, c usecase.Caller) ([]store.Venue, error) {
	return svc.run.Store.RemindedOf(ctx, c.Member)
}
