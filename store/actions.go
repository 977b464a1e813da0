package store

import (
	"time"

	"predictbot/internal/phrase"
)

// An Action is an entry in the moderators' log. It holds no names, and a person's
// ID becomes 0 when they delete their data.
type Action struct {
	ID        ID // of the interaction
	Moderator ID
	Member    ID            // whom it was done to, if anyone
	Summary   string        // in English
	Phrase    phrase.Phrase // the same in any language; entries from before format 3 have none
	At        time.Time
}

var actionTable = tableOf[Action]("actions", `id, moderator, member, summary, phrase, acted_at`)

func (a *Action) fields() []any {
	return []any{&a.ID, &a.Moderator, &a.Member, &a.Summary, (*wording)(&a.Phrase), (*instant)(&a.At)}
}

// AddAction logs an action, unless one with its ID is logged already.
func (tx *Tx) AddAction(a Action) error {
	return tx.exec(actionTable.insert+` ON CONFLICT (scope, id) DO NOTHING`, a.fields()...)
}

// Actions returns a page of the log, newest first.
func (tx *Tx) Actions(offset, limit int) ([]Action, error) {
	return actionTable.all(tx, `ORDER BY id DESC LIMIT $2 OFFSET $3`, limit, offset)
}

// LatestAction returns the ID of the last action on a member.
func (tx *Tx) LatestAction(member ID) (ID, error) {
	return one[ID](tx, `SELECT COALESCE(MAX(id), 0) FROM actions WHERE scope = $1 AND member = $2`, member)
}
