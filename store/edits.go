package store

import "time"

// An Edit is a change to one puzzle. Before is zero if it added the puzzle. A
// saved edit has neither puzzle's row, which never changes.
type Edit struct {
	Before, After Puzzle
	At            time.Time
}

// maxEdits limits how many edits a scope keeps, however often it imports.
const maxEdits = 20_000

func (e *Edit) fields() []any {
	return []any{&e.Before.ID, &e.Before.Title, &e.Before.Day, &e.After.ID, &e.After.Title, &e.After.Day, (*instant)(&e.At)}
}

// SetEdits replaces the edits that one interaction made, which may leave none. It
// forgets the oldest batches, whole, so that the scope keeps 20,000 edits at most.
func (tx *Tx) SetEdits(batch ID, edits ...Edit) error {
	if err := tx.exec(`DELETE FROM edits WHERE scope = $1 AND batch = $2`, batch); err != nil {
		return err
	}
	err := tx.exec(`DELETE FROM edits WHERE scope = $1 AND batch <= (
		SELECT batch FROM edits WHERE scope = $1 ORDER BY batch DESC LIMIT 1 OFFSET $2)`, max(maxEdits-len(edits), 0))
	if err != nil {
		return err
	}
	var rows [][]any
	for _, e := range edits {
		rows = append(rows, []any{batch, e.Before.ID == 0, e.Before.Title, e.Before.Day, e.After.ID, e.After.Title, e.After.Day, instant(e.At)})
	}
	return tx.insertRows("edits", `batch, added, old_title, old_day, puzzle, new_title, new_day, made_at`, rows)
}

// Edits returns the edits that one interaction made, by puzzle.
func (tx *Tx) Edits(batch ID) ([]Edit, error) {
	return all[Edit](tx, `SELECT CASE WHEN added THEN 0 ELSE puzzle END, old_title, old_day, puzzle, new_title, new_day, made_at
		FROM edits WHERE scope = $1 AND batch = $2 ORDER BY edits.puzzle`, batch)
}
