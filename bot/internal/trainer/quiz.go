package trainer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// revealDelay lets answers that were given in time, and are on their way, arrive.
	revealDelay = time.Second
	// revealPatience is how long a reveal that keeps failing is tried for.
	revealPatience = 7 * 24 * time.Hour
)

// A Quiz is a stored quiz and, once it is closed, its results.
type Quiz struct {
	store.Quiz
	Tally   store.Tally
	Fastest []store.Answer
}

// A Stage is where a quiz is shown, and what lets the bot edit it there later.
type Stage struct {
	Channel, Message store.ID
	Token            string
}

// StartQuiz opens a quiz. With no level, it follows the caller's rating.
func (t *Trainer) StartQuiz(ctx context.Context, c Caller, stage Stage, level puzzles.Level, length time.Duration) (Quiz, error) {
	return update(ctx, t, c, func(a *action) (Quiz, error) {
		if a.Personal() {
			return Quiz{}, Refusal("Quizzes need a server that has added the bot. Here you can play alone with /predict.")
		}
		return a.startQuiz(stage, cmp.Or(level, puzzles.LevelFor(a.member.Predict.Value)), length)
	})
}

// NextQuiz opens another round like a closed one, or shows it if that is done already.
func (t *Trainer) NextQuiz(ctx context.Context, c Caller, id store.ID, stage Stage) (Quiz, error) {
	return update(ctx, t, c, func(a *action) (Quiz, error) {
		previous, err := a.closedQuiz(id)
		if err != nil {
			return Quiz{}, err
		}
		if previous.Successor != 0 {
			next, err := a.quiz(previous.Successor)
			if err != nil {
				return Quiz{}, err
			}
			return a.showQuiz(next)
		}
		next, err := a.startQuiz(stage, previous.Level, previous.ClosesAt.Sub(previous.OpenedAt))
		if err != nil {
			return Quiz{}, err
		}
		previous.Successor, previous.Token, previous.DueAt = next.ID, "", time.Time{}
		return next, a.tx.SaveQuiz(previous)
	})
}

func (a *action) startQuiz(stage Stage, level puzzles.Level, length time.Duration) (Quiz, error) {
	open, err := a.tx.OpenQuizzes(a.At)
	if err != nil {
		return Quiz{}, err
	}
	if i := slices.IndexFunc(open, func(q store.Quiz) bool { return q.Channel == stage.Channel }); i >= 0 {
		if open[i].ID == a.ID { // another process was sent this interaction too
			return Quiz{Quiz: open[i]}, nil
		}
		return Quiz{}, Refusal("This channel has a quiz open. Answer that one, and start another when it closes.")
	}
	q := store.Quiz{
		ID: a.ID, Channel: stage.Channel, Message: stage.Message, Token: stage.Token,
		Level: level, Row: puzzles.NewPrediction(a.random, level),
		OpenedAt: a.At, ClosesAt: a.At.Add(length), DueAt: a.At.Add(length + revealDelay),
	}
	return Quiz{Quiz: q}, a.tx.SaveQuiz(q)
}

// QuizShown records which message shows a quiz, so that it can be revealed after its token expires.
func (t *Trainer) QuizShown(ctx context.Context, scope, id, message store.ID) error {
	return t.changeQuiz(ctx, store.DueQuiz{Scope: scope, ID: id}, func(q *store.Quiz) { q.Message = message })
}

// AnswerQuiz records the caller's answer. It returns the one that stands, which is their first.
func (t *Trainer) AnswerQuiz(ctx context.Context, c Caller, id store.ID, winner puzzles.Player) (standing puzzles.Player, err error) {
	return update(ctx, t, c, func(a *action) (puzzles.Player, error) {
		q, err := a.quiz(id)
		if err != nil {
			return 0, err
		}
		if q.Closed || !a.At.Before(q.ClosesAt) {
			return 0, Refusal("That quiz has closed. Start another with /quiz.")
		}
		first, err := a.tx.Answer(id, a.Member)
		if err != nil || first.Member != 0 {
			return first.Call, err
		}
		return winner, a.tx.AddAnswer(id, store.Answer{Member: a.Member, Call: winner, At: a.At})
	})
}

// ClosedQuiz returns a closed quiz, to be explained.
func (t *Trainer) ClosedQuiz(ctx context.Context, c Caller, id store.ID) (store.Quiz, error) {
	return view(ctx, t, c, func(a *action) (store.Quiz, error) { return a.closedQuiz(id) })
}

// DueQuizzes returns the quizzes whose reveal may be due.
func (t *Trainer) DueQuizzes(ctx context.Context, now time.Time) ([]store.DueQuiz, error) {
	return t.store.DueQuizzes(ctx, now)
}

// ClaimReveal closes a quiz and returns its results if its reveal is due, and otherwise the zero Quiz.
func (t *Trainer) ClaimReveal(ctx context.Context, due store.DueQuiz, now time.Time) (Quiz, error) {
	return update(ctx, t, Caller{Scope: due.Scope, At: now}, func(a *action) (Quiz, error) {
		q, err := a.tx.Quiz(due.ID)
		if err != nil || !isDue(q.DueAt, now) {
			return Quiz{}, err
		}
		if q.Closed, q.DueAt = true, retryAt(q.ClosesAt, now); now.Sub(q.ClosesAt) > revealPatience {
			q.Token, q.DueAt = "", time.Time{}
		}
		if err := a.tx.SaveQuiz(q); err != nil {
			return Quiz{}, err
		}
		return a.showQuiz(q)
	})
}

// RevealDone records that a quiz is revealed, or never can be.
func (t *Trainer) RevealDone(ctx context.Context, due store.DueQuiz) error {
	return t.changeQuiz(ctx, due, func(q *store.Quiz) { q.Token, q.DueAt = "", time.Time{} })
}

func (t *Trainer) changeQuiz(ctx context.Context, which store.DueQuiz, fn func(*store.Quiz)) error {
	return t.store.Update(ctx, which.Scope, func(tx *store.Tx) error {
		q, err := tx.Quiz(which.ID)
		if err != nil || q.ID == 0 {
			return err
		}
		fn(&q)
		return tx.SaveQuiz(q)
	})
}

func (a *action) quiz(id store.ID) (store.Quiz, error) {
	q, err := a.tx.Quiz(id)
	if err == nil && q.ID == 0 {
		err = Refusal("That quiz is gone. Start another with /quiz.")
	}
	return q, err
}

func (a *action) closedQuiz(id store.ID) (store.Quiz, error) {
	q, err := a.quiz(id)
	if err == nil && !q.Closed {
		err = Refusal("That quiz is still open. Wait for it to close.")
	}
	return q, err
}

func (a *action) showQuiz(q store.Quiz) (shown Quiz, err error) {
	const fastest = 5
	if shown.Quiz = q; !q.Closed {
		return shown, nil
	}
	if shown.Tally, err = a.tx.QuizTally(q.ID, q.Row.Winner()); err != nil {
		return shown, err
	}
	shown.Fastest, err = a.tx.FastestAnswers(q.ID, q.Row.Winner(), fastest)
	return shown, err
}
