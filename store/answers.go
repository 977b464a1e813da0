package store

import (
	"time"

	"predictbot/puzzles"
)

// An Answer is a member's prediction in a quiz.
type Answer struct {
	Member     ID
	Prediction puzzles.Player
	At         time.Time
	Name       string // the member's; filled in when reading
}

func (a *Answer) fields() []any { return []any{&a.Member, &a.Prediction, (*instant)(&a.At), &a.Name} }

const selectAnswers = `SELECT member, called, answered_at, name FROM answers JOIN members USING (scope, member)
	WHERE scope = $1 AND quiz = $2 `

// Answer returns a member's answer to a quiz.
func (tx *Tx) Answer(quiz, member ID) (Answer, error) {
	return one[Answer](tx, selectAnswers+`AND member = $3`, quiz, member)
}

// AddAnswer saves a member's only answer to a quiz.
func (tx *Tx) AddAnswer(quiz ID, a Answer) error {
	return tx.exec(`INSERT INTO answers (scope, quiz, member, called, answered_at) VALUES ($1, $2, $3, $4, $5)`,
		quiz, a.Member, a.Prediction, instant(a.At))
}

// QuizTally counts a quiz's answers, and those that named winner.
func (tx *Tx) QuizTally(quiz ID, winner puzzles.Player) (Tally, error) {
	return one[Tally](tx, `SELECT COUNT(*), COUNT(*) FILTER (WHERE called = $3) FROM answers WHERE scope = $1 AND quiz = $2`, quiz, winner)
}

// FastestAnswers returns the first answers that named winner. It leaves out hidden members.
func (tx *Tx) FastestAnswers(quiz ID, winner puzzles.Player, limit int) ([]Answer, error) {
	return all[Answer](tx, selectAnswers+`AND called = $3 AND NOT hidden ORDER BY answered_at, member LIMIT $4`, quiz, winner, limit)
}
