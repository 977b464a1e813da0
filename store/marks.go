package store

import (
	"context"
	"time"

	"predictbot/puzzles"
)

// A Mark is a member's one try at a puzzle of homework. It has no prediction while the puzzle has only been shown.
type Mark struct {
	Homework   ID
	Member     ID
	Place      int         // among the homework's puzzles and then its random rows, from 0
	Row        puzzles.Row // if it was drawn for this member alone
	Round      ID
	Prediction puzzles.Player
	Solved     bool
	LookedUp   bool // only in marks from format 3
	ShownAt    time.Time
	AnsweredAt time.Time
}

var markTable = tableOf[Mark]("marks", `homework, member, place, numbers, round, called, solved, looked_up, shown_at, answered_at`)

func (m *Mark) fields() []any {
	return []any{
		&m.Homework, &m.Member, &m.Place, (*numbers)(&m.Row), &m.Round, &m.Prediction, &m.Solved, &m.LookedUp,
		(*instant)(&m.ShownAt), (*instant)(&m.AnsweredAt),
	}
}

// SaveMark adds or replaces a mark.
func (tx *Tx) SaveMark(m Mark) error { return markTable.save(tx, m) }

// Mark returns a member's mark for a puzzle of homework, which is blank if they have none yet.
func (tx *Tx) Mark(homework, member ID, place int) (Mark, error) {
	m := Mark{Homework: homework, Member: member, Place: place}
	err := tx.scan(m.fields(), markTable.selectInScope+`AND homework = $2 AND member = $3 AND place = $4`, homework, member, place)
	return m, err
}

// A MarkSummary is all of a member's marks in one piece of homework. Each number has a bit for
// each place. A term has millions of marks, which would take too long to read one by one.
type MarkSummary struct {
	Member                     ID
	Answered, Solved, LookedUp int64
	LastAnswerAt               time.Time
}

func (m *MarkSummary) fields() []any {
	return []any{&m.Member, &m.Answered, &m.Solved, &m.LookedUp, (*instant)(&m.LastAnswerAt)}
}

func (tx *Tx) markSummaries(homework, firstMember, lastMember ID) ([]MarkSummary, error) {
	places := func(condition string) string {
		return `CAST(COALESCE(SUM(CAST(1 AS BIGINT) << place) FILTER (WHERE ` + condition + `), 0) AS BIGINT)`
	}
	return all[MarkSummary](tx, `SELECT member, `+places(`called <> 0`)+`, `+places(`solved`)+`, `+places(`looked_up`)+`, MAX(answered_at)
		FROM marks WHERE scope = $1 AND homework = $2 AND member BETWEEN $3 AND $4 GROUP BY member`, homework, firstMember, lastMember)
}

// A HomeworkRow is the row of a puzzle in homework.
type HomeworkRow struct{ puzzles.Row }

func (r *HomeworkRow) fields() []any { return []any{(*numbers)(&r.Row)} }

// RowsNotYetDue returns the puzzles of the homework that is not yet due for a member,
// with the rows that were drawn for them alone and that they have not answered.
func (tx *Tx) RowsNotYetDue(member ID, at time.Time) ([]HomeworkRow, error) {
	return all[HomeworkRow](tx, `WITH pending AS (
			SELECT id FROM homework AS h WHERE scope = $1 AND last_due_at >= $3 AND (due_at >= $3 OR EXISTS (
				SELECT 1 FROM students AS s WHERE s.scope = $1 AND s.homework = h.id AND s.member = $2 AND s.due_at >= $3))
		)
		SELECT numbers FROM assigned WHERE scope = $1 AND homework IN (SELECT id FROM pending)
		UNION ALL SELECT numbers FROM marks
			WHERE scope = $1 AND homework IN (SELECT id FROM pending) AND member = $2 AND called = 0 AND numbers <> '[]'`, member, instant(at))
}

// RowsAnswered returns the puzzles that a member has answered in any of the scope's homework, random rows aside.
func (tx *Tx) RowsAnswered(member ID) ([]HomeworkRow, error) {
	return all[HomeworkRow](tx, `SELECT assigned.numbers FROM marks JOIN assigned USING (scope, homework, place)
		WHERE scope = $1 AND member = $2 AND called <> 0`, member)
}

// An OpenQuestion is homework with a puzzle that a member has been shown, and has not answered.
type OpenQuestion struct {
	Server, Channel ID
	Homework        ID
	Title           string
}

func (q *OpenQuestion) fields() []any { return []any{&q.Server, &q.Channel, &q.Homework, &q.Title} }

// OpenQuestion returns a member's latest open question, in any server, that is not yet due for them.
func (s *Store) OpenQuestion(ctx context.Context, member ID, at time.Time) (OpenQuestion, error) {
	return one[OpenQuestion](s.everywhere(ctx), `SELECT h.scope, channel, h.id, title
		FROM marks AS m JOIN students AS s USING (scope, homework, member) JOIN homework AS h ON h.scope = m.scope AND h.id = m.homework
		WHERE m.member = $1 AND called = 0 AND shown_at > 0 AND (h.due_at >= $2 OR s.due_at >= $2)
		ORDER BY shown_at DESC LIMIT 1`, member, instant(at))
}
