package store

import "time"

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
