package trainer

import (
	"context"
	"fmt"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

var errBotMember = usecase.Refuse("Bots don't play. Choose a member.")

// SetStreak sets a member's daily streak, and returns what it was. The new one
// stands through today, and finishing today's daily still adds to it. Their
// best is left alone until then, so that a slip of the finger can be undone.
func (t *Trainer) SetStreak(ctx context.Context, c usecase.Caller, who usecase.Person, days int) (int, error) {
	return update(ctx, t, c, func(a *action) (was int, err error) {
		err = a.moderate(who, func(m *store.Member) error {
			s := a.calendar.standing(m.Streak, a.today)
			was = s.Days
			m.Streak = store.Streak{Days: days, Best: s.Best, Through: max(s.Through, a.today), Freezes: s.Freezes}
			if err := a.rankStreak(*m); err != nil {
				return err
			}
			return a.logAction(m.ID, fmt.Sprintf("Set a member's daily streak from %d to %d", was, days))
		})
		return was, err
	})
}

// SetHidden takes a member off the boards or puts them back. They keep earning meanwhile.
func (t *Trainer) SetHidden(ctx context.Context, c usecase.Caller, who usecase.Person, hidden bool) error {
	summary := "Put a hidden member back on the boards"
	if hidden {
		summary = "Hid a member from the boards"
	}
	return change(ctx, t, c, func(a *action) error {
		return a.moderate(who, func(m *store.Member) error {
			if m.Hidden == hidden {
				return nil
			}
			m.Hidden = hidden
			if err := a.tx.SetHidden(m.ID, hidden); err != nil {
				return err
			}
			return a.logAction(m.ID, summary)
		})
	})
}

// moderate changes a member's record, and has their reward roles follow.
func (a *action) moderate(who usecase.Person, fn func(*store.Member) error) error {
	if who.Bot {
		return errBotMember
	}
	if err := a.changeMember(who, fn); err != nil {
		return err
	}
	return a.wakeRoles()
}
