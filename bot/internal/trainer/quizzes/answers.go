package quizzes

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// countDelay is how long after an answer the message shows the new count.
const countDelay = 4 * time.Second

// AnswerQuiz records the caller's answer. It returns the one that stands, which is their first.
func (svc *Service) AnswerQuiz(ctx context.Context, c usecase.Caller, id store.ID, winner puzzles.Player) (standing puzzles.Player, err error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (puzzles.Player, error) {
		q, err := quiz(a, id)
		if err != nil {
			return 0, err
		}
		if q.Closed || !a.At.Before(q.ClosesAt) {
			return 0, usecase.Refuse("That round has closed. Wait for the next, or start another with /quiz.")
		}
		first, err := a.Tx.Answer(id, a.Member)
		if err != nil || first.Member != 0 {
			return first.Prediction, err
		}
		blocked, err := blocks.HasAnswered(a, q)
		if err != nil {
			return 0, err
		}
		if blocked {
			return 0, usecase.Refuse("You answered a quiz round before you deleted your data, and each round takes only one answer. Wait for the next round.")
		}
		return winner, addAnswer(a, q, winner)
	})
}

func addAnswer(a *usecase.Action, q store.Quiz, winner puzzles.Player) error {
	round := store.Round{Source: store.SourceQuiz, Puzzle: q.Puzzle, Title: q.Title, Prediction: winner, Game: puzzles.Game{Row: q.Row}}
	if _, err := rounds.RecordPrediction(a, round); err != nil {
		return err
	}
	if recount := a.At.Add(countDelay); recount.Before(q.ClosesAt) && recount.Before(q.DueAt) {
		if err := a.Tx.SetDue(store.TaskQuiz, q.ID, recount); err != nil {
			return err
		}
	}
	return a.Tx.AddAnswer(q.ID, store.Answer{Member: a.Member, Prediction: winner, At: a.At})
}

// A QuizResult is how one member did in the rounds of a series that have closed.
type QuizResult struct {
	Rounds, Right int
	Missed        []puzzles.Row // that they answered wrongly
}

// QuizResult returns the caller's result in a quiz's series.
func (svc *Service) QuizResult(ctx context.Context, c usecase.Caller, id store.ID) (QuizResult, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (result QuizResult, err error) {
		last, err := closedQuiz(a, id)
		if err != nil {
			return result, err
		}
		series, err := a.Tx.Series(last.Series)
		if err != nil {
			return result, err
		}
		result.Rounds = last.Number
		for _, q := range series[:last.Number] {
			answer, err := a.Tx.Answer(q.ID, a.Member)
			if err != nil {
				return result, err
			}
			if answer.Prediction == q.Row.Winner() {
				result.Right++
			} else if answer.Prediction != 0 {
				result.Missed = append(result.Missed, q.Row)
			}
		}
		return result, nil
	})
}
