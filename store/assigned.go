package store

import (
	"time"

	"predictbot/puzzles"
)

// Assign gives new homework its own copy of its puzzles.
func (tx *Tx) Assign(homework ID, set []Puzzle) error {
	var rows [][]any
	for place, p := range set {
		rows = append(rows, []any{homework, place, p.ID, p.Title, numbers(p.Row)})
	}
	return tx.insertRows("assigned", "homework, place, puzzle, title, numbers", rows)
}

// Assigned returns the puzzles of a piece of homework, in order, as they were when it was set.
func (tx *Tx) Assigned(homework ID) ([]Puzzle, error) {
	return all[Puzzle](tx, `SELECT puzzle, numbers, title, 0 FROM assigned WHERE scope = $1 AND homework = $2 ORDER BY place`, homework)
}

// IsAssigned reports whether a row or its mirror image is in homework that is not yet due for someone
// at an instant. A student's own random row counts until they answer it.
func (tx *Tx) IsAssigned(row puzzles.Row, at time.Time) (bool, error) {
	return scalar[bool](tx, `SELECT EXISTS (SELECT 1 FROM homework WHERE scope = $1 AND last_due_at >= $4 AND id IN (
			SELECT homework FROM assigned WHERE scope = $1 AND numbers IN ($2, $3)
			UNION ALL SELECT homework FROM marks WHERE scope = $1 AND numbers IN ($2, $3) AND called = 0
		))`, numbers(row), numbers(row.Mirror()), instant(at))
}
