// Package quizzes holds the use cases of a quiz, in which a whole channel predicts the winner of one row after another.
package quizzes

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// A Quiz is a stored quiz with its answers so far.
type Quiz struct {
	store.Quiz
	Language string // the server's
	Tally    store.Tally

	// These are set once it is closed.
	Fastest   []store.Answer
	Standings []store.Standing // over the series so far, if that has several rounds
	GoesOn    bool             // the series has another round coming
}

// WantedQuiz says which quiz a member asked for.
type WantedQuiz struct {
	Level   puzzles.Level // left out, it follows the member's rating
	Seconds int
	Rounds  int
	Hosted  bool
	// MostRounds, if set, is how many rounds pass before the bot can no longer edit the message.
	MostRounds int
	Puzzle     string // the title or key of a custom puzzle, for the first round
	Set        string // the start of the titles of the puzzles for all rounds
}

// ChannelBusy is the error for a channel that has a quiz open.
type ChannelBusy struct{ store.Quiz }

func (ChannelBusy) Error() string { return "the channel has a quiz open" }

// StartQuiz opens a quiz.
func (svc *Service) StartQuiz(ctx context.Context, c usecase.Caller, host Host, want WantedQuiz) (Quiz, error) {
	if c.Personal() {
		return Quiz{}, usecase.Refuse("Quizzes only work in a server that has added the bot. Here you can play alone with /predict.")
	}
	if want.Set != "" && !host.Moderator {
		return Quiz{}, usecase.Refuse("Only moderators can start a quiz on a set of puzzles, because it shows all their answers. Leave out puzzles, or ask a moderator.")
	}
	first, err := usecase.Draw(ctx, svc.run, c, func(a *usecase.Action) (store.Quiz, error) { return planQuiz(a, want) })
	if err != nil {
		return Quiz{}, err
	}
	if want.MostRounds > 0 && first.Rounds > want.MostRounds {
		return Quiz{}, usecase.Refuse("For a quiz that long, I need these permissions in this channel: View Channel, Send Messages, Embed Links and Attach Files. " +
			"Choose fewer rounds or seconds, or ask a moderator.")
	}
	return svc.onQuiz(ctx, c, func(a *usecase.Action) (store.Quiz, error) { return openSeries(a, host, first) })
}

// planQuiz returns the first round of a series, with its row.
func planQuiz(a *usecase.Action, want WantedQuiz) (store.Quiz, error) {
	q := store.Quiz{
		Level: cmp.Or(want.Level, puzzles.LevelFor(a.Self.Predict.Value)),
		Set:   want.Set, Rounds: want.Rounds, Seconds: want.Seconds, Hosted: want.Hosted, Number: 1,
	}
	if want.Puzzle == "" && want.Set == "" {
		q.Row = deal.Prediction(a.Random, q.Level)
		return q, nil
	}
	asked, err := askedPuzzles(a, want)
	if err != nil {
		return q, err
	}
	for _, p := range asked {
		if err := secrecy.CheckForQuiz(a, p, 0); err != nil {
			return q, err
		}
	}
	if want.Set != "" {
		q.Rounds = len(asked)
	}
	q.Row, q.Puzzle, q.Title = asked[0].Row, asked[0].ID, asked[0].Title
	return q, nil
}

func askedPuzzles(a *usecase.Action, want WantedQuiz) ([]store.Puzzle, error) {
	hidden, err := secrecy.Hidden(a)
	if err != nil {
		return nil, err
	}
	if want.Set != "" {
		return search.Set(a, want.Set, hidden)
	}
	p, err := search.Puzzle(a, want.Puzzle, hidden)
	if err != nil {
		return nil, err
	}
	return []store.Puzzle{p}, nil
}

func openSeries(a *usecase.Action, host Host, q store.Quiz) (store.Quiz, error) {
	if err := freeChannel(a, host); err != nil {
		return store.Quiz{}, err
	}
	if q.Puzzle != 0 { // the quiz will tell its starter the answer too
		if _, err := secrecy.GiveUpRounds(a, q.Row, store.ModePredict); err != nil {
			return store.Quiz{}, err
		}
	}
	q.ID, q.Series = a.ID, a.ID
	q.Starter, q.ByModerator = a.Member, host.Moderator
	q.Channel, q.Message, q.Token = host.Channel, host.Message, host.Token
	openQuiz(&q, a.At)
	return q, a.Tx.SaveQuiz(q)
}

// freeChannel makes room for a new quiz. A moderator's stops a member's; any other has to wait.
func freeChannel(a *usecase.Action, host Host) error {
	open, err := a.Tx.OpenQuizzes(a.At)
	if err != nil {
		return err
	}
	here := slices.IndexFunc(open, func(q store.Quiz) bool { return q.Channel == host.Channel })
	if here < 0 {
		return nil
	}
	if open[here].ByModerator || !host.Moderator {
		return ChannelBusy{open[here]}
	}
	shown, waiting, err := shownInSeries(a, open[here].ID)
	if err != nil {
		return err
	}
	if err := stop(a, &shown, waiting); err != nil {
		return err
	}
	shown.DueAt = a.At // so that its message shows the end
	return a.Tx.SaveQuiz(shown)
}

