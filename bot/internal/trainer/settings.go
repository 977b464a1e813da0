package trainer

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// Settings are a server's settings.
type Settings struct {
	Server   store.Server
	Schedule store.Schedule
	LongDay  bool // today goes on until the new zone's date has caught up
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
}

// Server returns the caller's server, without waiting for any write.
func (t *Trainer) Server(ctx context.Context, c usecase.Caller) (store.Server, error) {
	return view(ctx, t, c, func(a *action) (store.Server, error) { return a.server, nil })
}

// Configure applies changes, which may be none, and returns all the settings.
func (t *Trainer) Configure(ctx context.Context, c usecase.Caller, changes Changes) (Settings, error) {
	return update(ctx, t, c, func(a *action) (Settings, error) {
		schedule, err := a.schedule()
		if err != nil {
			return Settings{}, err
		}
		before := a.settings(schedule)
		if changes == (Changes{}) {
			return before, nil
		}
		if err := t.apply(a, &schedule, changes); err != nil {
			return Settings{}, err
		}
		after := a.settings(schedule)
		return after, a.logSettings(before, after)
	})
}

func (a *action) settings(schedule store.Schedule) Settings {
	return Settings{Server: a.server, Schedule: schedule, LongDay: a.today > a.calendar.date(a.At)}
}

// A Setting is one of the settings in words. Its value is plain text, or a mention.
type Setting struct{ Name, Value string }

// List returns the settings as moderators read them, in /settings and in the log.
func (s Settings) List() []Setting {
	mention := func(kind string, id store.ID) string {
		if id == 0 {
			return "none"
		}
		return "<" + kind + id.String() + ">"
	}
	onOff := map[bool]string{true: "on", false: "off"}
	posting := onOff[s.Schedule.Posting]
	if s.Schedule.Paused != "" {
		posting = "paused"
	}
	return []Setting{
		{"Channel", mention("#", s.Schedule.Channel)},
		{"Time", fmt.Sprintf("%02d:%02d", s.Schedule.Minute/60, s.Schedule.Minute%60)},
		{"Time zone", s.Server.Zone},
		{"Role to ping", mention("@&", s.Schedule.Role)},
		{"Posting", posting},
		{"Private by default", onOff[s.Server.Private]},
		{"Moderators' role", mention("@&", s.Server.ModeratorRole)},
	}
}

func (a *action) logSettings(before, after Settings) error {
	var changed []string
	old := before.List()
	for i, setting := range after.List() {
		if setting != old[i] {
			changed = append(changed, fmt.Sprintf("%s from %s to %s", strings.ToLower(setting.Name), old[i].Value, setting.Value))
		}
	}
	if len(changed) == 0 {
		return nil
	}
	return a.logAction(0, "Changed the settings: "+strings.Join(changed, "; "))
}

func (t *Trainer) apply(a *action, schedule *store.Schedule, changes Changes) error {
	if changes.Channel != nil {
		schedule.Channel, schedule.Posting, schedule.Paused = *changes.Channel, true, ""
	}
	if changes.Posting != nil {
		schedule.Posting, schedule.Paused = *changes.Posting, ""
	}
	if schedule.Posting && schedule.Channel == 0 {
		return usecase.Refuse("Choose where to post with the channel option; that also turns posting on.")
	}
	set(&schedule.Minute, changes.Minute)
	set(&schedule.Role, changes.Role)
	set(&a.server.Private, changes.Private)
	set(&a.server.ModeratorRole, changes.Moderators)
	if changes.Zone != nil && *changes.Zone != a.server.Zone {
		zone, err := t.zone(*changes.Zone)
		if err != nil {
			return err
		}
		if err := a.changeZone(zone); err != nil {
			return err
		}
		if err := a.wakeRoles(); err != nil {
			return err
		}
	}
	if err := a.saveServer(); err != nil {
		return err
	}
	return a.reschedule(schedule)
}

func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}

// changeZone moves the server's clock so that no date or week is played twice and
// no streak breaks. Going back, today lasts until the new zone has caught up. Going
// forward, the days that are skipped or cut short are excused.
func (a *action) changeZone(zone *time.Location) error {
	was, wasEnding := a.today, a.calendar.end(a.today)
	latest, err := a.tx.LatestDailies(1)
	if err != nil {
		return err
	}
	lastWeek, err := a.tx.Standings(PeriodLastWeek.wholeBoard(was), 0, 1)
	if err != nil {
		return err
	}
	date := puzzles.DateOf(a.At.In(zone))
	repeatsDaily := len(latest) > 0 && latest[0].Day >= date
	reopensWeek := len(lastWeek) > 0 && date < monday(was)
	a.server.Zone, a.server.Floor = zone.String(), 0
	if repeatsDaily || reopensWeek {
		a.server.Floor = was
	}
	a.setZone(zone)

	ending := a.calendar.end(was)
	if len(latest) > 0 && latest[0].Day == was {
		latest[0].ClosesAt = later(ending, a.At).Add(grace)
		if err := a.tx.SaveDaily(latest[0]); err != nil {
			return err
		}
	}

	first := slices.Max(append([]puzzles.Date{was - 1}, a.server.Excused...)) + 1
	if !ending.Before(wasEnding) || first > a.today {
		return nil
	}
	const kept = 12 // more than any streak can look back across
	for day := first; day <= a.today; day++ {
		a.server.Excused = append(a.server.Excused, day)
	}
	a.server.Excused = a.server.Excused[max(0, len(a.server.Excused)-kept):]
	a.setZone(zone)
	return a.tx.ExtendStreaks(string(BoardStreak), first, a.today)
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
