package store

import (
	"time"

	"predictbot/puzzles"
)

// A Review is a row that a member got wrong, waiting to be asked again.
type Review struct {
	Member ID
	Mode   Mode
	Row    puzzles.Row
	Step   int // how many times in a row it has been right since
	DueAt  time.Time
}

var reviewTable = tableOf[Review]("reviews", `member, mode, numbers, step, due_at`)

func (r *Review) fields() []any {
	return []any{&r.Member, &r.Mode, (*numbers)(&r.Row), &r.Step, (*instant)(&r.DueAt)}
}

// Review returns a member's review of a row.
func (tx *Tx) Review(member ID, mode Mode, row puzzles.Row) (Review, error) {
	return reviewTable.one(tx, `AND member = $2 AND mode = $3 AND numbers = $4`, member, mode, numbers(row))
}

// SaveReview adds or replaces a review.
func (tx *Tx) SaveReview(r Review) error { return reviewTable.save(tx, r) }

// DeleteReview removes a review.
func (tx *Tx) DeleteReview(r Review) error {
	return tx.exec(`DELETE FROM reviews WHERE scope = $1 AND member = $2 AND mode = $3 AND numbers = $4`, r.Member, r.Mode, numbers(r.Row))
}

// FirstReviews returns the member's reviews that are due first.
func (tx *Tx) FirstReviews(member ID, limit int) ([]Review, error) {
	return reviewTable.all(tx, `AND member = $2 ORDER BY due_at, mode LIMIT $3`, member, limit)
}
