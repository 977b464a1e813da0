package store

import "slices"

// A Reward is a role that members earn.
type Reward struct {
	Role       ID
	StreakDays int // the daily streak that earns it; 0 for first place last week
}

var rewardTable = tableOf[Reward]("rewards", `role, streak_days`)

func (r *Reward) fields() []any { return []any{&r.Role, &r.StreakDays} }

// Rewards returns the scope's rewards, by rising streak.
func (tx *Tx) Rewards() ([]Reward, error) {
	return rewardTable.all(tx, `ORDER BY streak_days, role`)
}

// SaveReward adds or replaces a reward.
func (tx *Tx) SaveReward(r Reward) error { return rewardTable.save(tx, r) }

// DeleteReward removes a reward, and leaves its holders.
func (tx *Tx) DeleteReward(role ID) error {
	return tx.exec(`DELETE FROM rewards WHERE scope = $1 AND role = $2`, role)
}

// RewardWith returns the zero Reward if none has the role.
func RewardWith(rewards []Reward, role ID) Reward {
	i := slices.IndexFunc(rewards, func(r Reward) bool { return r.Role == role })
	if i < 0 {
		return Reward{}
	}
	return rewards[i]
}
