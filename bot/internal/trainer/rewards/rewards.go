// Package rewards keeps a server's reward roles in step with the members who deserve them.
package rewards

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/boards"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// One task keeps a server's reward roles in step with who deserves them. It is woken
// by whatever may change that, and comes due by itself each time a daily closes.

// WakeFor is WakeRoles after a member's daily. It wakes nothing unless their
// roles are out of step, so that a crowd of finishers costs no crowd of comparisons.
func WakeFor(a *usecase.Action, m store.Member) error {
	rewards, err := a.Tx.Rewards()
	if err != nil {
		return err
	}
	wake := false
	for _, reward := range rewards {
		holder, err := a.Tx.Holder(reward.Role, m.ID)
		if err != nil {
			return err
		}
		state := stateOnReturn(holder.State, slices.Contains(a.Roles, reward.Role))
		if state != holder.State {
			holder.State, wake = state, true
			if err := a.Tx.SaveHolder(holder); err != nil {
				return err
			}
		}
		deserves := !m.Hidden && m.Streak.Days >= reward.StreakDays
		wake = wake || reward.StreakDays > 0 && deserves != (holder.State != "")
	}
	if !wake {
		return nil
	}
	return tasks.WakeRoles(a)
}

// stateOnReturn returns the state of a holder who is seen at play. Leaving the server
// takes every role away, so one that they lack is to be given again.
func stateOnReturn(state string, held bool) string {
	switch {
	case state == store.HolderAbsent, state == store.HolderOwn && !held:
		return ""
	case state == store.HolderGiven && !held:
		return store.HolderPending
	default:
		return state
	}
}

// RoleChanges is a batch of the roles to give and to take back.
type RoleChanges struct{ Earned, Lapsed []store.Holder }

// PlanRoles returns the next changes for a claim. If there are none, it puts the
// task to sleep; otherwise the task stays due, and the next claim goes on.
func (svc *Service) PlanRoles(ctx context.Context, c tasks.Claim, now time.Time) (RoleChanges, error) {
	const batch = 20
	lastWeek := func(a *usecase.Action) error { return boards.SettleWeek(a, usecase.Monday(a.OldestOpenDay())-7) }
	if err := usecase.Change(ctx, svc.run, c.Caller(now), lastWeek); err != nil {
		return RoleChanges{}, err
	}
	changes, err := usecase.View(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (changes RoleChanges, err error) {
		if a.Server.LeftAt.IsZero() {
			changes.Earned, changes.Lapsed, err = a.Tx.HolderChanges(usecase.Monday(a.OldestOpenDay())-7, streaks.LiveBoard(a), now, batch)
		}
		return changes, err
	})
	if err != nil || len(changes.Earned)+len(changes.Lapsed) > 0 {
		return changes, err
	}
	return changes, usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return restRoles(a, c) })
}

// restRoles puts the task to sleep until a daily closes, or a failed change is to be tried again.
func restRoles(a *usecase.Action, c tasks.Claim) error {
	if err := a.Tx.ForgiveHolders(a.At); err != nil { // nothing is left to do for those
		return err
	}
	next, err := a.Tx.NextRetry()
	if err != nil {
		return err
	}
	rewards, err := a.Tx.Rewards()
	if err != nil {
		return err
	}
	closing := a.Calendar.Closing(a.OldestOpenDay())
	if len(rewards) > 0 && (next.IsZero() || closing.Before(next)) {
		next = closing
	}
	return tasks.DueAgain(a, c, next)
}

// SaveHolder records what has been done about a member's role.
func (svc *Service) SaveHolder(ctx context.Context, c tasks.Claim, holder store.Holder) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.SaveHolder(holder) })
}

// PostponeHolder records a failed change to one member's role, which holds up nobody
// else. It is tried again after as long as it has been failing, and at least daily.
func (svc *Service) PostponeHolder(ctx context.Context, c tasks.Claim, holder store.Holder, now time.Time) error {
	holder.State = cmp.Or(holder.State, store.HolderOwed)
	holder.FailedAt = cmp.Or(holder.FailedAt, now)
	holder.RetryAt = now.Add(min(max(now.Sub(holder.FailedAt), 20*time.Second), 24*time.Hour))
	return svc.SaveHolder(ctx, c, holder)
}

// DropReward forgets a reward whose role has been deleted.
func (svc *Service) DropReward(ctx context.Context, c tasks.Claim, role store.ID) error {
	return svc.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.DeleteReward(role) })
}
