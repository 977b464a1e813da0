package store

import "predictbot/puzzles"

// AddDebt records the points that a round owes on a day or, below zero, that it paid off.
func (tx *Tx) AddDebt(member ID, day puzzles.Date, round ID, points int) error {
	return tx.exec(`INSERT INTO debts (scope, member, day, round, points) VALUES ($1, $2, $3, $4, $5)`, member, day, round, points)
}

// Debt returns the points that a member owes on a day, and one round's part in them.
func (tx *Tx) Debt(member ID, day puzzles.Date, round ID) (total, part int, err error) {
	err = tx.scan([]any{&total, &part}, `SELECT COALESCE(SUM(points), 0), COALESCE(SUM(points) FILTER (WHERE round = $4), 0)
		FROM debts WHERE scope = $1 AND member = $2 AND day = $3`, member, day, round)
	return total, part, err
}
