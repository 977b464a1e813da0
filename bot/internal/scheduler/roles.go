package scheduler

import (
	"context"
	"errors"
	"sync"

	"predictbot/bot/internal/chat"
	"predictbot/store"
)

func (s *Scheduler) roles(ctx context.Context, a attempt) error {
	changes, err := s.Rewards.PlanRoles(ctx, a.Claim, s.Now())
	if err != nil {
		return err
	}
	u := roleUpdater{Scheduler: s, attempt: a}
	u.serverRoles = sync.OnceValues(func() (chat.Roles, error) { return s.Publisher.Roles(ctx, a.Scope) })
	if err := u.changeEach(ctx, changes.Lapsed, u.takeBack); err != nil {
		return err
	}
	return u.changeEach(ctx, changes.Earned, u.give)
}

// A roleUpdater gives and takes back one server's reward roles.
type roleUpdater struct {
	*Scheduler
	attempt
	serverRoles func() (chat.Roles, error)
}

// changeEach runs change on holders and saves their new states. If change fails, that holder is tried again later.
func (u roleUpdater) changeEach(ctx context.Context, holders []store.Holder, change func(context.Context, *store.Holder) error) error {
	for _, holder := range holders {
		if err := ctx.Err(); err != nil {
			return err
		}
		failure := change(ctx, &holder)
		err := u.settle(ctx, u.attempt, failure, outcome{
			sent: func(ctx context.Context) error {
				return u.Rewards.SaveHolder(ctx, u.Claim, store.Holder{Role: holder.Role, Member: holder.Member, State: holder.State})
			},
			refused:  func(ctx context.Context) error { return u.postpone(ctx, holder, failure) },
			ownRetry: true,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// postpone has a holder tried again later, unless their role is gone.
func (u roleUpdater) postpone(ctx context.Context, holder store.Holder, cause error) error {
	holder.Obstacle, _ = errors.AsType[store.Obstacle](cause)
	if holder.Obstacle == "" && errors.Is(cause, chat.ErrForbidden) {
		holder.Obstacle = store.NoManageRoles
	}
	if holder.Obstacle != store.RoleGone {
		return u.Rewards.PostponeHolder(ctx, u.Claim, holder, u.Now())
	}
	if err := u.Rewards.DropReward(ctx, u.Claim, holder.Role); err != nil {
		return err
	}
	return u.Rewards.SaveHolder(ctx, u.Claim, store.Holder{Role: holder.Role, Member: holder.Member})
}

func (u roleUpdater) grant(holder store.Holder) chat.Grant {
	return chat.Grant{Server: u.Scope, Member: holder.Member, Role: holder.Role}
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
		if err := u.Rewards.SaveHolder(ctx, u.Claim, *holder); err != nil {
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
