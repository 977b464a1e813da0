package scheduler

import (
	"cmp"
	"context"
	"errors"
	"sync"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/store"
)

func (s *Scheduler) roles(ctx context.Context, c tasks.Claim) (errands []errand, err error) {
	changes, err := s.Rewards.PlanRoles(ctx, c, s.Now())
	k := keeper{Scheduler: s, claim: c}
	k.serverRoles = sync.OnceValues(func() (chat.Roles, error) { return s.Publisher.Roles(ctx, c.Scope) })
	for _, holder := range changes.Lapsed {
		errands = append(errands, k.errand(holder, k.takeBack))
	}
	for _, holder := range changes.Earned {
		errands = append(errands, k.errand(holder, k.give))
	}
	return errands, err
}

// A keeper gives and takes back one server's reward roles.
type keeper struct {
	*Scheduler
	claim       tasks.Claim
	serverRoles func() (chat.Roles, error)
}

// errand saves the state that change leaves a holder in, or else puts that holder off.
func (k keeper) errand(holder store.Holder, change func(context.Context, *store.Holder) error) errand {
	return errand{
		independent: true,
		send:        func(ctx context.Context) error { return change(ctx, &holder) },
		sent: func(ctx context.Context) error {
			return k.Rewards.SaveHolder(ctx, k.claim, store.Holder{Role: holder.Role, Member: holder.Member, State: holder.State})
		},
		refused: func(ctx context.Context, cause error) error {
			holder.Obstacle = obstacleIn(cause)
			if holder.Obstacle == store.RoleGone {
				return cmp.Or(k.Rewards.DropReward(ctx, k.claim, holder.Role), k.Rewards.SaveHolder(ctx, k.claim, store.Holder{Role: holder.Role, Member: holder.Member}))
			}
			return k.Rewards.PostponeHolder(ctx, k.claim, holder, k.Now())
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

func (k keeper) grant(holder store.Holder) chat.Grant {
	return chat.Grant{Server: k.claim.Scope, Member: holder.Member, Role: holder.Role}
}

func (k keeper) give(ctx context.Context, holder *store.Holder) error {
	roles, err := k.serverRoles()
	if err != nil {
		return err
	}
	if obstacle := roles.Obstacle(holder.Role); obstacle != "" {
		return obstacle
	}
	err = k.giveUnlessHeld(ctx, holder)
	if errors.Is(err, chat.ErrNoMember) {
		holder.State = store.HolderAbsent
		return nil
	}
	return err
}

func (k keeper) giveUnlessHeld(ctx context.Context, holder *store.Holder) error {
	before := holder.State
	if before != store.HolderPending {
		held, err := k.Publisher.HasRole(ctx, k.grant(*holder))
		if held {
			holder.State = store.HolderOwn
		}
		if err != nil || held {
			return err
		}
		holder.State = store.HolderPending
		if err := k.Rewards.SaveHolder(ctx, k.claim, *holder); err != nil {
			return err
		}
	}
	err := k.Publisher.SetRole(ctx, k.grant(*holder), true, "Earned a puzzle reward")
	switch {
	case err == nil:
		holder.State = store.HolderGiven
	case chat.Lasting(err): // left pending, a role from a moderator would pass for the bot's
		holder.State = before
	}
	return err
}

// takeBack leaves no state, which forgets the holder.
func (k keeper) takeBack(ctx context.Context, holder *store.Holder) error {
	if holder.State == store.HolderGiven || holder.State == store.HolderPending {
		if err := k.remove(ctx, *holder); err != nil && !errors.Is(err, chat.ErrNoMember) {
			return err
		}
	}
	holder.State = ""
	return nil
}

func (k keeper) remove(ctx context.Context, holder store.Holder) error {
	roles, err := k.serverRoles()
	if err != nil {
		return err
	}
	if obstacle := roles.Obstacle(holder.Role); obstacle != "" && obstacle != store.RoleIsPowerful {
		return obstacle
	}
	return k.Publisher.SetRole(ctx, k.grant(holder), false, "A puzzle reward has ended")
}
