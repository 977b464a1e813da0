package store

import (
	"time"

	"predictbot/puzzles"
)

// The states of a holder.
const (
	HolderOwed = "owed" // they have earned the role, and a try to give it has failed
	// HolderPending is saved before the role is given. After a crash, a role that
	// the member turns out to have is then known to be the bot's doing.
	HolderPending = "pending"
	HolderGiven   = "given"
	HolderOwn     = "own"    // they had the role already, so it is not the bot's to take
	HolderAbsent  = "absent" // they have left the server
)

// An Obstacle is why the bot can't, or won't, give a role or take it back.
type Obstacle string

// The obstacles.
const (
	RoleGone       Obstacle = "role gone"
	NoManageRoles  Obstacle = "no permission"
	RoleTooHigh    Obstacle = "role too high"
	RoleIsPowerful Obstacle = "role moderates"
)

func (o Obstacle) Error() string { return string(o) }

// A Holder is a member who has earned a reward's role, or once had.
type Holder struct {
	Role   ID
	Member ID
	State  string // what has been done about it; empty for nothing

	// These are set while changes to the role are failing.
	Obstacle Obstacle // if the cause is known
	FailedAt time.Time
	RetryAt  time.Time
}

var holderTable = tableOf[Holder]("holders", `role, member, state, obstacle, failed_at, retry_at`)

func (h *Holder) fields() []any {
	return []any{&h.Role, &h.Member, &h.State, &h.Obstacle, (*instant)(&h.FailedAt), (*instant)(&h.RetryAt)}
}

// Holder returns a holder.
func (tx *Tx) Holder(role, member ID) (Holder, error) {
	return holderTable.one(tx, `AND role = $2 AND member = $3`, role, member)
}

// AnyHolder returns one of those to whom the bot has given a role, or is about to. One with an obstacle comes first.
func (tx *Tx) AnyHolder(role ID) (Holder, error) {
	return holderTable.one(tx, `AND role = $2 AND state NOT IN ($3, $4)
		ORDER BY obstacle DESC LIMIT 1`, role, HolderOwn, HolderAbsent)
}

// SaveHolder adds or replaces a holder, or removes one with no state.
func (tx *Tx) SaveHolder(h Holder) error {
	if h.State == "" {
		return tx.exec(`DELETE FROM holders WHERE scope = $1 AND role = $2 AND member = $3`, h.Role, h.Member)
	}
	return holderTable.save(tx, h)
}

// ForgiveHolders forgets the failures of the holders that are to be tried again by a time.
func (tx *Tx) ForgiveHolders(by time.Time) error {
	return tx.exec(`UPDATE holders SET obstacle = '', failed_at = 0, retry_at = 0 WHERE scope = $1 AND retry_at BETWEEN 1 AND $2`, instant(by))
}

// NextRetry returns when the first holder is to be tried again, if any is.
func (tx *Tx) NextRetry() (at time.Time, err error) {
	err = tx.scan([]any{(*instant)(&at)}, `SELECT COALESCE(MIN(retry_at), 0) FROM holders WHERE scope = $1 AND retry_at > 0`)
	return at, err
}

// HolderChanges compares the holders with who deserves each reward: first place in the
// week that began on monday, or a score on the board of streaks. Hidden members deserve
// none, and nobody deserves the moderators' role. It returns those who have yet to get a
// role, and the holders who don't deserve theirs, except those who are waiting for another try.
func (tx *Tx) HolderChanges(monday puzzles.Date, streaks Board, now time.Time, limit int) (earned, lapsed []Holder, err error) {
	with := `WITH earnable AS (
			SELECT scope, role, streak_days FROM rewards JOIN servers USING (scope) WHERE scope = $1 AND role <> moderator_role
		), deserving AS (
			SELECT role, member FROM earnable JOIN scores USING (scope)
			WHERE ` + streaks.ranked() + ` AND streak_days > 0 AND score >= streak_days
			UNION ALL
			SELECT role, member FROM earnable JOIN podiums USING (scope) JOIN members USING (scope, member)
			WHERE scope = $1 AND streak_days = 0 AND first_day = $3 AND place = 1 AND NOT hidden
		) `

	earned, err = all[Holder](tx, with+`SELECT deserving.role, deserving.member, COALESCE(state, ''), '', COALESCE(failed_at, 0), 0 FROM deserving
		LEFT JOIN holders ON holders.scope = $1 AND holders.role = deserving.role AND holders.member = deserving.member
		WHERE state IS NULL OR state IN ($6, $7) AND retry_at <= $4 LIMIT $5`,
		streaks.Name, monday, instant(now), limit, HolderOwed, HolderPending)
	if err != nil {
		return nil, nil, err
	}
	lapsed, err = all[Holder](tx, with+`SELECT `+holderTable.columns+` FROM (
			SELECT role, member FROM holders WHERE scope = $1 AND retry_at <= $4 EXCEPT SELECT role, member FROM deserving
		) AS undeserving JOIN holders USING (role, member) WHERE scope = $1 LIMIT $5`,
		streaks.Name, monday, instant(now), limit)
	return earned, lapsed, err
}
