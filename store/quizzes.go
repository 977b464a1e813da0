package store

import (
	"time"

	"predictbot/puzzles"
)

// A Quiz is one row put to a whole channel.
type Quiz struct {
	ID        ID
	Channel   ID
	Message   ID     // once it is known
	Token     string // the interaction's, which edits the message; cleared after the reveal
	Level     puzzles.Level
	Row       puzzles.Row
	Closed    bool
	Successor ID // the next round in the same message
	OpenedAt  time.Time
	ClosesAt  time.Time
	DueAt     time.Time // of its task of the kind [TaskQuiz], until that is done
}

const (
	quizColumns   = `id, channel, message, token, level, numbers, closed, successor, opened_at, closes_at`
	selectQuizzes = `SELECT ` + quizColumns + `, COALESCE(due_at, 0) FROM quizzes
		LEFT JOIN tasks ON tasks.scope = $1 AND kind = 'quiz' AND subject = id WHERE quizzes.scope = $1 `
)

var saveQuiz = upsertSQL("quizzes", "id", quizColumns)

func (q *Quiz) columns() []any {
	return []any{
		&q.ID, &q.Channel, &q.Message, &q.Token, &q.Level, (*numbers)(&q.Row), &q.Closed, &q.Successor,
		(*instant)(&q.OpenedAt), (*instant)(&q.ClosesAt),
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
	return tx.exec(saveQuiz, q.columns()...)
}

// OpenQuizzes returns the quizzes that take answers at now.
func (tx *Tx) OpenQuizzes(now time.Time) ([]Quiz, error) {
	return all[Quiz](tx, selectQuizzes+`AND closes_at > $2 AND NOT closed`, instant(now))
}

// LatestQuiz returns the quiz that was opened last in a message.
func (tx *Tx) LatestQuiz(message ID) (Quiz, error) {
	return one[Quiz](tx, selectQuizzes+`AND message = $2 ORDER BY opened_at DESC LIMIT 1`, message)
}

// A DueQuiz names a quiz whose reveal is due.
type DueQuiz struct{ Scope, ID ID }
