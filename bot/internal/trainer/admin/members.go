package admin

import (
	"context"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

var errBotMember = usecase.Refuse("Bots don't play. Choose a member.")

// SetStreak sets a member's daily streak, and returns what it was. The new one
// lasts through today, and finishing today's daily still adds to it. Their best
// streak does not change until then, so that a typing mistake can be undone.
func (svc *Service) SetStreak(ctx context.Context, c usecase.Caller, who usecase.Person, days int) (int, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (was int, err error) {
		err = moderate(a, who, func(m *store.Member) error {
			rests, err := streaks.RestDays(a)
			if err != nil {
				return err
			}
			s := rests.Standing(m.Streak, a.Today)
			was = s.Days
			m.Streak = store.Streak{Days: days, Best: s.Best, Through: max(s.Through, a.Today), Freezes: s.Freezes}
			if err := streaks.Rank(a, *m); err != nil {
				return err
			}
			return audit.Log(a, m.ID, phrase.New("Set a member's daily streak from %d to %d", was, days))
		})
		return was, err
	})
}

// SetHidden hides a member from the leaderboards, or shows them again. A hidden member still earns points.
func (svc *Service) SetHidden(ctx context.Context, c usecase.Caller, who usecase.Person, hidden bool) error {
	summary := phrase.New("Showed a hidden member on the leaderboards again")
	if hidden {
		summary = phrase.New("Hid a member from the leaderboards")
	}
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		return moderate(a, who, func(m *store.Member) error {
			if m.Hidden == hidden {
				return nil
			}
			m.Hidden = hidden
			if err := a.Tx.SetHidden(m.ID, hidden); err != nil {
				return err
			}
			if err := posts.MarkStale(a, 0); err != nil {
				return err
			}
			return audit.Log(a, m.ID, summary)
		})
	})
}

// moderate changes a member's record, and schedules an update of the reward roles.
func moderate(a *usecase.Action, who usecase.Person, fn func(*store.Member) error) error {
	if who.Bot {
		return errBotMember
	}
	if err := a.ChangeMember(who, fn); err != nil {
		return err
	}
	return tasks.WakeRoles(a)
}
