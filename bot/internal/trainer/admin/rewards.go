package admin

import (
	"context"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// MaxRewards is the most rewards that a server has.
const MaxRewards = 10

// Requirement says what earns a reward.
func Requirement(r store.Reward) phrase.Phrase {
	if r.StreakDays == 0 {
		return phrase.New("first place last week")
	}
	return phrase.Count(r.StreakDays, "a streak of %d day", "a streak of %d days", r.StreakDays)
}

// A Reward is a stored reward, and what last stood in its way, if anything has.
type Reward struct {
	store.Reward
	Obstacle store.Obstacle
}

// Rewards returns the server's rewards.
func (svc *Service) Rewards(ctx context.Context, c usecase.Caller) ([]Reward, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (rewards []Reward, err error) {
		stored, err := a.Tx.Rewards()
		if err != nil {
			return nil, err
		}
		for _, reward := range stored {
			holder, err := a.Tx.AnyHolder(reward.Role)
			if err != nil {
				return nil, err
			}
			if reward.Role == a.Server.ModeratorRole {
				holder.Obstacle = store.RoleIsPowerful
			}
			rewards = append(rewards, Reward{reward, holder.Obstacle})
		}
		return rewards, nil
	})
}

// AddReward makes a role a reward, or changes what earns it. Role changes that have failed are tried again at once.
func (svc *Service) AddReward(ctx context.Context, c usecase.Caller, reward store.Reward) error {
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		rewards, err := a.Tx.Rewards()
		if err != nil {
			return err
		}
		summary := phrase.New("Made <@&%v> the reward for %v", reward.Role, Requirement(reward))
		was := store.RewardWith(rewards, reward.Role)
		switch {
		case reward.Role == a.Server.ModeratorRole:
			return usecase.Refuse("That is the moderators' role, so it isn't safe as a reward. Choose another.")
		case was.Role != 0:
			summary = phrase.New("Made <@&%v> the reward for %v, in place of %v", reward.Role, Requirement(reward), Requirement(was))
		case len(rewards) >= MaxRewards:
			return usecase.Refuse("A server can have at most %d rewards. Remove one with /reward remove first.", MaxRewards)
		}
		if err := a.Tx.SaveReward(reward); err != nil {
			return err
		}
		if err := a.Tx.ForgiveHolders(a.At.AddDate(1, 0, 0)); err != nil {
			return err
		}
		if err := audit.Log(a, 0, summary); err != nil {
			return err
		}
		return tasks.WakeRoles(a)
	})
}

// RemoveReward removes a role's reward and returns it. The role is taken back from those who were given it.
func (svc *Service) RemoveReward(ctx context.Context, c usecase.Caller, role store.ID) (store.Reward, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (store.Reward, error) {
		rewards, err := a.Tx.Rewards()
		if err != nil {
			return store.Reward{}, err
		}
		was := store.RewardWith(rewards, role)
		if was.Role == 0 {
			return was, usecase.Refuse("That role is not a reward. See the rewards with /reward list.")
		}
		if err := tasks.WakeRoles(a); err != nil {
			return was, err
		}
		if err := a.Tx.DeleteReward(role); err != nil {
			return was, err
		}
		return was, audit.Log(a, 0, phrase.New("Removed <@&%v> as the reward for %v", role, Requirement(was)))
	})
}

// DropDeletedRoles removes the rewards whose roles the server no longer has, which nobody could pick to remove.
func (svc *Service) DropDeletedRoles(ctx context.Context, c usecase.Caller, exists func(role store.ID) bool) error {
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		rewards, err := a.Tx.Rewards()
		if err != nil {
			return err
		}
		for _, reward := range rewards {
			if exists(reward.Role) {
				continue
			}
			if err := tasks.WakeRoles(a); err != nil {
				return err
			}
			if err := a.Tx.DeleteReward(reward.Role); err != nil {
				return err
			}
		}
		return nil
	})
}

// refuseEarnable refuses to make a role the moderators' role if it is a reward, or if someone still has it as one.
func refuseEarnable(a *usecase.Action, role store.ID) error {
	rewards, err := a.Tx.Rewards()
	if err != nil {
		return err
	}
	holder, err := a.Tx.AnyHolder(role)
	if err != nil {
		return err
	}
	if store.RewardWith(rewards, role).Role != 0 || holder.Member != 0 {
		return usecase.Refuse("That role is a reward, or members still have it as one, so it isn't safe as the moderators' role. Choose another.")
	}
	return nil
}
