package trainer

import (
	"context"

	"predictbot/store"
)

// SetStreak sets a member's daily streak, and returns what it was. The new one
// stands through today, and finishing today's daily still adds to it. Their
// best is left alone until then, so that a slip of the finger can be undone.
func (t *Trainer) SetStreak(ctx context.Context, c Caller, who Person, days int) (int, error) {
	return update(ctx, t, c, func(a *action) (was int, err error) {
		err = a.moderate(who, func(m *store.Member) error {
			s := a.calendar.standing(m.Streak, a.today)
			was = s.Days
			m.Streak = store.Streak{Days: days, Best: s.Best, Through: max(s.Through, a.today), Freezes: s.Freezes}
			return a.rankStreak(*m)
		})
		return was, err
	})
}

// SetHidden takes a member off the boards or puts them back. They keep earning meanwhile.
func (t *Trainer) SetHidden(ctx context.Context, c Caller, who Person, hidden bool) error {
	return change(ctx, t, c, func(a *action) error {
		return a.moderate(who, func(m *store.Member) error {
			m.Hidden = hidden
			return a.tx.SetHidden(m.ID, hidden)
		})
	})
}

func (a *action) moderate(who Person, fn func(*store.Member) error) error {
	if who.Bot {
		return Refusal("Bots don't play. Choose a member.")
	}
	return a.changeMember(who, fn)
}
