package store

import (
	"context"
	"time"

	"predictbot/puzzles"
)

// Homework is what a teacher has set.
type Homework struct {
	ID      ID // of the interaction that set it
	Title   string
	Class   ID   // the role that it is for, or 0 for everyone
	Lessons uint // a bit for each lesson of 486's course, the first lesson's lowest
	Random  int  // how many rows are drawn for each student alone
	Level   puzzles.Level
	Problem int // to code, if any

	SetAt     time.Time
	DueAt     time.Time // the last instant at which work is on time
	LastDueAt time.Time // DueAt, or the latest extension if that is later

	Channel, Message ID // its post; both are 0 in homework from format 3
}

var homeworkTable = tableOf[Homework]("homework", `id, title, class, lessons, random_rows, level, problem, set_at, due_at, last_due_at, channel, message`)

func (h *Homework) fields() []any {
	return []any{
		&h.ID, &h.Title, &h.Class, &h.Lessons, &h.Random, &h.Level, &h.Problem,
		(*instant)(&h.SetAt), (*instant)(&h.DueAt), (*instant)(&h.LastDueAt), &h.Channel, &h.Message,
	}
}

// SaveHomework adds or replaces homework.
func (tx *Tx) SaveHomework(h Homework) error { return homeworkTable.save(tx, h) }

// Homework returns a piece of homework.
func (tx *Tx) Homework(id ID) (Homework, error) {
	return homeworkTable.one(tx, `AND id = $2`, id)
}

// AllHomework returns the scope's homework, newest first.
func (tx *Tx) AllHomework() ([]Homework, error) {
	return homeworkTable.all(tx, `ORDER BY id DESC`)
}

// HasCodeDue reports whether a problem is homework that is not yet due for a member, in any server.
// It knows the homework that they have a place in, and that of a class in which they have started any since a time.
func (s *Store) HasCodeDue(ctx context.Context, member ID, problem int, since, at time.Time) (bool, error) {
	return scalar[bool](s.everywhere(ctx), `SELECT EXISTS (SELECT 1 FROM students AS s
		JOIN homework AS started ON started.scope = s.scope AND started.id = s.homework
		JOIN homework AS h ON h.scope = s.scope AND h.class = started.class AND (h.id = started.id OR s.started_at >= $3)
		WHERE s.member = $1 AND NOT s.preview AND h.problem = $2 AND (h.due_at >= $4 OR h.id = started.id AND s.due_at >= $4))`,
		member, problem, instant(since), instant(at))
}

// DeleteHomework removes a piece of homework. Its students and marks may be many, so they are left for [Store.Prune].
func (tx *Tx) DeleteHomework(id ID) error {
	if err := tx.exec(`DELETE FROM assigned WHERE scope = $1 AND homework = $2`, id); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM homework WHERE scope = $1 AND id = $2`, id)
}
