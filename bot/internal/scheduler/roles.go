package scheduler

import (
	"context"
	"errors"
	"sync"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

func (s *Scheduler) roles(ctx context.Context, c usecase.Claim) (errands []errand, err error) {
	changes, err := s.Trainer.PlanRoles(ctx, c, s.Now())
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
	claim       usecase.Claim
	serverRoles func() (chat.Roles, error)
}

// errand saves the state that change returns for a holder.
func (k keeper) errand(holder store.Holder, change func(context.Context, store.Holder) (state string, err error)) errand {
	after := holder
	return errand{
		send: func(ctx context.Context) (err error) {
			after.State, err = change(ctx, holder)
			return err
		},
		sent: func(ctx context.Context) error { return k.Trainer.SaveHolder(ctx, k.claim, after) },
		refused: func(ctx context.Context, cause error) error {
			return k.Trainer.PauseReward(ctx, k.claim, holder, string(obstacleIn(cause)), k.Now())
		},
	}
}

func obstacleIn(cause error) chat.Obstacle {
	obstacle, named := errors.AsType[chat.Obstacle](cause)
	switch {
	case named:
		return obstacle
	case errors.Is(cause, chat.ErrGone):
		return chat.RoleGone
	default:
		return chat.NoManageRoles
	}
}

func (k keeper) grant(holder store.Holder) chat.Grant {
	return chat.Grant{Server: k.claim.Scope, Member: holder.Member, Role: holder.Role}
}

func (k keeper) give(ctx context.Context, holder store.Holder) (state string, err error) {
	roles, err := k.serverRoles()
	if err != nil {
		return "", err
	}
	obstacle := roles.Obstacle(holder.Role)
	if obstacle != "" {
		return "", obstacle
	}
	state, err = k.giveUnlessHeld(ctx, holder)
	if errors.Is(err, chat.ErrNoMember) {
		return store.HolderAbsent, nil
	}
	return state, err
}

func (k keeper) giveUnlessHeld(ctx context.Context, holder store.Holder) (state string, err error) {
	if holder.State != store.HolderPending {
		held, err := k.Publisher.HasRole(ctx, k.grant(holder))
		if err != nil || held {
			return store.HolderOwn, err
		}
		holder.State = store.HolderPending
		if err := k.Trainer.SaveHolder(ctx, k.claim, holder); err != nil {
			return "", err
		}
	}
	return store.HolderGiven, k.Publisher.SetRole(ctx, k.grant(holder), true, "Earned a puzzle reward")
}

// takeBack returns no state, which forgets the holder.
func (k keeper) takeBack(ctx context.Context, holder store.Holder) (state string, err error) {
	if holder.State == store.HolderOwn || holder.State == store.HolderAbsent {
		return "", nil
	}
	roles, err := k.serverRoles()
	if err != nil {
		return "", err
	}
	obstacle := roles.Obstacle(holder.Role)
	switch obstacle {
	case chat.RoleGone:
		return "", nil
	case chat.NoManageRoles, chat.RoleTooHigh:
		return "", obstacle
	default:
	}
	err = k.Publisher.SetRole(ctx, k.grant(holder), false, "A puzzle reward has ended")
	if errors.Is(err, chat.ErrNoMember) {
		return "", nil
	}
	return "", err
}
