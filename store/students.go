package store

import (
	"cmp"
	"math"
	"time"
)

// A Student is a member of the class, which is everyone who has started any homework that the scope has.
type Student struct {
	Member    ID
	Name      string
	StartedAt time.Time // on the homework in question, if they have
}

func (s *Student) fields() []any { return []any{&s.Member, &s.Name, (*instant)(&s.StartedAt)} }

// AddStudent records that a member has started a piece of homework, unless they had.
func (tx *Tx) AddStudent(homework, member ID, at time.Time) error {
	return tx.exec(insertSQL("students", "homework, member, started_at", 1)+` ON CONFLICT DO NOTHING`, homework, member, instant(at))
}

// Class returns the class, as it stands to a piece of homework.
func (tx *Tx) Class(homework ID) ([]Student, error) {
	return all[Student](tx, `SELECT member, name, MAX(CASE homework WHEN $2 THEN started_at ELSE 0 END)
		FROM students JOIN members USING (scope, member)
		WHERE scope = $1 AND homework IN (SELECT id FROM homework WHERE scope = $1) GROUP BY member, name`, homework)
}

// Progress is all that counts towards a piece of homework.
type Progress struct {
	Lessons   []Lesson
	Marks     []Mark
	Solutions []Solution
}

// Progress returns that of one member who has started a piece of homework or, with 0, of
// all who have. From their personal scopes it reads the assigned items, and nothing else.
func (tx *Tx) Progress(h Homework, member ID) (p Progress, err error) {
	first, last := member, cmp.Or(member, math.MaxInt64)
	const started = `(SELECT member FROM students WHERE scope = $1 AND homework = $2 AND member BETWEEN $3 AND $4)`
	p.Lessons, err = all[Lesson](tx, `SELECT `+lessonColumns+` FROM lessons
		WHERE scope IN `+started+` AND problem = 486 AND (CAST($5 AS INTEGER) >> (lesson - 1)) & 1 = 1`, h.ID, first, last, h.Lessons)
	if err != nil {
		return p, err
	}
	p.Solutions, err = all[Solution](tx, `SELECT `+solutionColumns+` FROM solutions WHERE scope IN `+started+` AND problem = $5`, h.ID, first, last, h.Problem)
	if err != nil {
		return p, err
	}
	p.Marks, err = all[Mark](tx, `SELECT `+markColumns+` FROM marks WHERE scope = $1 AND homework = $2 AND member IN `+started, h.ID, first, last)
	return p, err
}

// HomeworkStarted counts the scope's homework that a member has started.
func (tx *Tx) HomeworkStarted(member ID) (count int, err error) {
	err = tx.scan([]any{&count}, `SELECT COUNT(*) FROM students
		WHERE scope = $1 AND member = $2 AND homework IN (SELECT id FROM homework WHERE scope = $1)`, member)
	return count, err
}
