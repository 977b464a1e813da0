package store

import (
	"bytes"
	"context"
	"encoding/json"
	"time"

	"predictbot/puzzles"
)

// The bot calls none of these methods. They stay for programs written against release 1.0.

// DailyTally counts those who finished a day's daily, those who called it
// rightly, and those who earned more than points. It reads every round of the
// day, which [Tx.Finishers] does not.
func (tx *Tx) DailyTally(day puzzles.Date, points int) (tally Tally, ahead int, err error) {
	err = tx.scan([]any{&tally.Played, &tally.Right, &ahead},
		`SELECT COUNT(*), COUNT(*) FILTER (WHERE solved), COUNT(*) FILTER (WHERE points > $3) FROM rounds WHERE `+finishedDailies,
		day, points)
	return tally, ahead, err
}

// DeleteMember removes all that is stored about a member, in every scope, by
// calling [Tx.ShrinkMember] until it is done. After an error, call it again.
func (s *Store) DeleteMember(ctx context.Context, member ID) error {
	scopes, err := s.Scopes(ctx, member)
	if err != nil {
		return err
	}
	for _, scope := range scopes {
		done := false
		for !done {
			err := s.Update(ctx, scope, func(tx *Tx) (err error) {
				done, err = tx.ShrinkMember(member)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// DeleteScope removes everything in the scope at once. For a large scope, other
// updates wait less behind [Tx.ShrinkScope].
func (tx *Tx) DeleteScope() error {
	for _, t := range tables {
		if err := tx.exec(`DELETE FROM ` + t.name + ` WHERE scope = $1`); err != nil {
			return err
		}
	}
	return nil
}

// DuelsUnderWay returns the duels that were accepted and have not ended, abandoned ones too.
func (tx *Tx) DuelsUnderWay() ([]Duel, error) {
	return all[Duel](tx, selectDuels+`AND `+unfinishedDuels+` AND state <> 'challenged'`)
}

// ExportMember returns all that is stored about a member, in every scope, as a
// JSON object that maps each table's name to its rows. [Store.WriteMember] does
// that without holding it in memory.
func (s *Store) ExportMember(ctx context.Context, member ID) ([]byte, error) {
	var compact, indented bytes.Buffer
	if _, err := s.WriteMember(ctx, &compact, member, 0, func() bool { return false }); err != nil {
		return nil, err
	}
	err := json.Indent(&indented, compact.Bytes(), "", " ")
	return indented.Bytes(), err
}

// DeletePuzzle removes a puzzle. Its rounds keep their own copy of the row.
func (tx *Tx) DeletePuzzle(id int64) error { return tx.DeletePuzzles(id) }

// DueQuizzes returns the quizzes whose reveal is due, longest waiting first.
func (s *Store) DueQuizzes(ctx context.Context, now time.Time) (quizzes []DueQuiz, err error) {
	tasks, err := s.DueTasks(ctx, TaskQuiz, now)
	for _, task := range tasks {
		quizzes = append(quizzes, DueQuiz{Scope: task.Scope, ID: task.Subject})
	}
	return quizzes, err
}

// NextReview returns the member's review that is due first, which may be after
// now, and how many are due by now. It leaves out the rows of dailies that are still open.
func (tx *Tx) NextReview(member ID, now time.Time) (next Review, due int, err error) {
	first, err := tx.FirstReviews(member, now, 1)
	if err != nil || len(first) == 0 {
		return Review{}, 0, err
	}
	err = tx.scan([]any{&due}, `SELECT COUNT(*)`+waitingReviews+` AND due_at <= $3`, member, instant(now))
	return first[0], due, err
}

// DuePosts returns the servers whose post is due, longest waiting first.
func (s *Store) DuePosts(ctx context.Context, now time.Time) (servers []ID, err error) {
	tasks, err := s.DueTasks(ctx, TaskPost, now)
	for _, task := range tasks {
		servers = append(servers, task.Scope)
	}
	return servers, err
}
