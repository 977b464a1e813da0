package store

import "time"

// The queries here read the rounds that finished at or after one instant and
// before another. They grow with a server's history, so they belong in a view.

const (
	finishedBetween = `scope = $1 AND finished_at > 0 AND finished_at >= $2 AND finished_at < $3`
	rightRound      = `solved AND NOT spoiled`
)

// A MemberTally is a member's finished rounds, and the points that they earned.
type MemberTally struct {
	Tally
	Member ID
	Points int
}

func (t *MemberTally) fields() []any { return []any{&t.Member, &t.Played, &t.Right, &t.Points} }

// MemberTallies returns a tally for each member who finished a round between two
// instants, the busiest first. A round that was looked up is never right.
func (tx *Tx) MemberTallies(from, to time.Time) ([]MemberTally, error) {
	// Grouped by the bare column, SQLite would read all of the scope's rounds in the order of their members.
	return all[MemberTally](tx, `SELECT member + 0, COUNT(*), COUNT(*) FILTER (WHERE `+rightRound+`), SUM(points)
		FROM rounds WHERE `+finishedBetween+` GROUP BY 1 ORDER BY 2 DESC, 3 DESC, 1`, instant(from), instant(to))
}

// A RowTally is how members did on a row that all of them could play.
type RowTally struct {
	Tally
	// Puzzle is as its rounds recorded it. A daily that the bot drew has only a row and a day.
	Puzzle Puzzle
}

func (t *RowTally) fields() []any { return append(t.Puzzle.fields(), &t.Played, &t.Right) }

// HardestRows returns the puzzles and dailies that were missed most at members'
// first tries between two instants. Each counts as if it had one more right try
// and one more wrong, so that a lone miss does not come before a whole class's.
func (tx *Tx) HardestRows(from, to time.Time, limit int) ([]RowTally, error) {
	return all[RowTally](tx, `SELECT * FROM (
			SELECT MAX(puzzle), numbers, MAX(title), MAX(day), COUNT(*) AS tries, COUNT(*) FILTER (WHERE hit) AS hits FROM (
				SELECT puzzle, numbers, title, day, `+rightRound+` AS hit,
					ROW_NUMBER() OVER (PARTITION BY numbers, member ORDER BY finished_at, id) AS attempt
				FROM rounds WHERE `+finishedBetween+` AND puzzle + day > 0
			) AS attempts WHERE attempt = 1 GROUP BY numbers
		) AS tallies WHERE hits < tries ORDER BY (hits + 1.0) / (tries + 2), numbers LIMIT $4`, instant(from), instant(to), limit)
}

// FinishedRounds returns the rounds that finished between two instants, in that
// order and then by ID. Of those at the first instant, it starts at the ID first.
func (tx *Tx) FinishedRounds(from, to time.Time, first ID, limit int) ([]Round, error) {
	return all[Round](tx, `SELECT `+roundTable.columns+` FROM rounds WHERE `+finishedBetween+` AND (finished_at > $2 OR id >= $4)
		ORDER BY finished_at, id LIMIT $5`, instant(from), instant(to), first, limit)
}
