package store

import (
	"context"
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
	DueAt     time.Time // the next attempt at the reveal, until it is done
}

const (
	quizColumns   = `id, channel, message, token, level, numbers, closed, successor, opened_at, closes_at, due_at`
	selectQuizzes = `SELECT ` + quizColumns + ` FROM quizzes WHERE scope = $1 `
)

var saveQuiz = upsertSQL("quizzes", "id", quizColumns)

func (q *Quiz) fields() []any {
	return []any{
		&q.ID, &q.Channel, &q.Message, &q.Token, &q.Level, (*numbers)(&q.Row), &q.Closed, &q.Successor,
		(*instant)(&q.OpenedAt), (*instant)(&q.ClosesAt), (*instant)(&q.DueAt),
	}
}

// Quiz returns a quiz.
func (tx *Tx) Quiz(id ID) (Quiz, error) { return one[Quiz](tx, selectQuizzes+`AND id = $2`, id) }

// SaveQuiz adds or replaces a quiz.
func (tx *Tx) SaveQuiz(q Quiz) error { return tx.exec(saveQuiz, q.fields()...) }

// OpenQuizzes returns the quizzes that take answers at now.
func (tx *Tx) OpenQuizzes(now time.Time) ([]Quiz, error) {
	return all[Quiz](tx, selectQuizzes+`AND closes_at > $2 AND NOT closed`, instant(now))
}

// A DueQuiz names a quiz whose reveal is due.
type DueQuiz struct{ Scope, ID ID }

func (d *DueQuiz) fields() []any { return []any{&d.Scope, &d.ID} }

// DueQuizzes returns the quizzes whose reveal is due, longest waiting first.
func (s *Store) DueQuizzes(ctx context.Context, now time.Time) ([]DueQuiz, error) {
	return all[DueQuiz](s.everywhere(ctx), `SELECT scope, id FROM quizzes WHERE due_at > 0 AND due_at <= $1 ORDER BY due_at`, instant(now))
}

// An Answer is a member's call in a quiz.
type Answer struct {
	Member ID
	Call   puzzles.Player
	At     time.Time
	Name   string // the member's; filled in when reading
}

func (a *Answer) fields() []any { return []any{&a.Member, &a.Call, (*instant)(&a.At), &a.Name} }

const selectAnswers = `SELECT member, called, answered_at, name FROM answers JOIN members USING (scope, member)
	WHERE scope = $1 AND quiz = $2 `

// Answer returns a member's answer to a quiz.
func (tx *Tx) Answer(quiz, member ID) (Answer, error) {
	return one[Answer](tx, selectAnswers+`AND member = $3`, quiz, member)
}

// AddAnswer saves a member's only answer to a quiz.
func (tx *Tx) AddAnswer(quiz ID, a Answer) error {
	return tx.exec(`INSERT INTO answers (scope, quiz, member, called, answered_at) VALUES ($1, $2, $3, $4, $5)`,
		quiz, a.Member, a.Call, instant(a.At))
}

// QuizTally counts a quiz's answers, and those that named winner.
func (tx *Tx) QuizTally(quiz ID, winner puzzles.Player) (tally Tally, err error) {
	err = tx.scan([]any{&tally.Played, &tally.Right},
		`SELECT COUNT(*), COUNT(*) FILTER (WHERE called = $3) FROM answers WHERE scope = $1 AND quiz = $2`, quiz, winner)
	return tally, err
}

// FastestAnswers returns the first answers that named winner. It leaves out hidden members.
func (tx *Tx) FastestAnswers(quiz ID, winner puzzles.Player, limit int) ([]Answer, error) {
	return all[Answer](tx, selectAnswers+`AND called = $3 AND NOT hidden ORDER BY answered_at, member LIMIT $4`, quiz, winner, limit)
}
