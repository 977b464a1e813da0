package store

import (
	"context"
	"math/bits"
	"time"
)

// A Lesson is how a member has done in one lesson. It is kept in their personal scope.
type Lesson struct {
	Member     ID
	Problem    int
	Number     int
	Asked      uint // a bit for each page that they have answered
	Solved     uint // and for each whose first try was right
	FinishedAt time.Time
}

var lessonTable = tableOf[Lesson]("lessons", `member, problem, lesson, asked, solved, finished_at`)

func (l *Lesson) fields() []any {
	return []any{&l.Member, &l.Problem, &l.Number, &l.Asked, &l.Solved, (*instant)(&l.FinishedAt)}
}

// FirstTries counts the lesson's first tries.
func (l Lesson) FirstTries() Tally {
	return Tally{Played: bits.OnesCount(l.Asked), Right: bits.OnesCount(l.Solved)}
}

// Lessons returns the lessons that a member has begun in a problem's course.
func (tx *Tx) Lessons(member ID, problem int) ([]Lesson, error) {
	return lessonTable.all(tx, `AND member = $2 AND problem = $3 ORDER BY lesson`, member, problem)
}

// SaveLesson adds or replaces a lesson.
func (tx *Tx) SaveLesson(l Lesson) error { return lessonTable.save(tx, l) }

// FinishedLesson reports whether a member has finished a lesson, in one quick read.
func (s *Store) FinishedLesson(ctx context.Context, member ID, problem, number int) (bool, error) {
	return scalar[bool](s.everywhere(ctx), `SELECT finished_at > 0 FROM lessons WHERE scope = $1 AND member = $1 AND problem = $2 AND lesson = $3`, member, problem, number)
}
