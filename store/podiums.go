package store

import "predictbot/puzzles"

const podiumKey = `podiums.scope = $1 AND first_day = $2`

// SettleWeek records the first three places of the week that begins on monday, ties
// included. They go by one board, and another breaks ties. They outlast both.
func (tx *Tx) SettleWeek(monday puzzles.Date, board, tieBreak Board) error {
	best, err := tx.Standings(board, 0, 3)
	if err != nil || len(best) == 0 {
		return err
	}
	if err := tx.exec(`DELETE FROM podiums WHERE `+podiumKey, monday); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO podiums (scope, first_day, member, place, points, announced)
		SELECT scope, CAST($3 AS INTEGER), member, place, score, FALSE FROM (
			SELECT scope, member, score, RANK() OVER (ORDER BY score DESC,
				(SELECT score FROM scores AS other WHERE other.scope = $1 AND other.member = scores.member AND other.board = $4) DESC) AS place
			FROM scores WHERE `+board.ranked()+` AND score >= $5
		) AS ranked WHERE place <= 3`, board.Name, monday, tieBreak.Name, best[len(best)-1].Score)
}

// A place is a standing whose rank is stored.
type place Standing

func (p *place) fields() []any { return []any{&p.Member, &p.Name, &p.Score, &p.Rank} }

// SetAnnounced records that a week's places have been told.
func (tx *Tx) SetAnnounced(monday puzzles.Date) error {
	return tx.exec(`UPDATE podiums SET announced = TRUE WHERE `+podiumKey, monday)
}

// WeeksWon counts the settled weeks in which a member came first.
func (tx *Tx) WeeksWon(member ID) (weeks int, err error) {
	err = tx.scan([]any{&weeks}, `SELECT COUNT(*) FROM podiums WHERE scope = $1 AND member = $2 AND place = 1`, member)
	return weeks, err
}

// Podium returns a settled week's places. It leaves out hidden members.
func (tx *Tx) Podium(monday puzzles.Date) ([]Standing, error) {
	places, err := all[place](tx, `SELECT member, name, points, place FROM podiums JOIN members USING (scope, member)
		WHERE `+podiumKey+` AND NOT hidden ORDER BY place, member`, monday)
	standings := make([]Standing, len(places))
	for i, p := range places {
		standings[i] = Standing(p)
	}
	return standings, err
}

// Unannounced reports whether a week has places, until [Tx.SetAnnounced].
func (tx *Tx) Unannounced(monday puzzles.Date) (found bool, err error) {
	err = tx.scan([]any{&found}, `SELECT EXISTS (SELECT 1 FROM podiums WHERE `+podiumKey+` AND NOT announced)`, monday)
	return found, err
}
