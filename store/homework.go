package store

import (
	"time"

	"predictbot/puzzles"
)

// Homework is what a teacher has set.
type Homework struct {
	ID      ID // of the interaction that set it
	Title   string
	Due     puzzles.Date // its last day
	Lessons uint         // a bit for each lesson of 486's course, the first lesson's lowest
	Problem int          // to code, if any
	SetAt   time.Time
}

const (
	homeworkColumns = `id, title, due_day, lessons, problem, set_at`
	selectHomework  = `SELECT ` + homeworkColumns + ` FROM homework WHERE scope = $1 `
)

func (h *Homework) fields() []any {
	return []any{&h.ID, &h.Title, &h.Due, &h.Lessons, &h.Problem, (*instant)(&h.SetAt)}
}

// AddHomework saves new homework, with its own copy of its puzzles.
func (tx *Tx) AddHomework(h Homework, assigned []Puzzle) error {
	for place, p := range assigned {
		err := tx.exec(insertSQL("assigned", "homework, place, puzzle, title, numbers", 1), h.ID, place, p.ID, p.Title, numbers(p.Row))
		if err != nil {
			return err
		}
	}
	return tx.exec(insertSQL("homework", homeworkColumns, 1), h.fields()...)
}

// Homework returns a piece of homework.
func (tx *Tx) Homework(id ID) (Homework, error) {
	return one[Homework](tx, selectHomework+`AND id = $2`, id)
}

// AllHomework returns the scope's homework, newest first.
func (tx *Tx) AllHomework() ([]Homework, error) {
	return all[Homework](tx, selectHomework+`ORDER BY id DESC`)
}

// Assigned returns the puzzles of a piece of homework, in order, as they were when it was set.
func (tx *Tx) Assigned(homework ID) ([]Puzzle, error) {
	return all[Puzzle](tx, `SELECT puzzle, numbers, title, 0 FROM assigned WHERE scope = $1 AND homework = $2 ORDER BY place`, homework)
}

// An Assignment is a puzzle of homework, as it stands for one member.
type Assignment struct {
	Row      puzzles.Row
	Answered bool
}

func (a *Assignment) fields() []any { return []any{(*numbers)(&a.Row), &a.Answered} }

// OpenAssignments returns the puzzles of the homework that is due on a day, or later.
func (tx *Tx) OpenAssignments(member ID, from puzzles.Date) ([]Assignment, error) {
	return all[Assignment](tx, `SELECT numbers, COALESCE(called, 0) <> 0
		FROM homework JOIN assigned ON assigned.scope = $1 AND assigned.homework = homework.id
		LEFT JOIN marks ON marks.scope = $1 AND marks.homework = homework.id AND marks.member = $2 AND marks.place = assigned.place
		WHERE homework.scope = $1 AND due_day >= $3`, member, from)
}

// IsAssigned reports whether a row or its mirror image is in homework that is due on a day, or later.
func (tx *Tx) IsAssigned(row puzzles.Row, from puzzles.Date) (found bool, err error) {
	err = tx.scan([]any{&found}, `SELECT EXISTS (SELECT 1 FROM assigned JOIN homework ON homework.scope = $1 AND homework.id = assigned.homework
		WHERE assigned.scope = $1 AND numbers IN ($2, $3) AND due_day >= $4)`, numbers(row), numbers(row.Mirror()), from)
	return found, err
}

// DeleteHomework removes a piece of homework. Its students and marks may be many, so they are left for [Store.Prune].
func (tx *Tx) DeleteHomework(id ID) error {
	if err := tx.exec(`DELETE FROM assigned WHERE scope = $1 AND homework = $2`, id); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM homework WHERE scope = $1 AND id = $2`, id)
}
