package quizzes

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Host is someone who starts a quiz, or presses one of its own buttons.
type Host struct {
	Moderator bool

	// These say where the quiz is shown, and let the bot edit it there later.
	Channel, Message store.ID
	Token            string
}

// redrawDelay is how long after a host's click the quiz's task draws it again, in case an
// edit that was already on its way has landed on top of the click's.
const redrawDelay = 3 * time.Second

// RevealQuiz closes a hosted quiz's open round.
func (svc *Service) RevealQuiz(ctx context.Context, c usecase.Caller, id store.ID, host Host) (Quiz, error) {
	following, err := svc.planNext(ctx, c, id)
	if err != nil {
		return Quiz{}, err
	}
	return svc.hostQuiz(ctx, c, id, host, func(a *usecase.Action, q *store.Quiz, _ store.Quiz) error {
		if q.ID != id || q.Closed {
			return nil
		}
		return reveal(a, q, following)
	})
}

// ContinueQuiz opens the round that waits behind a hosted quiz's reveal.
func (svc *Service) ContinueQuiz(ctx context.Context, c usecase.Caller, id store.ID, host Host) (Quiz, error) {
	return svc.hostQuiz(ctx, c, id, host, func(a *usecase.Action, q *store.Quiz, waiting store.Quiz) error {
		if q.ID != id || !a.At.Before(waiting.ClosesAt) {
			return nil
		}
		q.Token, q.DueAt = "", time.Time{}
		if err := a.Tx.SaveQuiz(*q); err != nil {
			return err
		}
		*q = waiting
		openQuiz(q, a.At)
		return nil
	})
}

// StopQuiz reveals a series' open round, if it has one, and ends it there.
func (svc *Service) StopQuiz(ctx context.Context, c usecase.Caller, id store.ID, host Host) (Quiz, error) {
	return svc.hostQuiz(ctx, c, id, host, stop)
}

func stop(a *usecase.Action, q *store.Quiz, waiting store.Quiz) error {
	if q.Closed && waiting.ID == 0 {
		return nil
	}
	q.Closed, q.Ending, q.Successor = true, store.QuizStopped, 0
	return a.Tx.DeleteQuiz(waiting.ID)
}

// hostQuiz applies fn to the round that a quiz's message shows by now, and to any that waits behind it.
func (svc *Service) hostQuiz(
	ctx context.Context, c usecase.Caller, id store.ID, host Host, fn func(a *usecase.Action, shown *store.Quiz, waiting store.Quiz) error,
) (Quiz, error) {
	return svc.onQuiz(ctx, c, func(a *usecase.Action) (store.Quiz, error) {
		q, waiting, err := shownInSeries(a, id)
		if err != nil {
			return q, err
		}
		if q.Starter != a.Member && !host.Moderator {
			return q, usecase.Refuse("Only a moderator, or whoever started the quiz, can do that. Ask one of them.")
		}
		if q.Successor != waiting.ID { // another series has taken the message
			return latestQuiz(a, q, host.Message)
		}
		if err := fn(a, &q, waiting); err != nil {
			return q, err
		}
		q.Message, q.Token, q.DueAt = host.Message, host.Token, a.At.Add(redrawDelay)
		return q, a.Tx.SaveQuiz(q)
	})
}

// shownInSeries returns the last round of a quiz's series that has been opened, and any that waits behind it.
func shownInSeries(a *usecase.Action, id store.ID) (shown, waiting store.Quiz, err error) {
	shown, err = quiz(a, id)
	if err != nil {
		return shown, waiting, err
	}
	series, err := a.Tx.Series(shown.Series)
	if err != nil {
		return shown, waiting, err
	}
	for _, q := range series {
		if !q.OpenedAt.IsZero() {
			shown = q
		}
	}
	waiting, err = waitingBehind(a, shown)
	return shown, waiting, err
}
