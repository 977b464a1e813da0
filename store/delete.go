package store

import (
	"context"
	"fmt"
)

// batchRows is how many rows of a table one update deletes. Other scopes wait
// for an update, and this many take it a few milliseconds.
const batchRows = 250

// Scopes returns the servers that hold anything about a member, and then their personal scope.
func (s *Store) Scopes(ctx context.Context, member ID) ([]ID, error) {
	servers, err := all[ID](s.everywhere(ctx), `SELECT scope FROM (
			SELECT scope FROM members WHERE member = $1
			UNION SELECT scope FROM holders WHERE member = $1
			UNION SELECT scope FROM students WHERE member = $1
			UNION SELECT scope FROM tasks WHERE subject = $1
		) AS found WHERE scope <> $1 ORDER BY scope`, member)
	if err != nil {
		return nil, err
	}
	return append(servers, member), nil
}

// ShrinkMember removes a small batch of what the scope has about a member, and
// reports whether that was the last. Their own record and tasks go in the last batch.
// The moderators' log only loses their ID, and a [Holder] stays, since it tells
// of a role that is still to be taken back.
func (tx *Tx) ShrinkMember(member ID) (done bool, err error) {
	if tx.scope == member {
		return tx.ShrinkScope()
	}
	var steps []string
	for _, t := range tables {
		for _, column := range t.members {
			batch := t.batch(`scope = $1 AND ` + column + ` = $2`)
			switch t.onDelete {
			case removed:
				steps = append(steps, `DELETE FROM `+t.name+batch)
			case anonymous:
				steps = append(steps, `UPDATE `+t.name+` SET `+column+` = 0`+batch)
			case kept:
			}
		}
	}
	return tx.shrink(steps, member)
}

// ShrinkScope removes a small batch of what is in the scope, and reports whether
// that was the last. The server's record goes in the last batch.
func (tx *Tx) ShrinkScope() (done bool, err error) {
	// Rounds are most of a scope. In the order of time they lie together on disk,
	// where one member's are scattered, so this order writes far fewer pages.
	steps := []string{`DELETE FROM rounds` + tableNamed("rounds").batch(`scope = $1 AND finished_at > 0 ORDER BY finished_at`)}
	for _, t := range tables {
		steps = append(steps, `DELETE FROM `+t.name+t.batch(`scope = $1`))
	}
	return tx.shrink(steps)
}

// shrink runs statements until one of them reaches a whole batch, and reports whether none did.
func (tx *Tx) shrink(steps []string, args ...any) (done bool, err error) {
	for _, step := range steps {
		rows, err := tx.change(step, args...)
		if err != nil {
			return false, err
		}
		if rows == batchRows {
			return false, nil
		}
	}
	return true, nil
}

// batch returns the WHERE clause for a batch of the rows that meet a condition.
func (t table) batch(condition string) string {
	return fmt.Sprintf(` WHERE (%[1]s) IN (SELECT %[1]s FROM %s WHERE %s LIMIT %d)`, t.key, t.name, condition, batchRows)
}
