package store

import (
	"strconv"
	"strings"

	"predictbot/puzzles"
)

// A BoardName is the key that a board is stored under. A period's board is named after
// the period and its first date, as in "week 2027-03-08".
type BoardName string

// The boards of all time.
const (
	BoardPoints  BoardName = "points"
	BoardStreak  BoardName = "streak"
	BoardRating  BoardName = "rating"
	BoardDuels   BoardName = "duels"
	BoardRush    BoardName = "rush"
	BoardDailies BoardName = "dailies"
)

// Whole returns the board with every score that it has.
func (name BoardName) Whole() Board { return Board{Name: name} }

// A Board is one ranking. Its scores are kept in ranked order, so a page costs
// the same however many members there are, and a rank is one count.
type Board struct {
	Name BoardName
	// Until, when saving, is the last day on which the score counts; 0 is forever.
	// When reading, scores that stop counting before Until are left out.
	Until puzzles.Date
}

// A Standing is a member's place on a board. Equal scores share a rank: 1, 2, 2, 4.
type Standing struct {
	Member ID
	Name   string
	Score  int64
	Rank   int
	Duels  int // rated duels played
}

func (s *Standing) fields() []any { return []any{&s.Member, &s.Name, &s.Score, &s.Rank, &s.Duels} }

const insertScores = `INSERT INTO scores (scope, member, hidden, score, board, until_day) VALUES `

// AddScore adds to a member's score on one board or more.
func (tx *Tx) AddScore(m Member, points int, boards ...Board) error {
	rows, args := make([]string, len(boards)), []any{m.ID, m.Hidden, points}
	for i, board := range boards {
		rows[i] = "($1, $2, $3, $4, " + placeholders(5+2*i, 2) + ")"
		args = append(args, board.Name, board.Until)
	}
	return tx.exec(insertScores+strings.Join(rows, ", ")+`
		ON CONFLICT (scope, member, board) DO UPDATE SET score = scores.score + excluded.score`, args...)
}

// SetScore replaces a member's score on a board.
func (tx *Tx) SetScore(m Member, score int, board Board) error {
	return tx.exec(insertScores+`($1, $2, $3, $4, $5, $6)
		ON CONFLICT (scope, member, board) DO UPDATE SET score = excluded.score, until_day = excluded.until_day`,
		m.ID, m.Hidden, score, board.Name, board.Until)
}

// Score returns a member's score on a board, even if they are hidden.
func (tx *Tx) Score(board BoardName, member ID) (int, error) {
	return scalar[int](tx, `SELECT score FROM scores WHERE scope = $1 AND member = $2 AND board = $3`, member, board)
}

// ranked returns the condition, on $1 and $2, for the scores that b shows. The
// day is left out where it can be, since a long count would check it on every row.
func (b Board) ranked() string {
	condition := `scores.scope = $1 AND board = $2 AND scores.hidden = FALSE`
	if b.Until != 0 {
		condition += ` AND until_day >= ` + strconv.Itoa(int(b.Until))
	}
	return condition
}

// selectStandings leaves the rank to [Tx.rank].
const selectStandings = `SELECT scores.member, name, score, 0, duel_results FROM `

// Standings returns a page of a board, highest first and then by member ID.
func (tx *Tx) Standings(board Board, offset, limit int) ([]Standing, error) {
	page, err := all[Standing](tx, selectStandings+`(
			SELECT member, score FROM scores WHERE `+board.ranked()+` AND score <> 0
			ORDER BY score DESC, member LIMIT $3 OFFSET $4
		) AS scores JOIN members ON members.scope = $1 AND members.member = scores.member
		ORDER BY score DESC, scores.member`, board.Name, limit, offset)
	if err != nil {
		return nil, err
	}
	if len(page) == 0 {
		return nil, nil
	}
	if err := tx.rank(board, &page[0]); err != nil {
		return nil, err
	}
	continueRanks(page, offset)
	return page, nil
}

// continueRanks ranks the rest of a page whose first line has its rank.
func continueRanks(page []Standing, offset int) {
	for i := 1; i < len(page); i++ {
		page[i].Rank = offset + i + 1
		if page[i].Score == page[i-1].Score {
			page[i].Rank = page[i-1].Rank
		}
	}
}

// Standing returns one member's place on a board. A score of 0 has none.
func (tx *Tx) Standing(board Board, member ID) (Standing, error) {
	s, err := one[Standing](tx, selectStandings+`scores JOIN members USING (scope, member)
		WHERE `+board.ranked()+` AND scores.member = $3 AND score <> 0`, board.Name, member)
	if err != nil {
		return Standing{}, err
	}
	if s.Member == 0 {
		return Standing{}, nil
	}
	if err := tx.rank(board, &s); err != nil {
		return Standing{}, err
	}
	return s, nil
}

func (tx *Tx) rank(board Board, s *Standing) error {
	return tx.scan([]any{&s.Rank}, `SELECT 1 + COUNT(*) FROM scores WHERE `+board.ranked()+` AND score > $3`, board.Name, s.Score)
}

// RerankStreaks works out again when each streak drops off a board, by calling until.
// It leaves alone the streaks that dropped off before board.Until.
func (tx *Tx) RerankStreaks(board Board, until func(Streak) puzzles.Date) error {
	const live = `scores.scope = $1 AND board = $2 AND until_day >= $3`
	streaks, err := all[Streak](tx, `SELECT DISTINCT streak_day, freezes FROM scores JOIN members USING (scope, member) WHERE `+live, board.Name, board.Until)
	if err != nil {
		return err
	}
	for _, s := range streaks {
		err := tx.exec(`UPDATE scores SET until_day = $4 WHERE `+live+` AND member IN (
			SELECT member FROM members WHERE scope = $1 AND streak_day = $5 AND freezes = $6)`, board.Name, board.Until, until(s), s.Through, s.Freezes)
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Streak) fields() []any { return []any{&s.Through, &s.Freezes} }
