package store

import "predictbot/puzzles"

const podiumKey = `podiums.scope = $1 AND first_day = $2`

// SettleWeek records the first three places of a board, ties included, as those of
// the week that begins on monday. They outlast the board.
func (tx *Tx) SettleWeek(monday puzzles.Date, board Board) error {
	best, err := tx.Standings(board, 0, 3)
	if err != nil {
		return err
	}
	if err := tx.exec(`DELETE FROM podiums WHERE `+podiumKey, monday); err != nil {
		return err
	}
	for i, s := range best {
		if s.Rank != i+1 { // it shares the place before
			continue
		}
		err := tx.exec(`INSERT INTO podiums (scope, first_day, member, place, points, announced)
			SELECT scope, CAST($3 AS INTEGER), member, CAST($4 AS INTEGER), score, FALSE FROM scores WHERE `+board.ranked()+` AND score = $5`,
			board.Name, monday, s.Rank, s.Score)
		if err != nil {
			return err
		}
	}
	return nil
}

// UnannouncedPodium returns a settled week's places until [Tx.SetAnnounced]. It
// leaves out hidden members.
func (tx *Tx) UnannouncedPodium(monday puzzles.Date, limit int) ([]Standing, error) {
	places, err := all[place](tx, `SELECT member, name, points, place FROM podiums JOIN members USING (scope, member)
		WHERE `+podiumKey+` AND NOT announced AND NOT hidden ORDER BY place, member LIMIT $3`, monday, limit)
	standings := make([]Standing, len(places))
	for i, p := range places {
		standings[i] = Standing(p)
	}
	return standings, err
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
