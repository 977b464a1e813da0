package store

import (
	"slices"
	"strings"
	"time"

	"predictbot/puzzles"
)

// A Member is a person's standing in one scope. Save one before any other
// record that holds their ID: it is how their data is found.
type Member struct {
	ID               ID
	Name             string
	Username         string // stored only once they are a student
	Hidden           bool   // off the boards; change it with [Tx.SetHidden]
	AnswerStreak     int
	BestAnswerStreak int
	Streak           Streak
	RoundsDay        puzzles.Date // the last day with a rated round
	RoundsCounted    int          // on that day
	Predict          Rating
	Play             Rating
	Duel             Rating
	FirstSunday      puzzles.Date // that was flawless
	ExcusedAt        time.Time    // when a duel that they never acted in was last left unrated
}

// A Streak is a run of dailies as it stood on the last day that counted for it.
type Streak struct {
	Days    int
	Best    int
	Through puzzles.Date
	Freezes int
}

// A Rating is a Glicko-2 rating and the number of results behind it.
type Rating struct {
	Value      float64
	Deviation  float64
	Volatility float64
	Results    int
}

var memberTable = tableOf[Member]("members", `member, name, hidden, answer_streak, best_answer_streak,
	streak, best_streak, streak_day, freezes, rounds_day, rounds_counted,
	predict_rating, predict_deviation, predict_volatility, predict_results,
	play_rating, play_deviation, play_volatility, play_results,
	duel_rating, duel_deviation, duel_volatility, duel_results, sunday_day, excused_at, username`)

// Without the casts, SQLite prepares this afresh for each run, which takes six times as long.
var selectServerAndMember = `SELECT s.` + strings.Join(splitColumns(serverTable.columns), ", s.") + `, m.` + strings.Join(splitColumns(memberTable.columns), ", m.") +
	` FROM servers AS s JOIN members AS m USING (scope) WHERE scope = CAST($1 AS BIGINT) AND member = CAST($2 AS BIGINT)`

func (m *Member) fields() []any {
	return []any{
		&m.ID, &m.Name, &m.Hidden, &m.AnswerStreak, &m.BestAnswerStreak,
		&m.Streak.Days, &m.Streak.Best, &m.Streak.Through, &m.Streak.Freezes, &m.RoundsDay, &m.RoundsCounted,
		&m.Predict.Value, &m.Predict.Deviation, &m.Predict.Volatility, &m.Predict.Results,
		&m.Play.Value, &m.Play.Deviation, &m.Play.Volatility, &m.Play.Results,
		&m.Duel.Value, &m.Duel.Deviation, &m.Duel.Volatility, &m.Duel.Results,
		&m.FirstSunday, (*instant)(&m.ExcusedAt), &m.Username,
	}
}

// Member returns a member.
func (tx *Tx) Member(id ID) (Member, error) {
	return memberTable.one(tx, `AND member = $2`, id)
}

// ServerAndMember returns both records. It takes one statement if both exist.
func (tx *Tx) ServerAndMember(id ID) (server Server, m Member, err error) {
	err = tx.scan(append(server.fields(), m.fields()...), selectServerAndMember, id)
	if err != nil {
		return Server{}, Member{}, err
	}
	if m.ID != 0 {
		return server, m, nil
	}
	server, err = tx.Server()
	if err != nil {
		return Server{}, Member{}, err
	}
	if server.Zone != "" { // the server exists, so it was the member who was missing
		return server, Member{}, nil
	}
	m, err = tx.Member(id)
	if err != nil {
		return Server{}, Member{}, err
	}
	return Server{}, m, nil
}

// Names returns the names of those of members that the scope knows.
func (tx *Tx) Names(members ...ID) (map[ID]string, error) {
	names := map[ID]string{}
	distinct := slices.Compact(slices.Sorted(slices.Values(members)))
	for batch := range slices.Chunk(distinct, statementRows) {
		listed, args := inList("member", batch)
		var member ID
		var name string
		err := tx.scanEach([]any{&member, &name}, `SELECT member, name FROM members WHERE scope = $1 AND `+listed, args, func() {
			names[member] = name
		})
		if err != nil {
			return nil, err
		}
	}
	return names, nil
}

// SaveMember adds or replaces a member.
func (tx *Tx) SaveMember(m Member) error { return memberTable.save(tx, m) }

// SetHidden takes a saved member off every board, or puts them back.
func (tx *Tx) SetHidden(member ID, hidden bool) error {
	if err := tx.exec(`UPDATE members SET hidden = $3 WHERE scope = $1 AND member = $2`, member, hidden); err != nil {
		return err
	}
	return tx.exec(`UPDATE scores SET hidden = $3 WHERE scope = $1 AND member = $2`, member, hidden)
}

// ClearScores removes a member's score from every board, their places in past
// weeks, what their latest rush has scored, and their homework.
func (tx *Tx) ClearScores(member ID) error {
	const own = ` WHERE scope = $1 AND member = $2`
	for _, statement := range []string{
		`DELETE FROM scores` + own,
		// Without the subquery, SQLite reads every member's weeks.
		`DELETE FROM podiums` + own + ` AND first_day IN (SELECT first_day FROM podiums` + own + `)`,
		`UPDATE rushes SET score = 0, best_before = 0` + own,
		`DELETE FROM marks` + own,
		`DELETE FROM students` + own,
	} {
		if err := tx.exec(statement, member); err != nil {
			return err
		}
	}
	return nil
}
