package trainer

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// IdleDays is how many days without play stop a reminder.
	IdleDays = 14
	// reminderLife is how late a reminder may go out.
	reminderLife = 45 * time.Minute
)

// Why a reminder is off. These values are stored.
const (
	StoppedByMember = "asked"
	StoppedNoDMs    = "no DMs"
	StoppedIdle     = "idle"
)

// A Reminder is a member's reminder, which is zero if they have never had one.
type Reminder struct {
	store.Reminder
	NextAt time.Time // zero if it is off
}

// Reminder returns the caller's reminder.
func (t *Trainer) Reminder(ctx context.Context, c usecase.Caller) (Reminder, error) {
	return view(ctx, t, c, func(a *action) (Reminder, error) {
		r, err := a.tx.Reminder(a.Member)
		if err != nil {
			return Reminder{}, err
		}
		r.Zone = cmp.Or(r.Zone, a.server.Zone)
		task, err := a.tx.Task(TaskReminder, a.Member)
		return Reminder{Reminder: r, NextAt: task.DueAt}, err
	})
}

// SetReminder turns the caller's reminder on, with the channels, minute and zone of wanted.
func (t *Trainer) SetReminder(ctx context.Context, c usecase.Caller, wanted store.Reminder) (Reminder, error) {
	return update(ctx, t, c, func(a *action) (Reminder, error) {
		before, err := a.tx.Reminder(a.Member)
		if err != nil {
			return Reminder{}, err
		}
		r := wanted
		r.Member, r.Stopped, r.SetDay, r.SentDay = a.Member, "", a.today, before.SentDay
		return t.saveReminder(a, r)
	})
}

// StopReminder turns a member's reminder in a scope off, if they have one.
func (t *Trainer) StopReminder(ctx context.Context, scope, member store.ID, reason string, now time.Time) error {
	return t.changeReminder(ctx, usecase.Caller{Scope: scope, At: now}, member, func(r *store.Reminder) { r.Stopped = reason })
}

func (t *Trainer) changeReminder(ctx context.Context, bot usecase.Caller, member store.ID, fn func(*store.Reminder)) error {
	return change(ctx, t, bot, func(a *action) error {
		r, err := a.tx.Reminder(member)
		if err != nil {
			return err
		}
		if r.Member == 0 {
			return a.tx.SetDue(TaskReminder, member, time.Time{})
		}
		fn(&r)
		_, err = t.saveReminder(a, r)
		return err
	})
}

// saveReminder also schedules it: for the first time to come on a day that has had none.
func (t *Trainer) saveReminder(a *action, r store.Reminder) (Reminder, error) {
	zone, err := t.zone(r.Zone)
	if err != nil {
		return Reminder{}, err
	}
	saved := Reminder{Reminder: r}
	own := calendar{zone: zone}
	day := max(own.day(a.At), r.SentDay+1)
	for r.Stopped == "" && !saved.NextAt.After(a.At) {
		saved.NextAt = own.at(day, r.Minute)
		day++
	}
	if err := a.tx.SetDue(TaskReminder, r.Member, saved.NextAt); err != nil {
		return Reminder{}, err
	}
	return saved, a.tx.SaveReminder(r)
}

// A Nudge is a reminder to be sent.
type Nudge struct {
	Scope, Member store.ID
	DM            store.ID
	Channel       store.ID     // where to play
	Day           puzzles.Date // of the reminder, in its own zone
	Streak        store.Streak // that is at stake
	Begun         bool         // the daily is
	EndsAt        time.Time    // of the server's day
}

// PrepareNudge returns the DM for a claim. If none is to be sent today, it
// reschedules or stops the reminder, and returns the zero Nudge.
func (t *Trainer) PrepareNudge(ctx context.Context, c Claim, now time.Time) (Nudge, error) {
	var idle bool
	nudge, err := view(ctx, t, c.caller(now), func(a *action) (Nudge, error) {
		r, err := a.tx.Reminder(c.Subject)
		if err != nil || r.Member == 0 || r.Stopped != "" {
			return Nudge{}, err
		}
		idle, err = a.isIdle(r)
		if err != nil || idle || !a.server.LeftAt.IsZero() {
			return Nudge{}, err
		}
		zone, err := t.zone(r.Zone)
		if err != nil {
			return Nudge{}, err
		}
		// After an outage the task may be days old, so the latest day that is due counts.
		own := calendar{zone: zone}
		day := own.day(now)
		if own.at(day, r.Minute).After(now) {
			day--
		}
		if now.Sub(own.at(day, r.Minute)) > reminderLife {
			return Nudge{}, nil
		}
		return a.nudge(r, day)
	})
	if err != nil || nudge.Member != 0 {
		return nudge, err
	}
	return Nudge{}, t.changeReminder(ctx, c.caller(now), c.Subject, func(r *store.Reminder) {
		if idle {
			r.Stopped = StoppedIdle
		}
	})
}

func (a *action) isIdle(r store.Reminder) (bool, error) {
	since := a.today - IdleDays
	played, err := a.playedSince(r.Member, since)
	return !played && r.SetDay < since, err
}

// nudge returns the zero Nudge if today's daily is done.
func (a *action) nudge(r store.Reminder, day puzzles.Date) (Nudge, error) {
	round, err := a.tx.DailyRound(r.Member, a.today)
	if err != nil || round.Finished() {
		return Nudge{}, err
	}
	barred, err := a.barred(r.Member)
	if err != nil || barred {
		return Nudge{}, err
	}
	m, err := a.tx.Member(r.Member)
	if err != nil {
		return Nudge{}, err
	}
	schedule, err := a.schedule()
	if schedule.Paused == PausedNoChannel {
		schedule.Channel = 0
	}
	return Nudge{
		Scope: a.Scope, Member: r.Member, DM: r.DM, Channel: cmp.Or(schedule.Channel, r.Channel), Day: day,
		Streak: a.calendar.standing(m.Streak, a.today), Begun: round.ID != 0, EndsAt: a.calendar.end(a.today),
	}, err
}

// NudgeSent records that a day's reminder is out.
func (t *Trainer) NudgeSent(ctx context.Context, n Nudge, now time.Time) error {
	return t.changeReminder(ctx, usecase.Caller{Scope: n.Scope, At: now}, n.Member, func(r *store.Reminder) { r.SentDay = max(r.SentDay, n.Day) })
}
