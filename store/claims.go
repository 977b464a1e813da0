package store

import "time"

// ClaimInteraction reports whether this is the first claim to an interaction. Claims are in the scope [Host].
func (tx *Tx) ClaimInteraction(id ID, at time.Time) (bool, error) {
	added, err := tx.change(`INSERT INTO claims (scope, id, claimed_at) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, instant(at))
	if err != nil {
		return false, err
	}
	return added == 1, nil
}
