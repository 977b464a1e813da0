// Package reminders decides when a member gets a direct message about the daily.
package reminders

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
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
	if err := a.Tx.SaveReminder(r); err != nil {
		return Reminder{}, err
	}
	return saved, nil
}

// ServerReminders returns the servers in which the caller has a reminder, each with the channel to play in.
func (svc *Service) ServerReminders(ctx context.Context, c usecase.Caller) ([]store.Venue, error) {
	return svc.run.Store.RemindedOf(ctx, c.Member)
}
