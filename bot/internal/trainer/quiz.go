package trainer

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Quiz is a stored quiz, its place in its series and, once it is closed, its results.
type Quiz struct {
	store.Quiz
	Round     store.QuizRound
	Tally     store.Tally
	Fastest   []store.Answer
	Standings []store.Standing // over the series so far, if that has several rounds
	GoesOn    bool             // the series has another round coming
}

// A Stage is where a quiz is shown, and what lets the bot edit it there later.
type Stage struct {
	Channel, Message store.ID
	Token            string
}

// WantedQuiz says which quiz a member asked for.
type WantedQuiz struct {
	Level   puzzles.Level // left out, it follows the member's rating
	Seconds int
	Rounds  int
	Puzzle  string // the title or key of a custom puzzle, for the first round
}

// StartQuiz opens a quiz.
func (t *Trainer) StartQuiz(ctx context.Context, c usecase.Caller, stage Stage, want WantedQuiz) (Quiz, error) {
	return usecase.Update(ctx, t.run, c, func(a *usecase.Action) (Quiz, error) {
		if a.Personal() {
			return Quiz{}, usecase.Refuse("Quizzes need a server that has added the bot. Here you can play alone with /predict.")
		}
		want.Level = cmp.Or(want.Level, puzzles.LevelFor(a.Self.Predict.Value))
		return startQuiz(a, stage, want)
	})
}

// NextQuiz opens another series like one that has ended. A stale click shows the
// quiz that its message has now.
func (t *Trainer) NextQuiz(ctx context.Context, c usecase.Caller, id store.ID, stage Stage) (Quiz, error) {
	q, err := usecase.Update(ctx, t.run, c, func(a *usecase.Action) (Quiz, error) {
		previous, err := closedQuiz(a, id)
		if err != nil {
			return Quiz{}, err
		}
		if previous.Successor != 0 {
			return latestQuiz(a, previous, stage.Message)
		}
		next, err := startQuiz(a, stage, WantedQuiz{Level: previous.Level, Seconds: previous.Round.Seconds, Rounds: previous.Round.Rounds})
		if err != nil {
			return Quiz{}, err
		}
		previous.Successor, previous.Token, previous.DueAt = next.ID, "", time.Time{}
		return next, a.Tx.SaveQuiz(previous.Quiz)
	})
	if err != nil {
		return Quiz{}, err
	}
	return t.withResults(ctx, c, q)
}

func latestQuiz(a *usecase.Action, previous Quiz, message store.ID) (Quiz, error) {
	latest, err := a.Tx.LatestQuiz(message)
	if err != nil {
		return Quiz{}, err
	}
	return quiz(a, cmp.Or(latest.ID, previous.Successor))
}

func startQuiz(a *usecase.Action, stage Stage, want WantedQuiz) (Quiz, error) {
	open, err := a.Tx.OpenQuizzes(a.At)
	if err != nil {
		return Quiz{}, err
	}
	here := slices.IndexFunc(open, func(q store.Quiz) bool { return q.Channel == stage.Channel })
	switch {
	case here >= 0 && open[here].ID == a.ID: // another process was sent this interaction too
		return quiz(a, a.ID)
	case here >= 0:
		return Quiz{}, usecase.Refuse("This channel has a quiz open. Answer that one, and start another when it closes.")
	}
	q := Quiz{
		Quiz:  store.Quiz{ID: a.ID, Channel: stage.Channel, Message: stage.Message, Token: stage.Token, Level: want.Level},
		Round: store.QuizRound{Series: a.ID, Number: 1, Rounds: want.Rounds, Seconds: want.Seconds},
	}
	if want.Puzzle == "" {
		q.Row, err = dealQuiz(a, want.Level)
	} else {
		var p store.Puzzle
		p, err = a.FindPuzzle(want.Puzzle, false)
		q.Row, q.Round.Title = p.Row, p.Title
	}
	if err != nil {
		return Quiz{}, err
	}
	q.open(a.At)
	return q, addQuiz(a, q)
}

func dealQuiz(a *usecase.Action, level puzzles.Level) (puzzles.Row, error) {
	return a.Deal(string(level), func(random *rand.Rand) puzzles.Row { return puzzles.NewPrediction(random, level) })
}

func addQuiz(a *usecase.Action, q Quiz) error {
	if err := a.Tx.SaveQuiz(q.Quiz); err != nil {
		return err
	}
	return a.Tx.SaveQuizRound(q.Quiz, q.Round)
}

