package store

import (
	"context"
	"time"
)

// A TaskKind is a kind of scheduled work.
type TaskKind string

// The kinds of task, with their subjects.
const (
	TaskPost     TaskKind = "post"     // none: the server's daily post
	TaskQuiz     TaskKind = "quiz"     // a quiz: showing it, or revealing it
	TaskReminder TaskKind = "reminder" // a member: their DM
	TaskRoles    TaskKind = "roles"    // none: bringing reward roles up to date
	TaskWeek     TaskKind = "week"     // a Monday: settling its week
	TaskPurge    TaskKind = "purge"    // none: deleting a server that has left
	TaskErase    TaskKind = "erase"    // a member: deleting their data
	TaskBlock    TaskKind = "bar"      // a member: they are blocked until it is due
	TaskAnswered TaskKind = "answered" // a member: they deleted their answer to a quiz round, which closes when it is due
	TaskEdit     TaskKind = "edit"     // a day: bringing its post up to date
	TaskWelcome  TaskKind = "welcome"  // a channel: greeting a new server there
	TaskHomework TaskKind = "homework" // a piece of homework: reminding its class
	TaskPrune    TaskKind = "prune"    // none, for the host: removing what has expired
	TaskScrub    TaskKind = "scrub"    // none, for the host: clearing deletions from the disk
)

// A Task is one piece of scheduled work. A scope has one for each kind and subject.
type Task struct {
	Kind    TaskKind
	Subject ID // a member, a record or nothing, as the kind has it
	DueAt   time.Time
	TriedAt time.Time // the first attempt whose outcome is unknown, if any
	FreeAt  time.Time // until then it is claimed, or waits to be tried again
	Wakes   int       // how often it was woken; work that is under way when this changes is done again
}

var taskTable = tableOf[Task]("tasks", `kind, subject, due_at, tried_at, free_at, wakes`)

func (t *Task) fields() []any {
	return []any{&t.Kind, &t.Subject, (*instant)(&t.DueAt), (*instant)(&t.TriedAt), (*instant)(&t.FreeAt), &t.Wakes}
}

// Task returns a task.
func (tx *Tx) Task(kind TaskKind, subject ID) (Task, error) {
	return taskTable.one(tx, `AND kind = $2 AND subject = $3`, kind, subject)
}

// SaveTask adds or replaces a task, or removes one that is never due.
func (tx *Tx) SaveTask(t Task) error {
	if t.DueAt.IsZero() {
		return tx.exec(`DELETE FROM tasks WHERE scope = $1 AND kind = $2 AND subject = $3`, t.Kind, t.Subject)
	}
	return taskTable.save(tx, t)
}

// SetDue is [Tx.SaveTask] for the due time alone. It leaves any claim standing.
func (tx *Tx) SetDue(kind TaskKind, subject ID, at time.Time) error {
	if at.IsZero() {
		return tx.SaveTask(Task{Kind: kind, Subject: subject})
	}
	return tx.exec(`INSERT INTO tasks (scope, `+taskTable.columns+`) VALUES ($1, $2, $3, $4, 0, 0, 0)
		ON CONFLICT (scope, kind, subject) DO UPDATE SET due_at = excluded.due_at WHERE tasks.due_at <> excluded.due_at`,
		kind, subject, instant(at))
}

// A DueTask names a task of a known kind.
type DueTask struct{ Scope, Subject ID }

func (d *DueTask) fields() []any { return []any{&d.Scope, &d.Subject} }

// DueTasks returns the tasks of a kind that are due and free, longest waiting first.
func (s *Store) DueTasks(ctx context.Context, kind TaskKind, now time.Time) ([]DueTask, error) {
	return all[DueTask](s.everywhere(ctx),
		`SELECT scope, subject FROM tasks WHERE kind = $1 AND due_at <= $2 AND free_at <= $2 ORDER BY due_at`, kind, instant(now))
}