// NextQuiz opens another series like one that has ended. A stale click shows the
// quiz that its message has now.
func (svc *Service) NextQuiz(ctx context.Context, c usecase.Caller, id store.ID, host Host) (Quiz, error) {
	first, err := usecase.Draw(ctx, svc.run, c, func(a *usecase.Action) (store.Quiz, error) {
		like, err := closedQuiz(a, id)
		if err != nil {
			return like, err
		}
		return planQuiz(a, WantedQuiz{Level: like.Level, Seconds: like.Seconds, Rounds: like.Rounds, Hosted: like.Hosted})
	})
	if err != nil {
		return Quiz{}, err
	}
	return svc.onQuiz(ctx, c, func(a *usecase.Action) (store.Quiz, error) {
		previous, err := closedQuiz(a, id)
		if err != nil {
			return previous, err
		}
		if previous.Successor != 0 {
			return latestQuiz(a, previous, host.Message)
		}
		next, err := openSeries(a, host, first)
		if err != nil {
			return next, err
		}
		previous.Successor, previous.Token, previous.DueAt = next.ID, "", time.Time{}
		return next, a.Tx.SaveQuiz(previous)
	})
}

func latestQuiz(a *usecase.Action, previous store.Quiz, message store.ID) (store.Quiz, error) {
	latest, err := a.Tx.LatestQuiz(message)
	if err != nil {
		return latest, err
	}
	return quiz(a, cmp.Or(latest.ID, previous.Successor))
}

// QuizShown records which message shows a quiz, so that it can be revealed after
// its token expires. If the message came late, the quiz gets that time back.
func (svc *Service) QuizShown(ctx context.Context, c usecase.Caller, id, message store.ID, late time.Duration) error {
	return svc.changeQuiz(ctx, c, id, func(q *store.Quiz) {
		q.Message = cmp.Or(message, q.Message)
		if !q.Closed && late > time.Second {
			openQuiz(q, q.OpenedAt.Add(late))
		}
	})
}

// QuizLost closes a quiz whose message did not go out, which frees its channel.
// The message may be there all the same, so a reveal is still tried.
func (svc *Service) QuizLost(ctx context.Context, c usecase.Caller, id store.ID) error {
	return svc.changeQuiz(ctx, c, id, func(q *store.Quiz) { q.Closed, q.DueAt = true, c.At })
}

func (svc *Service) changeQuiz(ctx context.Context, c usecase.Caller, id store.ID, fn func(*store.Quiz)) error {
	return usecase.Change(ctx, svc.run, c, func(a *usecase.Action) error {
		q, err := quiz(a, id)
		if err != nil {
			return err
		}
		fn(&q)
		return a.Tx.SaveQuiz(q)
	})
}

// ClosedQuiz returns a closed quiz, to be explained.
func (svc *Service) ClosedQuiz(ctx context.Context, c usecase.Caller, id store.ID) (store.Quiz, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (store.Quiz, error) {
		q, err := closedQuiz(a, id)
		if err != nil {
			return store.Quiz{}, err
		}
		return q, secrecy.Check(a, q.Row)
	})
}

func closedQuiz(a *usecase.Action, id store.ID) (store.Quiz, error) {
	q, err := quiz(a, id)
	if err != nil {
		return store.Quiz{}, err
	}
	if !q.Closed {
		return store.Quiz{}, usecase.Refuse("That quiz is still open. Wait for it to close.")
	}
	return q, nil
}

func quiz(a *usecase.Action, id store.ID) (store.Quiz, error) {
	q, err := a.Tx.Quiz(id)
	if err != nil {
		return store.Quiz{}, err
	}
	if q.ID == 0 {
		return store.Quiz{}, usecase.Refuse("That quiz is gone. Start another with /quiz.")
	}
	return q, nil
}

// onQuiz runs a use case that returns a quiz, or none, and then counts its answers outside
// the writer, since they may be thousands.
func (svc *Service) onQuiz(ctx context.Context, c usecase.Caller, fn func(*usecase.Action) (store.Quiz, error)) (Quiz, error) {
	const fastest = 3
	stored, err := usecase.Update(ctx, svc.run, c, fn)
	if err != nil || stored.ID == 0 {
		return Quiz{}, err
	}
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (q Quiz, err error) {
		q = Quiz{Quiz: stored, Language: a.Server.Speaks()}
		q.Tally, err = a.Tx.QuizTally(q.ID, q.Row.Winner())
		if err != nil || !q.Closed {
			return q, err
		}
		if q.Rounds == 1 {
			q.Fastest, err = a.Tx.FastestAnswers(q.ID, q.Row.Winner(), fastest)
			return q, err
		}
		next, err := a.Tx.Quiz(q.Successor)
		if err != nil {
			return q, err
		}
		q.GoesOn = next.Series == q.Series
		q.Standings, err = a.Tx.SeriesStandings(q.Quiz)
		return q, err
	})
}
