package trainer

import (
	"context"
	"slices"
	"time"

	"predictbot/store"
)

// One task keeps a server's reward roles in step with who deserves them. It is woken
// by whatever may change that, and comes due by itself each time a daily closes.

// The states of a holder. These values are stored.
const (
	// HolderPending is saved before the role is given. After a crash, a role that
	// the member turns out to have is then known to be the bot's doing.
	HolderPending = "pending"
	HolderGiven   = "given"
	HolderOwn     = "own"    // they had the role already, so it is not the bot's to take
	HolderAbsent  = "absent" // they have left the server
)

// wakeRoles has the server's reward roles looked at, after a change to who may deserve them.
func (a *action) wakeRoles() error {
	rewards, err := a.tx.Rewards()
	if err != nil || len(rewards) == 0 {
		return err
	}
	return a.tx.SetDue(TaskRoles, 0, a.At)
}

// wakeRolesFor is wakeRoles after a member's daily. It wakes nothing unless their
// roles are out of step, so that a crowd of finishers costs no crowd of comparisons.
func (a *action) wakeRolesFor(m store.Member) error {
	rewards, err := a.tx.Rewards()
	if err != nil {
		return err
	}
	wake := false
	for _, reward := range rewards {
		holder, err := a.tx.Holder(reward.Role, m.ID)
		if err != nil {
			return err
		}
		state := stateOnReturn(holder.State, slices.Contains(a.Roles, reward.Role))
		if state != holder.State {
			holder.State, wake = state, true
			if err := a.tx.SaveHolder(holder); err != nil {
				return err
			}
		}
		deserves := !m.Hidden && m.Streak.Days >= reward.StreakDays
		wake = wake || reward.StreakDays > 0 && deserves != (holder.State != "")
	}
	if !wake {
		return nil
	}
	return a.wakeRoles()
}

// stateOnReturn returns the state of a holder who is seen at play. Leaving the server
// takes every role away, so one that they lack is to be given again.
func stateOnReturn(state string, held bool) string {
	switch {
	case state == HolderAbsent, state == HolderOwn && !held:
		return ""
	case state == HolderGiven && !held:
		return HolderPending
	default:
		return state
	}
}

// RoleChanges is a batch of the roles to give and to take back.
type RoleChanges struct{ Earned, Lapsed []store.Holder }

// PlanRoles returns the next changes for a claim. If there are none, it puts the
// task to sleep; otherwise the task stays due, and the next claim goes on.
func (t *Trainer) PlanRoles(ctx context.Context, c Claim, now time.Time) (RoleChanges, error) {
	const batch = 20
	lastWeek := func(a *action) error { return a.settleWeek(monday(a.oldestOpenDay()) - 7) }
	if err := change(ctx, t, c.caller(now), lastWeek); err != nil {
		return RoleChanges{}, err
	}
	changes, err := view(ctx, t, c.caller(now), func(a *action) (changes RoleChanges, err error) {
		if a.server.LeftAt.IsZero() {
			changes.Earned, changes.Lapsed, err = a.tx.HolderChanges(monday(a.oldestOpenDay())-7, a.today, a.liveStreaks(), HolderPending, batch)
		}
		return changes, err
	})
	if err != nil || len(changes.Earned)+len(changes.Lapsed) > 0 {
		return changes, err
	}
	return changes, change(ctx, t, c.caller(now), func(a *action) error { return a.restRoles(c) })
}

// restRoles ends the pauses of earlier days, since nothing is left for them to hold up.
func (a *action) restRoles(c Claim) error {
	rewards, err := a.tx.Rewards()
	if err != nil {
		return err
	}
	if len(rewards) == 0 {
		return a.dueAgain(c, time.Time{})
	}
	for _, reward := range rewards {
		if reward.Paused == "" || reward.PausedDay >= a.today {
			continue
		}
		reward.Paused, reward.PausedDay = "", 0
		if err := a.tx.SaveReward(reward); err != nil {
			return err
		}
	}
	return a.dueAgain(c, a.calendar.closing(a.oldestOpenDay()))
}

// SaveHolder records what has been done about a member's role.
func (t *Trainer) SaveHolder(ctx context.Context, c Claim, holder store.Holder) error {
	return t.store.Update(ctx, c.Scope, func(tx *store.Tx) error { return tx.SaveHolder(holder) })
}

// PauseReward leaves a holder's role alone for the rest of the day. If the role is
// no longer a reward, nobody can mend that, so the holder is forgotten.
func (t *Trainer) PauseReward(ctx context.Context, c Claim, holder store.Holder, reason string, now time.Time) error {
	return change(ctx, t, c.caller(now), func(a *action) error {
		rewards, err := a.tx.Rewards()
		if err != nil {
			return err
		}
		reward := rewardWith(rewards, holder.Role)
		if reward.Role == 0 {
			holder.State = ""
			return a.tx.SaveHolder(holder)
		}
		// A refused attempt must not leave them pending, or a role from a moderator would pass for the bot's.
		if err := a.tx.SaveHolder(holder); err != nil {
			return err
		}
		reward.Paused, reward.PausedDay = reason, a.today
		return a.tx.SaveReward(reward)
	})
}
