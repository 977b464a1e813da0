package admin

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/audit"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/store"
)

// A Reset is what a member has to lose in a server.
type Reset struct {
	Name   string
	Losses []phrase.Phrase // such as "points 30"; none if there is nothing to clear
	Done   bool
}

// PreviewReset returns what [Service.ResetMember] would clear.
func (svc *Service) PreviewReset(ctx context.Context, c usecase.Caller, who usecase.Person) (Reset, error) {
	if who.Bot {
		return Reset{}, errBotMember
	}
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Reset, error) { return previewReset(a, who) })
}

// ResetMember clears a member's scores, streaks, ratings and homework. asked is the
// interaction that showed the preview. If a moderator has acted on the member since then,
// as happens with a double click, it changes nothing and returns a new preview.
//
// A hidden member stays hidden. Their rounds stay too, so that they can't play
// today's daily again, or earn points from more rounds today.
func (svc *Service) ResetMember(ctx context.Context, c usecase.Caller, member, asked store.ID) (Reset, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Reset, error) {
		who := usecase.Person{ID: member}
		reset, err := previewReset(a, who)
		if err != nil || len(reset.Losses) == 0 {
			return reset, err
		}
		latest, err := a.Tx.LatestAction(member)
		if err != nil || latest > asked {
			return reset, err
		}
		reset.Done = true
		return reset, moderate(a, who, func(m *store.Member) error {
			m.AnswerStreak, m.BestAnswerStreak, m.FirstSunday = 0, 0, 0
			m.Streak = store.Streak{Through: m.Streak.Through}
			m.Predict, m.Play, m.Duel = ratings.Unrated(), ratings.Unrated(), ratings.Unrated()
			if err := a.Tx.ClearScores(member); err != nil {
				return err
			}
			return audit.Log(a, member, phrase.New("Reset a member, clearing %v", phrase.Join(", ", reset.Losses...)))
		})
	})
}

func previewReset(a *usecase.Action, who usecase.Person) (Reset, error) {
	m, err := a.MemberOf(who.ID)
	if err != nil {
		return Reset{}, err
	}
	m = usecase.Introduce(m, who)
	points, err := a.Tx.Score(store.BoardPoints, m.ID)
	if err != nil {
		return Reset{}, err
	}
	rush, err := a.Tx.Score(store.BoardRush, m.ID)
	if err != nil {
		return Reset{}, err
	}
	weeks, err := a.Tx.WeeksWon(m.ID)
	if err != nil {
		return Reset{}, err
	}
	homework, err := a.Tx.HomeworkStarted(m.ID)
	if err != nil {
		return Reset{}, err
	}
	rests, err := streaks.RestDays(a)
	if err != nil {
		return Reset{}, err
	}

	streak := rests.Standing(m.Streak, a.Today)
	losses := []phrase.Phrase{
		phrase.When(points > 0, phrase.New("points %d", points)),
		phrase.When(weeks > 0, phrase.New("weeks won %d", weeks)),
		phrase.When(streak.Days+streak.Best > 0, phrase.New("daily streak %d (best %d)", streak.Days, max(streak.Best, streak.Days))),
		phrase.When(m.BestAnswerStreak > 0, phrase.New("answer streak %d (best %d)", m.AnswerStreak, m.BestAnswerStreak)),
		phrase.When(m.Predict.Results > 0, phrase.New("prediction rating %d", ratings.Shown(m.Predict))),
		phrase.When(m.Play.Results > 0, phrase.New("game rating %d", ratings.Shown(m.Play))),
		phrase.When(m.Duel.Results > 0, phrase.New("duel rating %d", ratings.Shown(m.Duel))),
		phrase.When(rush > 0, phrase.New("best rush %d", rush)),
		phrase.When(homework > 0, phrase.Count(homework, "marks for %d homework assignment", "marks for %d homework assignments", homework)),
	}
	return Reset{Name: m.Name, Losses: slices.DeleteFunc(losses, phrase.Phrase.IsZero)}, nil
}
