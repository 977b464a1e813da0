package store

import (
	"time"

	"predictbot/puzzles"
)

// Why a server's posts are paused.
const (
	PausedNoChannel    = "no channel"
	PausedNoPermission = "no permission"
	PausedNoEmbeds     = "no embeds"
	PausedRejected     = "rejected"
)

// Why the last attempt at a post failed, when it is worth trying again.
const (
	FailedNoAnswer   = "no answer"
	FailedBotRefused = "bot refused"
	FailedInternally = "internal"
)

// A Schedule says when and where a server gets its daily post.
type Schedule struct {
	Channel   ID
	Minute    int // of the day, in the server's zone
	Role      ID
	Posting   bool
	Paused    string       // why Discord refused the last post, if it did
	Failure   string       // why the last attempt failed, if it did and posts are not paused
	PostedDay puzzles.Date // the last day whose post was sent

	// These are kept in the scope's task of the kind [TaskPost].
	DueAt   time.Time // of the next post, if any
	TriedAt time.Time // the first attempt at it whose outcome is unknown, if any
}

var scheduleTable = tableOf[Schedule]("schedules", `channel, minute, role, posting, paused, failure, posted_day`)

func (s *Schedule) fields() []any {
	return []any{&s.Channel, &s.Minute, &s.Role, &s.Posting, &s.Paused, &s.Failure, &s.PostedDay}
}

// Schedule returns the scope's schedule, or fallback if none was saved.
func (tx *Tx) Schedule(fallback Schedule) (Schedule, error) {
	fields := append(fallback.fields(), (*instant)(&fallback.DueAt), (*instant)(&fallback.TriedAt))
	err := tx.scan(fields, `SELECT `+scheduleTable.columns+`, COALESCE(due_at, 0), COALESCE(tried_at, 0) FROM schedules
		LEFT JOIN tasks ON tasks.scope = $1 AND kind = $2 AND subject = 0 WHERE schedules.scope = $1`, TaskPost)
	return fallback, err
}

// SaveSchedule adds or replaces the scope's schedule.
func (tx *Tx) SaveSchedule(s Schedule) error {
	task, err := tx.Task(TaskPost, 0)
	if err != nil {
		return err
	}
	if err := tx.SaveTask(Task{Kind: TaskPost, DueAt: s.DueAt, TriedAt: s.TriedAt, FreeAt: task.FreeAt}); err != nil {
		return err
	}
	return scheduleTable.save(tx, s)
}
