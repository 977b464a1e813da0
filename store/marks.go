package store

import (
	"time"

	"predictbot/puzzles"
)

// A Mark is a member's one try at a puzzle of homework. It has no call while they have only looked the row up.
type Mark struct {
	Homework   ID
	Member     ID
	Place      int // among the homework's puzzles, from 0
	Round      ID
	Call       puzzles.Player
	LookedUp   bool
	AnsweredAt time.Time
}

const markColumns = `homework, member, place, round, called, looked_up, answered_at`

var saveMark = upsertSQL("marks", "scope, homework, member, place", markColumns)

func (m *Mark) fields() []any {
	return []any{&m.Homework, &m.Member, &m.Place, &m.Round, &m.Call, &m.LookedUp, (*instant)(&m.AnsweredAt)}
}

// SaveMark adds or replaces a mark.
func (tx *Tx) SaveMark(m Mark) error { return tx.exec(saveMark, m.fields()...) }

// MarkLookedUp marks a row and its mirror image in all homework where a member has no
// mark for them yet. It reports whether there was any.
func (tx *Tx) MarkLookedUp(member ID, row puzzles.Row) (bool, error) {
	added, err := tx.change(`INSERT INTO marks (scope, `+markColumns+`)
		SELECT scope, homework, CAST($2 AS BIGINT), place, 0, 0, TRUE, 0 FROM assigned WHERE scope = $1 AND numbers IN ($3, $4)
		ON CONFLICT DO NOTHING`, member, numbers(row), numbers(row.Mirror()))
	return added > 0, err
}
