package trainer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// One task keeps a server's reward roles in step with who deserves them. It is woken
// by whatever may change that, and comes due by itself each time a daily closes.

// wakeRolesFor is WakeRoles after a member's daily. It wakes nothing unless their
// roles are out of step, so that a crowd of finishers costs no crowd of comparisons.
func wakeRolesFor(a *usecase.Action, m store.Member) error {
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
	return a.WakeRoles()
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
func (t *Trainer) PlanRoles(ctx context.Context, c usecase.Claim, now time.Time) (RoleChanges, error) {
	const batch = 20
	lastWeek := func(a *usecase.Action) error { return settleWeek(a, usecase.Monday(a.OldestOpenDay())-7) }
	if err := usecase.Change(ctx, t.run, c.Caller(now), lastWeek); err != nil {
		return RoleChanges{}, err
	}
	changes, err := usecase.View(ctx, t.run, c.Caller(now), func(a *usecase.Action) (changes RoleChanges, err error) {
		if a.Server.LeftAt.IsZero() {
			changes.Earned, changes.Lapsed, err = a.Tx.HolderChanges(usecase.Monday(a.OldestOpenDay())-7, a.LiveStreaks(), now, batch)
		}
		return changes, err
	})
	if err != nil || len(changes.Earned)+len(changes.Lapsed) > 0 {
		return changes, err
	}
	return changes, usecase.Change(ctx, t.run, c.Caller(now), func(a *usecase.Action) error { return restRoles(a, c) })
}

// restRoles puts the task to sleep until a daily closes, or a failed change is to be tried again.
func restRoles(a *usecase.Action, c usecase.Claim) error {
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
	return a.DueAgain(c, next)
}

// SaveHolder records what has been done about a member's role.
func (t *Trainer) SaveHolder(ctx context.Context, c usecase.Claim, holder store.Holder) error {
	return t.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.SaveHolder(holder) })
}

// PostponeHolder records a failed change to one member's role, which holds up nobody
// else. It is tried again after as long as it has been failing, and at least daily.
func (t *Trainer) PostponeHolder(ctx context.Context, c usecase.Claim, holder store.Holder, now time.Time) error {
	holder.State = cmp.Or(holder.State, store.HolderOwed)
	holder.FailedAt = cmp.Or(holder.FailedAt, now)
	holder.RetryAt = now.Add(min(max(now.Sub(holder.FailedAt), 20*time.Second), 24*time.Hour))
	return t.SaveHolder(ctx, c, holder)
}

// DropReward forgets a reward whose role has been deleted.
func (t *Trainer) DropReward(ctx context.Context, c usecase.Claim, role store.ID) error {
	return t.run.Store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.DeleteReward(role) })
}
