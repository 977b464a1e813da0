package store

import (
	"cmp"
	"math"
	"math/bits"
	"time"
)

// A Student is a member's place in one piece of homework.
type Student struct {
	Homework  ID
	Member    ID
	StartedAt time.Time // zero until they start, and again once they have deleted their data
	DueAt     time.Time // their extension, if they have one
	Restarted bool      // they deleted their data after starting
	Preview   bool      // they are a moderator, whose work is in no report
	HasRole   bool      // that moderator holds the class's role, so Discord counts them in it
}

var studentTable = tableOf[Student]("students", `homework, member, started_at, due_at, restarted, preview, has_role`)

func (s *Student) fields() []any {
	return []any{&s.Homework, &s.Member, (*instant)(&s.StartedAt), (*instant)(&s.DueAt), &s.Restarted, &s.Preview, &s.HasRole}
}

// SaveStudent adds or replaces a student.
func (tx *Tx) SaveStudent(s Student) error { return studentTable.save(tx, s) }

// Student returns a member's place in a piece of homework, which is blank if they have none yet.
func (tx *Tx) Student(homework, member ID) (Student, error) {
	s := Student{Homework: homework, Member: member}
	err := tx.scan(s.fields(), studentTable.selectInScope+`AND homework = $2 AND member = $3`, homework, member)
	return s, err
}

// LastExtension returns the latest deadline that any student has to themselves, or zero.
func (tx *Tx) LastExtension(homework ID) (at time.Time, err error) {
	err = tx.scan([]any{(*instant)(&at)}, `SELECT COALESCE(MAX(due_at), 0) FROM students WHERE scope = $1 AND homework = $2`, homework)
	return at, err
}

// Restarts returns what must outlast the deletion of a member's data: a nameless
// place in each homework that they have started, and that is not yet due for them.
func (tx *Tx) Restarts(member ID, at time.Time) ([]Student, error) {
	return all[Student](tx, `SELECT homework, member, 0, due_at, TRUE, FALSE, FALSE FROM students
		WHERE scope = $1 AND member = $2 AND (started_at > 0 OR restarted) AND NOT preview
			AND (due_at >= $3 OR homework IN (SELECT id FROM homework WHERE scope = $1 AND due_at >= $3))`, member, instant(at))
}

// HomeworkStarted counts the scope's homework that a member has started.
func (tx *Tx) HomeworkStarted(member ID) (int, error) {
	return scalar[int](tx, `SELECT COUNT(*) FROM students
		WHERE scope = $1 AND member = $2 AND started_at > 0 AND homework IN (SELECT id FROM homework WHERE scope = $1)`, member)
}

// A NamedStudent is a student with the names that the scope has for them.
type NamedStudent struct {
	Student
	Name, Username string
}

func (s *NamedStudent) fields() []any { return append(s.Student.fields(), &s.Name, &s.Username) }

var selectNamedStudents = `SELECT ` + studentTable.columns + `, name, username FROM students JOIN members USING (scope, member) WHERE scope = $1 `

// Students returns everyone with a place in a piece of homework, except those who
// have deleted their data and not come back.
func (tx *Tx) Students(homework ID) ([]NamedStudent, error) {
	return all[NamedStudent](tx, selectNamedStudents+`AND homework = $2`, homework)
}

// Classmates returns the places in any homework of a class that were started between two instants, the latest first.
func (tx *Tx) Classmates(class ID, from, to time.Time) ([]NamedStudent, error) {
	return all[NamedStudent](tx, selectNamedStudents+`AND started_at BETWEEN $3 AND $4
		AND homework IN (SELECT id FROM homework WHERE scope = $1 AND class = $2) ORDER BY started_at DESC`, class, instant(from), instant(to))
}

// Progress is all that counts towards a piece of homework.
type Progress struct {
	Lessons   []Lesson // each student's first run of each lesson since the homework was set
	Marks     []MarkSummary
	Solutions []Solution
}

// Progress returns that of one member who has started a piece of homework or, with 0, of
// all who have. From their personal scopes it reads the assigned items, and nothing else.
func (tx *Tx) Progress(h Homework, member ID) (p Progress, err error) {
	first, last := member, cmp.Or(member, math.MaxInt64)
	const started = `(SELECT member FROM students WHERE scope = $1 AND homework = $2 AND member BETWEEN $3 AND $4 AND started_at > 0)`
	for lesson := 1; lesson <= bits.Len(h.Lessons); lesson++ {
		if h.Lessons&(1<<(lesson-1)) == 0 {
			continue
		}
		runs, err := tx.firstRuns(h, lesson, first, last)
		if err != nil {
			return Progress{}, err
		}
		p.Lessons = append(p.Lessons, runs...)
	}
	if h.Problem != 0 {
		p.Solutions, err = all[Solution](tx, `SELECT `+solutionTable.columns+` FROM solutions WHERE scope IN `+started+` AND problem = $5`, h.ID, first, last, h.Problem)
		if err != nil {
			return Progress{}, err
		}
	}
	p.Marks, err = tx.markSummaries(h.ID, first, last)
	if err != nil {
		return Progress{}, err
	}
	return p, nil
}
