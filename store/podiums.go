package store

import "predictbot/puzzles"

// LastMedal is the lowest place that wins a medal.
const LastMedal = 3

// MedalFreeWeeks is for how many weeks, the settled one included, a member
// must have had no medal to be named as the best of the rest.
const MedalFreeWeeks = 4

const podiumKey = `podiums.scope = $1 AND first_day = $2`

// UnsettledWeeks returns the Mondays of the weeks that have points and are not settled, oldest first.
func (tx *Tx) UnsettledWeeks() ([]ID, error) {
	return all[ID](tx, `SELECT subject FROM tasks WHERE scope = $1 AND kind = $2 ORDER BY subject`, TaskWeek)
}

// SettleWeek records for good the places on a week's board that are announced: those that win a
// medal, and the best place of a member who has had no medal lately. Equal scores share a place.
func (tx *Tx) SettleWeek(monday puzzles.Date, board Board) error {
	best, err := tx.Standings(board, 0, LastMedal)
	if err != nil || len(best) == 0 {
		return err
	}
	if err := tx.exec(`DELETE FROM podiums WHERE `+podiumKey, monday); err != nil {
		return err
	}
	err = tx.exec(insertPodiums+`SELECT scope, CAST($3 AS INTEGER), member, RANK() OVER (ORDER BY score DESC), score, FALSE
		FROM scores WHERE `+board.ranked()+` AND score >= $4`, board.Name, monday, best[len(best)-1].Score)
	if err != nil {
		return err
	}
	return tx.addBestOfTheRest(monday, board)
}

const insertPodiums = `INSERT INTO podiums (scope, first_day, member, place, points, announced) `

func (tx *Tx) addBestOfTheRest(monday puzzles.Date, board Board) error {
	withoutMedal := `FROM scores WHERE ` + board.ranked() + ` AND NOT EXISTS (
		SELECT 1 FROM podiums WHERE podiums.scope = $1 AND podiums.member = scores.member AND first_day > $3 AND place <= $4)`
	since := monday - 7*MedalFreeWeeks
	var best Standing
	err := tx.scan([]any{&best.Score}, `SELECT score `+withoutMedal+` ORDER BY score DESC LIMIT 1`, board.Name, since, LastMedal)
	if err != nil || best.Score == 0 {
		return err
	}
	if err := tx.rank(board, &best); err != nil {
		return err
	}
	return tx.exec(insertPodiums+`SELECT scope, CAST($5 AS INTEGER), member, CAST($6 AS INTEGER), score, FALSE `+withoutMedal+` AND score = $7`,
		board.Name, since, LastMedal, monday, best.Rank, best.Score)
}

// Podium returns the places that [Tx.SettleWeek] recorded, best first. It leaves out hidden members.
func (tx *Tx) Podium(monday puzzles.Date) ([]Standing, error) {
	return all[Standing](tx, `SELECT member, name, points, place, 0 FROM podiums JOIN members USING (scope, member)
		WHERE `+podiumKey+` AND NOT hidden ORDER BY place, member`, monday)
}

// WeekToAnnounce returns the Monday of the latest settled week, or 0 if that week has been announced.
func (tx *Tx) WeekToAnnounce() (puzzles.Date, error) {
	return scalar[puzzles.Date](tx, `SELECT first_day FROM (
			SELECT first_day, announced FROM podiums WHERE scope = $1 ORDER BY first_day DESC LIMIT 1
		) AS latest WHERE NOT announced`)
}

// SetAnnounced records that a post has named a week's winners.
func (tx *Tx) SetAnnounced(monday puzzles.Date) error {
	return tx.exec(`UPDATE podiums SET announced = TRUE WHERE `+podiumKey, monday)
}

// WeeksWon counts the settled weeks in which a member came first.
func (tx *Tx) WeeksWon(member ID) (int, error) {
	return scalar[int](tx, `SELECT COUNT(*) FROM podiums WHERE scope = $1 AND member = $2 AND place = 1`, member)
}
