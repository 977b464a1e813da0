package admin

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

// Configure applies changes, which may be none, and returns all the settings.
func (o *Office) Configure(ctx context.Context, c usecase.Caller, changes Changes) (Settings, error) {
	return usecase.Update(ctx, o.run, c, func(a *usecase.Action) (Settings, error) {
		schedule, err := a.Schedule()
		if err != nil {
			return Settings{}, err
		}
		before := settings(a, schedule)
		if changes == (Changes{}) {
			return before, nil
		}
		if err := o.apply(a, &schedule, changes); err != nil {
			return Settings{}, err
		}
		after := settings(a, schedule)
		return after, logSettings(a, before, after)
	})
}

func settings(a *usecase.Action, schedule store.Schedule) Settings {
	return Settings{Server: a.Server, Schedule: schedule, LongDay: a.Today > a.Calendar.Date(a.At)}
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

func logSettings(a *usecase.Action, before, after Settings) error {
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
	return a.LogAction(0, "Changed the settings: "+strings.Join(changed, "; "))
}

func (o *Office) apply(a *usecase.Action, schedule *store.Schedule, changes Changes) error {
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
	set(&a.Server.Private, changes.Private)
	set(&a.Server.ModeratorRole, changes.Moderators)
	if changes.Zone != nil && *changes.Zone != a.Server.Zone {
		zone, err := o.run.Zone(*changes.Zone)
		if err != nil {
			return err
		}
		if err := changeZone(a, zone); err != nil {
			return err
		}
		if err := a.WakeRoles(); err != nil {
			return err
		}
	}
	if err := a.SaveServer(); err != nil {
		return err
	}
	return a.Reschedule(schedule)
}

func set[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}

// changeZone moves the server's clock so that no date or week is played twice and
// no streak breaks. Going back, today lasts until the new zone has caught up. Going
// forward, the days that are skipped or cut short are excused.
func changeZone(a *usecase.Action, zone *time.Location) error {
	was, wasEnding := a.Today, a.Calendar.End(a.Today)
	latest, err := a.Tx.LatestDailies(1)
	if err != nil {
		return err
	}
	lastWeek, err := a.Tx.Standings(usecase.PeriodLastWeek.WholeBoard(was), 0, 1)
	if err != nil {
		return err
	}
	date := puzzles.DateOf(a.At.In(zone))
	repeatsDaily := len(latest) > 0 && latest[0].Day >= date
	reopensWeek := len(lastWeek) > 0 && date < usecase.Monday(was)
	a.Server.Zone, a.Server.Floor = zone.String(), 0
	if repeatsDaily || reopensWeek {
		a.Server.Floor = was
	}
	a.SetZone(zone)

	ending := a.Calendar.End(was)
	if len(latest) > 0 && latest[0].Day == was {
		latest[0].ClosesAt = usecase.Later(ending, a.At).Add(usecase.Grace)
		if err := a.Tx.SaveDaily(latest[0]); err != nil {
			return err
		}
	}

	first := slices.Max(append([]puzzles.Date{was - 1}, a.Server.Excused...)) + 1
	if !ending.Before(wasEnding) || first > a.Today {
		return nil
	}
	const kept = 12 // more than any streak can look back across
	for day := first; day <= a.Today; day++ {
		a.Server.Excused = append(a.Server.Excused, day)
	}
	a.Server.Excused = a.Server.Excused[max(0, len(a.Server.Excused)-kept):]
	a.SetZone(zone)
	return a.Tx.ExtendStreaks(string(usecase.BoardStreak), first, a.Today)
}
