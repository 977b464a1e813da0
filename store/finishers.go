package store

import "predictbot/puzzles"

// CountFinisher adds a finished daily round to its day's counts. They name nobody,
// and stay when the round is deleted.
func (tx *Tx) CountFinisher(r Round) error {
	solved := 0
	if r.Solved {
		solved = 1
	}
	return tx.exec(`INSERT INTO finishers (scope, day, points, played, solved) VALUES ($1, $2, $3, 1, $4)
		ON CONFLICT (scope, day, points) DO UPDATE SET played = finishers.played + 1, solved = finishers.solved + excluded.solved`,
		r.Day, r.Points, solved)
}

// Finishers counts those who finished a day's daily, those who predicted its winner, and
// those who earned more than points. Its cost does not grow with their number.
func (tx *Tx) Finishers(day puzzles.Date, points int) (tally Tally, ahead int, err error) {
	err = tx.scan([]any{&tally.Played, &tally.Right, &ahead},
		`SELECT COALESCE(SUM(played), 0), COALESCE(SUM(solved), 0), COALESCE(SUM(played) FILTER (WHERE points > $3), 0)
		FROM finishers WHERE scope = $1 AND day = $2`, day, points)
	return tally, ahead, err
}
