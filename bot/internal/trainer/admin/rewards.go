package admin

import (
	"context"
	"fmt"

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
func (o *Office) Rewards(ctx context.Context, c usecase.Caller) ([]store.Reward, error) {
	return usecase.View(ctx, o.run, c, func(a *usecase.Action) ([]store.Reward, error) { return a.Tx.Rewards() })
}

// AddReward makes a role a reward, in place of any that it was. That also ends a pause.
func (o *Office) AddReward(ctx context.Context, c usecase.Caller, reward store.Reward) error {
	return usecase.Change(ctx, o.run, c, func(a *usecase.Action) error {
		rewards, err := a.Tx.Rewards()
		if err != nil {
			return err
		}
		summary := fmt.Sprintf("made <@&%v> the reward for %s", reward.Role, Deed(reward))
		was := store.RewardWith(rewards, reward.Role)
		switch {
		case was.Role != 0:
			summary += ", in place of " + Deed(was)
		case len(rewards) >= MaxRewards:
			return usecase.Refuse("A server can have %d rewards. Make room with /reward remove.", MaxRewards)
		}
		if err := a.Tx.SaveReward(reward); err != nil {
			return err
		}
		if err := a.LogAction(0, summary); err != nil {
			return err
		}
		return a.WakeRoles()
	})
}

// RemoveReward removes a role's reward and returns it. The role is taken back from those who were given it.
func (o *Office) RemoveReward(ctx context.Context, c usecase.Caller, role store.ID) (store.Reward, error) {
	return usecase.Update(ctx, o.run, c, func(a *usecase.Action) (store.Reward, error) {
		rewards, err := a.Tx.Rewards()
		if err != nil {
			return store.Reward{}, err
		}
		was := store.RewardWith(rewards, role)
		if was.Role == 0 {
			return was, usecase.Refuse("That role is no reward. See the ones that are with /reward list.")
		}
		if err := a.WakeRoles(); err != nil {
			return was, err
		}
		if err := a.Tx.DeleteReward(role); err != nil {
			return was, err
		}
		return was, a.LogAction(0, fmt.Sprintf("removed <@&%v> as the reward for %s", role, Deed(was)))
	})
}
