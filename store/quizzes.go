package store

import (
	"time"

	"predictbot/puzzles"
)

// A QuizEnding is why a series ended before its last round, other than by silence.
type QuizEnding string

// The endings.
const (
	QuizStopped   QuizEnding = "stopped"
	QuizLeftAlone QuizEnding = "left alone"
)

// A Quiz is one row put to a whole channel, as a round of a series of one or more.
type Quiz struct {
	// These are the same throughout the series.
	Series      ID // its first quiz
	Starter     ID
	ByModerator bool
	Channel     ID
	Level       puzzles.Level
	Set         string // the start of its puzzles' titles, if it asks a set
	Rounds      int
	Seconds     int // for which each round is open, unless it is hosted
	Hosted      bool

	ID     ID
	Number int // from 1
	Row    puzzles.Row
	Puzzle int64
	Title  string

	Message   ID     // once it is known
	Token     string // an interaction's, which edits the message; cleared after the reveal
	Closed    bool
	Ending    QuizEnding
	Successor ID        // the next round in the same message
	OpenedAt  time.Time // zero while it waits behind a reveal
	ClosesAt  time.Time
	DueAt     time.Time // of its task of the kind [TaskQuiz], until that is done
}

const (
	quizColumns = `series, starter, by_moderator, channel, level, puzzle_set, rounds, seconds, hosted, id, number, numbers, puzzle, title,
		message, token, closed, ending, successor, opened_at, closes_at`
	selectQuizzes = `SELECT ` + quizColumns + `, COALESCE(due_at, 0) FROM quizzes
		LEFT JOIN tasks ON tasks.scope = $1 AND kind = 'quiz' AND subject = id WHERE quizzes.scope = $1 `
)

var saveQuiz = upsertSQL("quizzes", quizColumns+", winner")

func (q *Quiz) columns() []any {
	return []any{
		&q.Series, &q.Starter, &q.ByModerator, &q.Channel, &q.Level, &q.Set, &q.Rounds, &q.Seconds, &q.Hosted,
		&q.ID, &q.Number, (*numbers)(&q.Row), &q.Puzzle, &q.Title,
		&q.Message, &q.Token, &q.Closed, &q.Ending, &q.Successor, (*instant)(&q.OpenedAt), (*instant)(&q.ClosesAt),
	}
}

func (q *Quiz) fields() []any { return append(q.columns(), (*instant)(&q.DueAt)) }

// Quiz returns a quiz.
func (tx *Tx) Quiz(id ID) (Quiz, error) { return one[Quiz](tx, selectQuizzes+`AND id = $2`, id) }

// SaveQuiz adds or replaces a quiz.
func (tx *Tx) SaveQuiz(q Quiz) error {
	if err := tx.SetDue(TaskQuiz, q.ID, q.DueAt); err != nil {
		return err
	}
	return tx.exec(saveQuiz, append(q.columns(), q.Row.Winner())...)
}

// DeleteQuiz removes a quiz that has no answers.
func (tx *Tx) DeleteQuiz(id ID) error {
	if err := tx.SetDue(TaskQuiz, id, time.Time{}); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM quizzes WHERE scope = $1 AND id = $2`, id)
}

// OpenQuizzes returns the quizzes that take answers at now, or wait to.
func (tx *Tx) OpenQuizzes(now time.Time) ([]Quiz, error) {
	return all[Quiz](tx, selectQuizzes+`AND closes_at > $2 AND NOT closed`, instant(now))
}

// LatestQuiz returns the quiz that was opened last in a message.
func (tx *Tx) LatestQuiz(message ID) (Quiz, error) {
	return one[Quiz](tx, selectQuizzes+`AND message = $2 ORDER BY opened_at DESC LIMIT 1`, message)
}

// Series returns the rounds of a series so far, in order.
func (tx *Tx) Series(series ID) ([]Quiz, error) {
	return all[Quiz](tx, selectQuizzes+`AND series = $2 ORDER BY number`, series)
}

// SeriesAnswered returns the number of the last round, up to q, that anyone answered, or 0.
func (tx *Tx) SeriesAnswered(q Quiz) (int, error) {
	return scalar[int](tx, `SELECT COALESCE(MAX(number), 0) FROM quizzes WHERE scope = $1 AND series = $2 AND number <= $3
		AND EXISTS (SELECT 1 FROM answers WHERE answers.scope = $1 AND answers.quiz = quizzes.id)`, q.Series, q.Number)
}

// SeriesStandings ranks members by their right answers in the rounds up to q. It
// leaves out hidden members, and those with none.
func (tx *Tx) SeriesStandings(q Quiz) ([]Standing, error) {
	page, err := all[Standing](tx, `SELECT member, name, COUNT(*) AS score, 0, 0 FROM answers JOIN members USING (scope, member)
		WHERE scope = $1 AND quiz IN (SELECT id FROM quizzes WHERE scope = $1 AND series = $2 AND number <= $3)
			AND called = (SELECT winner FROM quizzes WHERE id = quiz) AND NOT hidden
		GROUP BY member, name ORDER BY score DESC, member`, q.Series, q.Number)
	if err != nil || len(page) == 0 {
		return nil, err
	}
	page[0].Rank = 1
	continueRanks(page, 0)
	return page, nil
}
