package store

import (
	"context"
	"time"

	"predictbot/puzzles"
)

// Why a reminder is off.
const (
	StoppedByMember = "asked"
	StoppedNoDMs    = "no DMs"
	StoppedNoServer = "no shared server"
	StoppedIdle     = "idle"
)

// A Reminder is a member's wish for a DM about the scope's daily.
type Reminder struct {
	Member   ID
	DM       ID     // the member's DM channel
	Channel  ID     // where they asked for it
	Minute   int    // of the day
	Zone     string // an IANA name, or none to follow the server's
	Language string // the member's, when they set it
	Stopped  string // why it is off, if it is
	SetDay   puzzles.Date
	SentDay  puzzles.Date // the last day, in Zone, on which a DM was sent
}

var reminderTable = tableOf[Reminder]("reminders", `member, dm_channel, channel, minute, zone, language, stopped, set_day, sent_day`)

func (r *Reminder) fields() []any {
	return []any{&r.Member, &r.DM, &r.Channel, &r.Minute, &r.Zone, &r.Language, &r.Stopped, &r.SetDay, &r.SentDay}
}

// Reminder returns a member's reminder.
func (tx *Tx) Reminder(member ID) (Reminder, error) {
	return reminderTable.one(tx, `AND member = $2`, member)
}

// SaveReminder adds or replaces a reminder.
func (tx *Tx) SaveReminder(r Reminder) error { return reminderTable.save(tx, r) }

// WakeReminders makes the reminders that follow the server's zone due, so that their times are worked out again.
func (tx *Tx) WakeReminders(at time.Time) error {
	return tx.exec(`UPDATE tasks SET due_at = $3 WHERE scope = $1 AND kind = $2
		AND subject IN (SELECT member FROM reminders WHERE scope = $1 AND zone = '')`, TaskReminder, instant(at))
}

// A Venue is the channel where a server's daily is played.
type Venue struct{ Server, Channel ID }

func (v *Venue) fields() []any { return []any{&v.Server, &v.Channel} }

// RemindedOf returns the servers for which a member's reminder is on, most recently sent first.
func (s *Store) RemindedOf(ctx context.Context, member ID) ([]Venue, error) {
	return all[Venue](s.everywhere(ctx), `SELECT tasks.scope, COALESCE(NULLIF(schedules.channel, 0), reminders.channel) FROM tasks
		JOIN reminders ON reminders.scope = tasks.scope AND member = subject
		LEFT JOIN schedules ON schedules.scope = tasks.scope AND paused = ''
		WHERE subject = $1 AND kind = $2 AND tasks.scope <> $1 ORDER BY due_at DESC`, member, TaskReminder)
}