// open gives a quiz its full time from an instant, and has it revealed after that.
func (q *Quiz) open(at time.Time) {
	const revealDelay = time.Second // lets answers that were given in time, and are on their way, arrive
	q.OpenedAt = at
	q.ClosesAt = at.Add(q.length())
	q.DueAt = q.ClosesAt.Add(revealDelay)
}

func (q *Quiz) length() time.Duration { return time.Duration(q.Round.Seconds) * time.Second }

// QuizShown records which message shows a quiz, so that it can be revealed after
// its token expires. If the message came late, the quiz gets that time back.
func (t *Trainer) QuizShown(ctx context.Context, c usecase.Caller, id, message store.ID, late time.Duration) error {
	return t.changeQuiz(ctx, c, id, func(q *Quiz) {
		q.Message = cmp.Or(message, q.Message)
		if !q.Closed && late > time.Second {
			q.open(q.OpenedAt.Add(late))
		}
	})
}

// QuizLost closes a quiz whose message did not go out, which frees its channel.
// The message may be there all the same, so a reveal is still tried.
func (t *Trainer) QuizLost(ctx context.Context, c usecase.Caller, id store.ID) error {
	return t.changeQuiz(ctx, c, id, func(q *Quiz) { q.Closed, q.DueAt = true, c.At })
}

func (t *Trainer) changeQuiz(ctx context.Context, c usecase.Caller, id store.ID, fn func(*Quiz)) error {
	return usecase.Change(ctx, t.run, c, func(a *usecase.Action) error {
		q, err := quiz(a, id)
		if err != nil {
			return err
		}
		fn(&q)
		return a.Tx.SaveQuiz(q.Quiz)
	})
}

// AnswerQuiz records the caller's answer. It returns the one that stands, which is their first.
func (t *Trainer) AnswerQuiz(ctx context.Context, c usecase.Caller, id store.ID, winner puzzles.Player) (standing puzzles.Player, err error) {
	return usecase.Update(ctx, t.run, c, func(a *usecase.Action) (puzzles.Player, error) {
		q, err := quiz(a, id)
		if err != nil {
			return 0, err
		}
		if q.Closed || !a.At.Before(q.ClosesAt) {
			return 0, usecase.Refuse("That round has closed. Wait for the next, or start another with /quiz.")
		}
		first, err := a.Tx.Answer(id, a.Member)
		if err != nil || first.Member != 0 {
			return first.Call, err
		}
		return winner, a.Tx.AddAnswer(id, store.Answer{Member: a.Member, Call: winner, At: a.At})
	})
}

// ClosedQuiz returns a closed quiz, to be explained.
func (t *Trainer) ClosedQuiz(ctx context.Context, c usecase.Caller, id store.ID) (Quiz, error) {
	return usecase.View(ctx, t.run, c, func(a *usecase.Action) (Quiz, error) { return closedQuiz(a, id) })
}

func closedQuiz(a *usecase.Action, id store.ID) (Quiz, error) {
	q, err := quiz(a, id)
	if err == nil && !q.Closed {
		err = usecase.Refuse("That quiz is still open. Wait for it to close.")
	}
	return q, err
}

// quiz returns a quiz without its results.
func quiz(a *usecase.Action, id store.ID) (q Quiz, err error) {
	q.Quiz, err = a.Tx.Quiz(id)
	if err != nil {
		return q, err
	}
	if q.ID == 0 {
		return q, usecase.Refuse("That quiz is gone. Start another with /quiz.")
	}
	q.Round, err = a.Tx.QuizRound(id)
	if q.Round.Series == 0 { // it is from format 1
		q.Round = store.QuizRound{Series: id, Number: 1, Rounds: 1, Seconds: int(q.ClosesAt.Sub(q.OpenedAt).Seconds())}
	}
	return q, err
}

// withResults counts a closed quiz's answers, outside the writer since they may be thousands.
func (t *Trainer) withResults(ctx context.Context, c usecase.Caller, q Quiz) (Quiz, error) {
	const fastest, ranked = 3, 10
	if !q.Closed {
		return q, nil
	}
	return usecase.View(ctx, t.run, c, func(a *usecase.Action) (_ Quiz, err error) {
		q.Tally, err = a.Tx.QuizTally(q.ID, q.Row.Winner())
		if err != nil {
			return q, err
		}
		if q.Round.Rounds == 1 {
			q.Fastest, err = a.Tx.FastestAnswers(q.ID, q.Row.Winner(), fastest)
			return q, err
		}
		next, err := a.Tx.QuizRound(q.Successor)
		if err != nil {
			return q, err
		}
		q.GoesOn = next.Series == q.Round.Series
		q.Standings, err = a.Tx.SeriesStandings(q.Round, ranked)
		return q, err
	})
}
