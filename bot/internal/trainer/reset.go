package trainer

import (
	"context"
	"fmt"
	"strings"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Reset is what a member has to lose in a server.
type Reset struct {
	Name   string
	Losses []string // each in words: "points 30"; none if there is nothing to clear
	Done   bool
}

// PreviewReset returns what [Trainer.ResetMember] would clear.
func (t *Trainer) PreviewReset(ctx context.Context, c usecase.Caller, who usecase.Person) (Reset, error) {
	if who.Bot {
		return Reset{}, errBotMember
	}
	return view(ctx, t, c, func(a *action) (Reset, error) { return a.previewReset(who) })
}

// ResetMember clears a member's scores, streaks and ratings, which the interaction
// asked previewed. If a moderator has acted on the member since, as after a first
// click, it changes nothing and previews again.
//
// A hide stays, and so do their rounds and the count of today's, so that they get
// neither a second daily nor more rounds that earn.
func (t *Trainer) ResetMember(ctx context.Context, c usecase.Caller, member, asked store.ID) (Reset, error) {
	return update(ctx, t, c, func(a *action) (Reset, error) {
		who := usecase.Person{ID: member}
		reset, err := a.previewReset(who)
		if err != nil || len(reset.Losses) == 0 {
			return reset, err
		}
		latest, err := a.tx.LatestAction(member)
		if err != nil || latest > asked {
			return reset, err
		}
		reset.Done = true
		return reset, a.moderate(who, func(m *store.Member) error {
			m.AnswerStreak, m.BestAnswerStreak = 0, 0
			m.Streak = store.Streak{Through: m.Streak.Through}
			m.Predict, m.Play, m.Duel = unrated(), unrated(), unrated()
			if err := a.tx.ClearScores(member); err != nil {
				return err
			}
			return a.logAction(member, "Reset a member, clearing "+strings.Join(reset.Losses, ", "))
		})
	})
}

func (a *action) previewReset(who usecase.Person) (Reset, error) {
	m, err := a.memberOf(who.ID)
	if err != nil {
		return Reset{}, err
	}
	m = introduce(m, who)
	points, err := a.tx.Score(string(BoardPoints), m.ID)
	if err != nil {
		return Reset{}, err
	}
	rush, err := a.tx.Score(string(BoardRush), m.ID)
	if err != nil {
		return Reset{}, err
	}
	weeks, err := a.tx.WeeksWon(m.ID)
	if err != nil {
		return Reset{}, err
	}

	reset := Reset{Name: m.Name}
	lose := func(has bool, format string, figures ...any) {
		if has {
			reset.Losses = append(reset.Losses, fmt.Sprintf(format, figures...))
		}
	}
	streak := a.calendar.standing(m.Streak, a.today)
	lose(points > 0, "points %d", points)
	lose(weeks > 0, "weeks won %d", weeks)
	lose(streak.Days+streak.Best > 0, "daily streak %d (best %d)", streak.Days, max(streak.Best, streak.Days))
	lose(m.BestAnswerStreak > 0, "answer streak %d (best %d)", m.AnswerStreak, m.BestAnswerStreak)
	lose(m.Predict.Results > 0, "predict rating %d", Shown(m.Predict))
	lose(m.Play.Results > 0, "play rating %d", Shown(m.Play))
	lose(m.Duel.Results > 0, "duel rating %d", Shown(m.Duel))
	lose(rush > 0, "best rush %d", rush)
	return reset, nil
}
