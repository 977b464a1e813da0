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

// Each server has one task for its reward roles. Anything that may change who deserves
// a role wakes that task. It also comes due each time a daily closes.

// WakeFor wakes the task after a member's daily, but only if that member's roles need to change.
// Otherwise every finisher would cause a comparison of all the server's members.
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

// stateOnReturn returns the state of a holder who has just played. A member who left
// the server and came back has lost every role, so a role that they lack is given again.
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
	if err := usecase.Change(ctx, svc.run, c.Caller(now), boards.SettleWeeks); err != nil {
		return RoleChanges{}, err
	}
	changes, err := usecase.View(ctx, svc.run, c.Caller(now), func(a *usecase.Action) (changes RoleChanges, err error) {
		if a.Server.LeftAt.IsZero() {
			lastWeek := usecase.Monday(a.OldestOpenDay()) - 7
			changes.Earned, changes.Lapsed, err = a.Tx.HolderChanges(lastWeek, streaks.LiveBoard(a), now, batch)
		}
		return changes, err
	})
	if err != nil {
		return RoleChanges{}, err
	}
	if len(changes.Earned)+len(changes.Lapsed) > 0 {
		return changes, nil
	}
	return RoleChanges{}, usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error { return sleepUntilNeeded(a, c) })
}

// sleepUntilNeeded puts the task to sleep until a daily closes, or a failed change is to be tried again.
func sleepUntilNeeded(a *usecase.Action, c tasks.Claim) error {
	if err := a.Tx.ForgiveHolders(a.At); err != nil { // their retry is due, but no longer needed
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

// PostponeHolder records a failed change to one member's role, so that it holds up nobody
// else. The wait before the next try doubles each time, up to a day.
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
