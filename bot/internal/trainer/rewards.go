package trainer

import (
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// MaxRewards is the most rewards that a server has.
const MaxRewards = 10

// Deed says what earns a reward.
func Deed(r store.Reward) string {
	if r.StreakDays == 0 {
		return "first place last week"
	}
	return fmt.Sprintf("a %d-day streak", r.StreakDays)
}

// Rewards returns the server's rewards.
func (t *Trainer) Rewards(ctx context.Context, c usecase.Caller) ([]store.Reward, error) {
	return view(ctx, t, c, func(a *action) ([]store.Reward, error) { return a.tx.Rewards() })
}

// AddReward makes a role a reward, in place of any that it was. That also ends a pause.
func (t *Trainer) AddReward(ctx context.Context, c usecase.Caller, reward store.Reward) error {
	return change(ctx, t, c, func(a *action) error {
		rewards, err := a.tx.Rewards()
		if err != nil {
			return err
		}
		summary := fmt.Sprintf("made <@&%v> the reward for %s", reward.Role, Deed(reward))
		was := rewardWith(rewards, reward.Role)
		switch {
		case was.Role != 0:
			summary += ", in place of " + Deed(was)
		case len(rewards) >= MaxRewards:
			return usecase.Refuse("A server can have %d rewards. Make room with /reward remove.", MaxRewards)
		}
		if err := a.tx.SaveReward(reward); err != nil {
			return err
		}
		if err := a.logAction(0, summary); err != nil {
			return err
		}
		return a.wakeRoles()
	})
}

// RemoveReward removes a role's reward and returns it. The role is taken back from those who were given it.
func (t *Trainer) RemoveReward(ctx context.Context, c usecase.Caller, role store.ID) (store.Reward, error) {
	return update(ctx, t, c, func(a *action) (store.Reward, error) {
		rewards, err := a.tx.Rewards()
		if err != nil {
			return store.Reward{}, err
		}
		was := rewardWith(rewards, role)
		if was.Role == 0 {
			return was, usecase.Refuse("That role is no reward. See the ones that are with /reward list.")
		}
		if err := a.wakeRoles(); err != nil {
			return was, err
		}
		if err := a.tx.DeleteReward(role); err != nil {
			return was, err
		}
		return was, a.logAction(0, fmt.Sprintf("removed <@&%v> as the reward for %s", role, Deed(was)))
	})
}

// rewardWith returns the zero Reward if none has the role.
func rewardWith(rewards []store.Reward, role store.ID) store.Reward {
	i := slices.IndexFunc(rewards, func(r store.Reward) bool { return r.Role == role })
	if i < 0 {
		return store.Reward{}
	}
	return rewards[i]
}
