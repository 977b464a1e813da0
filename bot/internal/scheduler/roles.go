package scheduler

import (
	"context"
	"errors"
	"sync"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

func (s *Scheduler) roles(ctx context.Context, c tasks.Claim) ([]errand, error) {
	changes, err := s.Rewards.PlanRoles(ctx, c, s.Now())
	if err != nil {
		return nil, err
	}
	var errands []errand
	u := roleUpdater{Scheduler: s, claim: c}
	u.serverRoles = sync.OnceValues(func() (chat.Roles, error) { return s.Publisher.Roles(ctx, c.Scope) })
	for _, holder := range changes.Lapsed {
		errands = append(errands, u.errand(holder, u.takeBack))
	}
	for _, holder := range changes.Earned {
		errands = append(errands, u.errand(holder, u.give))
	}
	return errands, nil
}

// A roleUpdater gives and takes back one server's reward roles.
type roleUpdater struct {
	*Scheduler
	claim       tasks.Claim
	serverRoles func() (chat.Roles, error)
}

// errand runs change on a holder and saves their new state. If change fails, that holder is tried again later.
func (u roleUpdater) errand(holder store.Holder, change func(context.Context, *store.Holder) error) errand {
	return errand{
		independent: true,
		send:        func(ctx context.Context) error { return change(ctx, &holder) },
		sent: func(ctx context.Context) error {
			return u.Rewards.SaveHolder(ctx, u.claim, store.Holder{Role: holder.Role, Member: holder.Member, State: holder.State})
		},
		refused: func(ctx context.Context, cause error) error {
			holder.Obstacle = obstacleIn(cause)
			if holder.Obstacle != store.RoleGone {
				return u.Rewards.PostponeHolder(ctx, u.claim, holder, u.Now())
			}
			if err := u.Rewards.DropReward(ctx, u.claim, holder.Role); err != nil {
				return err
			}
			return u.Rewards.SaveHolder(ctx, u.claim, store.Holder{Role: holder.Role, Member: holder.Member})
		},
	}
}

func obstacleIn(cause error) store.Obstacle {
	obstacle, _ := errors.AsType[store.Obstacle](cause)
	if obstacle == "" && errors.Is(cause, chat.ErrForbidden) {
		return store.NoManageRoles
	}
	return obstacle
}

func (u roleUpdater) grant(holder store.Holder) chat.Grant {
	return chat.Grant{Server: u.claim.Scope, Member: holder.Member, Role: holder.Role}
}

func (u roleUpdater) give(ctx context.Context, holder *store.Holder) error {
	roles, err := u.serverRoles()
	if err != nil {
		return err
	}
	if obstacle := roles.Obstacle(holder.Role); obstacle != "" {
		return obstacle
	}
	err = u.giveUnlessHeld(ctx, holder)
	if errors.Is(err, chat.ErrNoMember) {
		holder.State = store.HolderAbsent
		return nil
	}
	return err
}

func (u roleUpdater) giveUnlessHeld(ctx context.Context, holder *store.Holder) error {
	before := holder.State
	if before != store.HolderPending {
		held, err := u.Publisher.HasRole(ctx, u.grant(*holder))
		if err != nil {
			return err
		}
		if held {
			holder.State = store.HolderOwn
			return nil
		}
		holder.State = store.HolderPending
		if err := u.Rewards.SaveHolder(ctx, u.claim, *holder); err != nil {
			return err
		}
	}
	err := u.Publisher.SetRole(ctx, u.grant(*holder), true, "Earned a puzzle reward")
	switch {
	case err == nil:
		holder.State = store.HolderGiven
	case chat.Lasting(err): // if it stayed pending, a role that a moderator gives would be mistaken for the bot's
		holder.State = before
	}
	return err
}

// takeBack removes a role that the bot gave. It clears the holder's state, so that their record is deleted.
func (u roleUpdater) takeBack(ctx context.Context, holder *store.Holder) error {
	if holder.State == store.HolderGiven || holder.State == store.HolderPending {
		if err := u.remove(ctx, *holder); err != nil && !errors.Is(err, chat.ErrNoMember) {
			return err
		}
	}
	holder.State = ""
	return nil
}

func (u roleUpdater) remove(ctx context.Context, holder store.Holder) error {
	roles, err := u.serverRoles()
	if err != nil {
		return err
	}
	if obstacle := roles.Obstacle(holder.Role); obstacle != "" && obstacle != store.RoleIsPowerful {
		return obstacle
	}
	return u.Publisher.SetRole(ctx, u.grant(holder), false, "A puzzle reward has ended")
}
