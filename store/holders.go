package store

import "predictbot/puzzles"

// The states of a holder.
const (
	// HolderPending is saved before the role is given. After a crash, a role that
	// the member turns out to have is then known to be the bot's doing.
	HolderPending = "pending"
	HolderGiven   = "given"
	HolderOwn     = "own"    // they had the role already, so it is not the bot's to take
	HolderAbsent  = "absent" // they have left the server
)

// A Holder is a member who has earned a reward's role, or once had.
type Holder struct {
	Role   ID
	Member ID
	State  string // what has been done about it; empty for nothing
}

var saveHolder = upsertSQL("holders", "scope, role, member", "role, member, state")

func (h *Holder) fields() []any { return []any{&h.Role, &h.Member, &h.State} }

// Holder returns a holder.
func (tx *Tx) Holder(role, member ID) (Holder, error) {
	return one[Holder](tx, `SELECT role, member, state FROM holders WHERE scope = $1 AND role = $2 AND member = $3`, role, member)
}

// SaveHolder adds or replaces a holder, or removes one with no state.
func (tx *Tx) SaveHolder(h Holder) error {
	if h.State == "" {
		return tx.exec(`DELETE FROM holders WHERE scope = $1 AND role = $2 AND member = $3`, h.Role, h.Member)
	}
	return tx.exec(saveHolder, h.fields()...)
}

// HolderChanges compares the holders with who deserves each reward: first place in
// the week that began on monday, or a score on the board of streaks. Hidden members
// deserve none. It returns those who deserve a role and are no holder yet, or are
// still in the state pending; and the holders who don't deserve theirs. Rewards that
// were paused today are left out.
func (tx *Tx) HolderChanges(monday, today puzzles.Date, streaks Board, pending string, limit int) (earned, lapsed []Holder, err error) {
	with := `WITH deserving AS (
			SELECT role, member FROM rewards JOIN scores USING (scope)
			WHERE ` + streaks.ranked() + ` AND streak_days > 0 AND score >= streak_days
			UNION ALL
			SELECT role, member FROM rewards JOIN podiums USING (scope) JOIN members USING (scope, member)
			WHERE scope = $1 AND streak_days = 0 AND first_day = $3 AND place = 1 AND NOT hidden
		), paused AS (SELECT role FROM rewards WHERE scope = $1 AND paused <> '' AND paused_day >= $4) `

	earned, err = all[Holder](tx, with+`SELECT deserving.role, deserving.member, COALESCE(state, '') FROM deserving
		LEFT JOIN holders ON holders.scope = $1 AND holders.role = deserving.role AND holders.member = deserving.member
		WHERE COALESCE(state, $6) = $6 AND deserving.role NOT IN (SELECT role FROM paused) LIMIT $5`,
		streaks.Name, monday, today, limit, pending)
	if err != nil {
		return nil, nil, err
	}
	lapsed, err = all[Holder](tx, with+`SELECT role, member, state FROM (
			SELECT role, member FROM holders WHERE scope = $1 AND role NOT IN (SELECT role FROM paused)
			EXCEPT SELECT role, member FROM deserving
		) AS undeserving JOIN holders USING (role, member) WHERE scope = $1 LIMIT $5`,
		streaks.Name, monday, today, limit)
	return earned, lapsed, err
}
