package admin

import (
	"context"
	"fmt"
	"time"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/store"
)

// Settings are a server's settings.
type Settings struct {
	Server   store.Server
	Schedule store.Schedule
	Rest     store.Weekdays
	Outages  []store.Outage // of the last 30 days
	LongDay  bool           // the zone has moved back a date, so today lasts until that zone catches up
}

// Changes lists the settings to change; nil leaves one as it is.
type Changes struct {
	Channel    *store.ID
	Minute     *int
	Zone       *string
	Role       *store.ID
	Posting    *bool
	Private    *bool
	Moderators *store.ID
	Rest       *store.Weekdays
	Language   *string
}

// Configure applies changes, which may be none, and returns all the settings.
func (svc *Service) Configure(ctx context.Context, c usecase.Caller, changes Changes) (Settings, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Settings, error) {
		schedule, err := posts.Schedule(a)
		if err != nil {
			return Settings{}, err
		}
		before, err := settings(a, schedule)
		if err != nil || changes == (Changes{}) {
			return before, err
		}
		if err := svc.apply(a, &schedule, changes); err != nil {
			return Settings{}, err
		}
		after, err := settings(a, schedule)
		if err != nil {
			return Settings{}, err
		}
		return after, logSettings(a, before, after)
	})
}

func settings(a *usecase.Action, schedule store.Schedule) (Settings, error) {
	rests, err := streaks.RestDays(a)
	if err != nil {
		return Settings{}, err
	}
	return Settings{
		Server: a.Server, Schedule: schedule, Rest: rests.Weekly(), Outages: rests.OutagesSince(a.Today - 30),
		LongDay: a.Today > a.Calendar.Date(a.At),
	}, nil
}

// ClockTime returns a minute of the day as a time, such as 18:30.
func ClockTime(minute int) string { return fmt.Sprintf("%02d:%02d", minute/60, minute%60) }

// A Setting is one of the settings in words. Its value is plain text, or a mention.
type Setting struct{ Name, Value phrase.Phrase }

// List returns the settings as moderators read them, in /settings and in the log.
func (s Settings) List() []Setting {
	none := phrase.In("a setting", "none")
	mention := func(kind string, id store.ID) phrase.Phrase {
		if id == 0 {
			return none
		}
		return phrase.Verbatim("<" + kind + id.String() + ">")
	}
	onOff := map[bool]phrase.Phrase{true: phrase.In("a setting", "on"), false: phrase.In("a setting", "off")}
	posting := onOff[s.Schedule.Posting]
	if s.Schedule.Paused != "" {
		posting = phrase.In("a setting", "paused")
	}
	var weekdays []phrase.Phrase
	for day := time.Monday; day <= time.Saturday+1; day++ {
		weekdays = append(weekdays, phrase.When(s.Rest.Has(day%7), phrase.Weekday(day%7)))
	}
	return []Setting{
		{phrase.New("Channel"), mention("#", s.Schedule.Channel)},
		{phrase.New("Time"), phrase.Verbatim(ClockTime(s.Schedule.Minute))},
		{phrase.New("Time zone"), phrase.Verbatim(s.Server.Zone)},
		{phrase.New("Role to ping"), mention("@&", s.Schedule.Role)},
		{phrase.New("Posting"), posting},
		{phrase.New("Private by default"), onOff[s.Server.Private]},
		{phrase.New("Moderators' role"), mention("@&", s.Server.ModeratorRole)},
		{phrase.New("Rest days"), phrase.Join("", phrase.Join(", ", weekdays...), phrase.When(s.Rest == 0, none))},
		{phrase.New("Language"), phrase.Verbatim(say.LanguageOf(s.Server.Speaks()).Name)},
	}
}

func logSettings(a *usecase.Action, before, after Settings) error {
	var changed []phrase.Phrase
	old := before.List()
	for i, setting := range after.List() {
		if setting.Value.String() != old[i].Value.String() {
			changed = append(changed, phrase.In("a setting's change", "%v from %v to %v", setting.Name, old[i].Value, setting.Value))
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return audit.Log(a, 0, phrase.New("Changed the settings: %v", phrase.Join("; ", changed...)))
}

func (svc *Service) apply(a *usecase.Action, schedule *store.Schedule, changes Changes) error {
	if changes.Channel != nil {
		schedule.Channel, schedule.Posting, schedule.Paused = *changes.Channel, true, ""
	}
	if changes.Posting != nil {
		schedule.Posting, schedule.Paused = *changes.Posting, ""
	}
	if !schedule.Posting {
		schedule.Failure = ""
	}
	if schedule.Posting && schedule.Channel == 0 {
		return usecase.Refuse("I need a channel to post in. Choose one with the channel option, which also turns posting on.")
	}
	if changes.Moderators != nil && *changes.Moderators != 0 {
		if err := refuseEarnable(a, *changes.Moderators); err != nil {
			return err
		}
	}
	if changes.Private != nil || changes.Language != nil {
		if err := posts.MarkStale(a, a.OldestOpenDay()); err != nil {
			return err
		}
	}
	set(&a.Server.Language, changes.Language)
	set(&schedule.Minute, changes.Minute)
	set(&schedule.Role, changes.Role)
	set(&a.Server.Private, changes.Private)
	set(&a.Server.ModeratorRole, changes.Moderators)
	if changes.Zone != nil && *changes.Zone != a.Server.Zone {
		zone, err := svc.run.Zone(*changes.Zone)
		if err != nil {
			return err
		}
		if err := changeZone(a, zone); err != nil {
			return err
		}
		if err := tasks.WakeRoles(a); err != nil {
			return err
		}
		if err := a.Tx.WakeReminders(a.At); err != nil {
			return err
		}
	}
	if changes.Rest != nil {
		if err := restWeekly(a, *changes.Rest); err != nil {
			return err
		}
	}
	if err := a.SaveServer(); err != nil {
		return err
	}
	return posts.Reschedule(a, schedule)
}

// set changes a setting, unless value is nil.
func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}
