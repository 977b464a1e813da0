package store

import (
	"slices"
	"time"
)

// An Edit is a change to one puzzle. Before is zero if it added the puzzle. A
// saved edit has neither puzzle's row, which never changes.
type Edit struct {
	Before, After Puzzle
	At            time.Time
}

// maxEdits limits how many edits a scope keeps, however often it imports.
const maxEdits = 20_000

// A savedEdit is an edit as its table has it.
type savedEdit struct {
	Edit
	added bool
}

const editColumns = `puzzle, added, old_title, old_day, new_title, new_day, made_at`

func (e *savedEdit) fields() []any {
	return []any{&e.After.ID, &e.added, &e.Before.Title, &e.Before.Day, &e.After.Title, &e.After.Day, (*instant)(&e.At)}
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
	for some := range slices.Chunk(edits, statementRows) {
		var args []any
		for _, e := range some {
			saved := savedEdit{Edit: e, added: e.Before.ID == 0}
			args = append(append(args, batch), saved.fields()...)
		}
		if err := tx.exec(insertSQL("edits", "batch, "+editColumns, len(some)), args...); err != nil {
			return err
		}
	}
	return nil
}

// Edits returns the edits that one interaction made, by puzzle.
func (tx *Tx) Edits(batch ID) ([]Edit, error) {
	saved, err := all[savedEdit](tx, `SELECT `+editColumns+` FROM edits WHERE scope = $1 AND batch = $2 ORDER BY puzzle`, batch)
	if err != nil {
		return nil, err
	}
	edits := make([]Edit, len(saved))
	for i, s := range saved {
		edits[i] = s.Edit
		if !s.added {
			edits[i].Before.ID = s.After.ID
		}
	}
	return edits, nil
}
