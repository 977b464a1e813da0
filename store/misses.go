package store

import (
	"time"

	"predictbot/puzzles"
)

// A Topic is a page of a course, or else a kind of drill at a level.
type Topic struct {
	Problem, Lesson, Page int
	Drill                 string
	Level                 puzzles.Level
}

// A Miss is a topic that a member got wrong, waiting to be asked again.
type Miss struct {
	Member ID
	Topic
	ID    ID    // of the interaction that missed it last
	Seed  int64 // of its next question
	Step  int   // how many times in a row it has been right since
	DueAt time.Time
}

var missTable = tableOf[Miss]("misses", `member, problem, lesson, page, drill, level, id, seed, step, due_at`)

func (m *Miss) fields() []any {
	return []any{&m.Member, &m.Problem, &m.Lesson, &m.Page, &m.Drill, &m.Level, &m.ID, &m.Seed, &m.Step, (*instant)(&m.DueAt)}
}

// Misses returns a member's misses, in the order that they are due. Each topic has one at most, so they are few.
func (tx *Tx) Misses(member ID) ([]Miss, error) {
	return missTable.all(tx, `AND member = $2 ORDER BY due_at, id`, member)
}

// Miss returns one of a member's misses.
func (tx *Tx) Miss(member, id ID) (Miss, error) {
	return missTable.one(tx, `AND member = $2 AND id = $3`, member, id)
}

// SaveMiss adds or replaces a topic's miss.
func (tx *Tx) SaveMiss(m Miss) error { return missTable.save(tx, m) }

// DeleteMiss removes a miss.
func (tx *Tx) DeleteMiss(m Miss) error {
	return tx.exec(`DELETE FROM misses WHERE scope = $1 AND member = $2 AND id = $3`, m.Member, m.ID)
}
