package store

import (
	"context"
	"math/bits"
	"time"
)

// A Bookmark is a member's place in a problem's course. It is kept in their personal scope.
type Bookmark struct {
	Member   ID
	Problem  int
	Lesson   int
	Page     int
	Seed     int64 // from which the page is rebuilt
	Picked   int   // the choices tried on the page
	Step     int   // counts changes, so that a stale click is known
	Graduate bool  // they finished the course when its milestone took no accepted solution
}

var bookmarkTable = tableOf[Bookmark]("bookmarks", `member, problem, lesson, page, seed, picked, step, graduate`)

func (b *Bookmark) fields() []any {
	return []any{&b.Member, &b.Problem, &b.Lesson, &b.Page, &b.Seed, &b.Picked, &b.Step, &b.Graduate}
}

// Bookmark returns a member's place in a problem's course.
func (tx *Tx) Bookmark(member ID, problem int) (Bookmark, error) {
	return bookmarkTable.one(tx, `AND member = $2 AND problem = $3`, member, problem)
}

// SaveBookmark adds or replaces a bookmark.
func (tx *Tx) SaveBookmark(b Bookmark) error { return bookmarkTable.save(tx, b) }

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

// A run is one pass through a lesson, from its first page. Homework counts the first run since it was set.
// Answers count in every run that is unfinished, so starting again erases no miss.

// BeginRun starts a run of a lesson.
func (tx *Tx) BeginRun(l Lesson, at time.Time) error {
	return tx.exec(insertSQL("lesson_runs", lessonTable.columns+", started_at", 1)+` ON CONFLICT DO NOTHING`, l.Member, l.Problem, l.Number, 0, 0, 0, instant(at))
}

// AddToRuns adds l's answers to the unfinished runs of its lesson that lack them, and finishes those runs if l is finished.
func (tx *Tx) AddToRuns(l Lesson) error {
	return tx.exec(`UPDATE lesson_runs SET asked = asked | $5, solved = solved | ($6 & ~asked), finished_at = $7
		WHERE scope = $1 AND member = $2 AND problem = $3 AND lesson = $4 AND finished_at = 0`, l.fields()...)
}

// firstRuns returns each student's first run of one of 486's lessons since some homework was set.
// It starts from the students, so that its cost does not grow with their other runs.
func (tx *Tx) firstRuns(h Homework, lesson int, firstMember, lastMember ID) ([]Lesson, error) {
	return all[Lesson](tx, `WITH first_runs AS MATERIALIZED (
			SELECT member, (SELECT MIN(started_at) FROM lesson_runs AS r
				WHERE r.scope = s.member AND r.member = s.member AND problem = 486 AND lesson = $5 AND r.started_at >= $6) AS started_at
			FROM students AS s WHERE scope = $1 AND homework = $2 AND member BETWEEN $3 AND $4 AND started_at > 0
		)
		SELECT `+lessonTable.columns+` FROM first_runs JOIN lesson_runs USING (member, started_at)
		WHERE scope = first_runs.member AND problem = 486 AND lesson = $5`, h.ID, firstMember, lastMember, lesson, instant(h.SetAt))
}
