package store

import "predictbot/puzzles"

// Why a reminder is off.
const (
	StoppedByMember = "asked"
	StoppedNoDMs    = "no DMs"
	StoppedIdle     = "idle"
)

// A Reminder is a member's wish for a DM about the scope's daily.
type Reminder struct {
	Member  ID
	DM      ID     // the member's DM channel
	Channel ID     // where they asked for it
	Minute  int    // of the day
	Zone    string // an IANA name
	Stopped string // why it is off, if it is
	SetDay  puzzles.Date
	SentDay puzzles.Date // the last day, in Zone, that is dealt with
}

const reminderColumns = `member, dm_channel, channel, minute, zone, stopped, set_day, sent_day`

var saveReminder = upsertSQL("reminders", "scope, member", reminderColumns)

func (r *Reminder) fields() []any {
	return []any{&r.Member, &r.DM, &r.Channel, &r.Minute, &r.Zone, &r.Stopped, &r.SetDay, &r.SentDay}
}

// Reminder returns a member's reminder.
func (tx *Tx) Reminder(member ID) (Reminder, error) {
	return one[Reminder](tx, `SELECT `+reminderColumns+` FROM reminders WHERE scope = $1 AND member = $2`, member)
}

// SaveReminder adds or replaces a reminder.
func (tx *Tx) SaveReminder(r Reminder) error { return tx.exec(saveReminder, r.fields()...) }
