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
		if err != nil {
			return Nudge{}, err
		}
		if r.Member == 0 || r.Stopped != "" {
			return Nudge{}, nil
		}
		rests, err := streaks.RestDays(a)
		if err != nil {
			return Nudge{}, err
		}
		idle, err = isIdle(a, r, rests)
		if err != nil {
			return Nudge{}, err
		}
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
	if err != nil {
		return Nudge{}, err
	}
	if nudge.Member != 0 {
		return nudge, nil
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

func isIdle(a *usecase.Action, r store.Reminder, rests streaks.Rests) (bool, error) {
	since := a.Today
	for range IdleDays {
		since = rests.Step(since, -1)
	}
	played, err := blocks.PlayedSince(a, r.Member, since)
	if err != nil {
		return false, err
	}
	return !played && r.SetDay < since, nil
}

// newNudge returns the zero Nudge if the member has finished today's daily, or can't score in it.
func newNudge(a *usecase.Action, r store.Reminder, rests streaks.Rests, day puzzles.Date) (Nudge, error) {
	round, err := a.Tx.DailyRound(r.Member, a.Today)
	if err != nil {
		return Nudge{}, err
	}
	blocked, err := blocks.IsBlocked(a, r.Member)
	if err != nil {
		return Nudge{}, err
	}
	if round.Finished() || blocked {
		return Nudge{}, nil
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
