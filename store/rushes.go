package store

import "time"

// A Rush is a member's latest run against the clock. Each of its rows is a round.
type Rush struct {
	Member     ID
	First      ID // its first round
	Previous   ID // the round that was answered last, if any
	Current    ID // its latest round
	Score      int
	Misses     int
	BestBefore int // the member's best score when it began
	EndsAt     time.Time
}

var rushTable = tableOf[Rush]("rushes", `member, first_round, previous_round, round, score, misses, best_before, ends_at`)

func (r *Rush) fields() []any {
	return []any{&r.Member, &r.First, &r.Previous, &r.Current, &r.Score, &r.Misses, &r.BestBefore, (*instant)(&r.EndsAt)}
}

// Rush returns a member's latest run.
func (tx *Tx) Rush(member ID) (Rush, error) {
	return rushTable.one(tx, `AND member = $2`, member)
}

// SaveRush makes r its member's latest run.
func (tx *Tx) SaveRush(r Rush) error { return rushTable.save(tx, r) }

// RushesEndingFrom returns the rushes whose time is up at an instant, or later.
func (tx *Tx) RushesEndingFrom(at time.Time) ([]Rush, error) {
	return rushTable.all(tx, `AND ends_at >= $2`, instant(at))
}

// RushMisses is how many wrong predictions end a rush.
const RushMisses = 3

// IsOver reports whether a rush has ended by an instant. The zero Rush has.
func (r Rush) IsOver(at time.Time) bool { return r.Misses >= RushMisses || at.After(r.EndsAt) }
