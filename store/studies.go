package store

import (
	"time"

	"predictbot/puzzles"
)

// SaveStudy keeps a row that a member asked to have explained, until it is pruned.
func (tx *Tx) SaveStudy(member, id ID, row puzzles.Row, at time.Time) error {
	return tx.exec(`INSERT INTO studies (scope, member, id, numbers, asked_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		member, id, numbers(row), instant(at))
}

// Study returns a row that was given to [Tx.SaveStudy].
func (tx *Tx) Study(member, id ID) (row puzzles.Row, err error) {
	err = tx.scan([]any{(*numbers)(&row)}, `SELECT numbers FROM studies WHERE scope = $1 AND member = $2 AND id = $3`, member, id)
	return row, err
}
