package store

// A QuizRound says where a quiz stands in a series of one or more.
type QuizRound struct {
	Series  ID  // the first quiz
	Number  int // from 1
	Rounds  int
	Seconds int    // for which each round is open
	Title   string // of a custom puzzle
}

const quizRoundColumns = `series, number, rounds, seconds, title`

var saveQuizRound = upsertSQL("quiz_rounds", "scope, quiz", "quiz, winner, "+quizRoundColumns)

func (r *QuizRound) fields() []any {
	return []any{&r.Series, &r.Number, &r.Rounds, &r.Seconds, &r.Title}
}

// QuizRound returns a quiz's place in its series.
func (tx *Tx) QuizRound(quiz ID) (QuizRound, error) {
	return one[QuizRound](tx, `SELECT `+quizRoundColumns+` FROM quiz_rounds WHERE scope = $1 AND quiz = $2`, quiz)
}

// SaveQuizRound adds or replaces a quiz's place in its series.
func (tx *Tx) SaveQuizRound(q Quiz, r QuizRound) error {
	return tx.exec(saveQuizRound, append([]any{q.ID, q.Row.Winner()}, r.fields()...)...)
}

// SeriesAnswered returns the number of the last round, up to r, that anyone answered, or 0.
func (tx *Tx) SeriesAnswered(r QuizRound) (number int, err error) {
	err = tx.scan([]any{&number}, `SELECT COALESCE(MAX(number), 0) FROM quiz_rounds WHERE scope = $1 AND series = $2 AND number <= $3
		AND EXISTS (SELECT 1 FROM answers WHERE answers.scope = $1 AND answers.quiz = quiz_rounds.quiz)`, r.Series, r.Number)
	return number, err
}

// SeriesStandings ranks members by their right answers in the rounds up to r. It
// leaves out hidden members, and those with none.
func (tx *Tx) SeriesStandings(r QuizRound, limit int) ([]Standing, error) {
	page, err := all[Standing](tx, `SELECT member, name, COUNT(*) AS score, 0
		FROM quiz_rounds JOIN answers USING (scope, quiz) JOIN members USING (scope, member)
		WHERE scope = $1 AND quiz IN (SELECT quiz FROM quiz_rounds WHERE scope = $1 AND series = $2 AND number <= $3)
			AND called = winner AND NOT hidden
		GROUP BY member, name ORDER BY score DESC, member LIMIT $4`, r.Series, r.Number, limit)
	if err != nil || len(page) == 0 {
		return nil, err
	}
	page[0].Rank = 1
	continueRanks(page, 0)
	return page, nil
}
