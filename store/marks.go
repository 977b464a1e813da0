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
	Place      int // among the homework's puzzles, from 0
	Round      ID
	Prediction puzzles.Player
	LookedUp   bool // only in marks from format 3
	ShownAt    time.Time
	AnsweredAt time.Time
}

const markColumns = `homework, member, place, round, called, looked_up, shown_at, answered_at`

var saveMark = upsertSQL("marks", "scope, homework, member, place", markColumns)

func (m *Mark) fields() []any {
	return []any{&m.Homework, &m.Member, &m.Place, &m.Round, &m.Prediction, &m.LookedUp, (*instant)(&m.ShownAt), (*instant)(&m.AnsweredAt)}
}

// SaveMark adds or replaces a mark.
func (tx *Tx) SaveMark(m Mark) error { return tx.exec(saveMark, m.fields()...) }

// MarkShown records that a puzzle of homework has been shown to a member, unless it had been.
func (tx *Tx) MarkShown(homework, member ID, place int, at time.Time) error {
	shown := Mark{Homework: homework, Member: member, Place: place, ShownAt: at}
	return tx.exec(insertSQL("marks", markColumns, 1)+`
		ON CONFLICT (scope, homework, member, place) DO UPDATE SET shown_at = excluded.shown_at WHERE marks.shown_at = 0`, shown.fields()...)
}

// An OpenQuestion is homework with a puzzle that a member has been shown, and has not answered.
type OpenQuestion struct {
	Server   ID
	Homework ID
	Title    string
	Due      puzzles.Date
}

func (q *OpenQuestion) fields() []any { return []any{&q.Server, &q.Homework, &q.Title, &q.Due} }

// OpenQuestions returns a member's open questions in every server, those of homework that is due included.
func (s *Store) OpenQuestions(ctx context.Context, member ID) ([]OpenQuestion, error) {
	return all[OpenQuestion](s.everywhere(ctx), `SELECT marks.scope, homework.id, title, due_day
		FROM marks JOIN homework ON homework.scope = marks.scope AND homework.id = marks.homework
		WHERE member = $1 AND called = 0 AND shown_at > 0 ORDER BY shown_at DESC`, member)
}
