package store

import "predictbot/puzzles"

// AddLookup records that a member has been told who wins the puzzles with a row or its
// mirror image and, with moves, how.
func (tx *Tx) AddLookup(member ID, row puzzles.Row, moves bool) error {
	return tx.exec(`INSERT INTO lookups (scope, member, puzzle, moves)
		SELECT scope, CAST($2 AS BIGINT), id, CAST($5 AS BOOLEAN) FROM puzzles WHERE scope = $1 AND numbers IN ($3, $4)
		ON CONFLICT (scope, member, puzzle) DO UPDATE SET moves = lookups.moves OR excluded.moves`, member, numbers(row), numbers(row.Mirror()), moves)
}

// Lookup reports whether a member has been told who wins a puzzle, and whether how too.
func (tx *Tx) Lookup(member ID, puzzle int64) (winner, moves bool, err error) {
	err = tx.scan([]any{&winner, &moves}, `SELECT TRUE, moves FROM lookups WHERE scope = $1 AND member = $2 AND puzzle = $3`, member, puzzle)
	return winner, moves, err
}
