package commands

import (
	"cmp"
	"context"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

const defaultQuizSeconds = 45

func quizCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "quiz", Description: phrase.New("Put rows to the whole channel"), Options: []chat.Option{
			screen.LevelOption(phrase.New("How hard; left out, it follows your rating")),
			{Name: "seconds", Type: chat.Integer, Description: phrase.New("How long a round stays open (default: %d)", defaultQuizSeconds), Min: 5, Max: 600},
			{Name: "rounds", Type: chat.Integer, Description: phrase.New("How many rows, one after another (default: 1)"), Min: 1, Max: 10},
			screen.PuzzleOption(phrase.New("One of this server's own puzzles, for the first round")),
		}},
		Run:      quiz,
		Complete: screen.CompletePuzzle(false),
		Buttons: append(seatRoutes("quiz.call.", answerQuiz),
			dispatch.On("quiz.explain", 1, explainer(aQuiz)),
			dispatch.On("quiz.next", 1, nextQuiz),
		),
	}
}

func stageOf(r *dispatch.Request) trainer.Stage {
	return trainer.Stage{Channel: r.Channel, Message: r.Message, Token: r.Token}
}

func quiz(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	const tokenLife = 14 * time.Minute // after that, the message is edited through its channel
	want := trainer.WantedQuiz{
		Level: screen.Level(r), Puzzle: r.Text("puzzle"),
		Seconds: cmp.Or(r.Options["seconds"].Int, defaultQuizSeconds), Rounds: cmp.Or(r.Options["rounds"].Int, 1),
	}
	length := time.Duration(want.Rounds) * (time.Duration(want.Seconds)*time.Second + trainer.RevealPause + 3*time.Second)
	if length > tokenLife && !r.Bot.Allow(chat.Posting) {
		return chat.Reply{}, usecase.Refuse("A quiz that long needs me to have View Channel, Send Messages, Embed Links and Attach Files here. " +
			"Choose fewer rounds or seconds, or ask a moderator.")
	}
	q, err := r.Trainer.StartQuiz(ctx, r.Caller, stageOf(r), want)
	return showQuiz(r, q, err)
}

func nextQuiz(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	q, err := r.Trainer.NextQuiz(ctx, r.Caller, r.Record(), stageOf(r))
	return showQuiz(r, q, err)
}

// showQuiz takes the results of a use case that returns a quiz.
func showQuiz(r *dispatch.Request, q trainer.Quiz, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := QuizMessage(r.Studio, q)
	reply := r.Show(m)
	if q.ID == r.ID { // this request opened it
		reply.Shown = func(ctx context.Context, message store.ID) error {
			return r.Trainer.QuizShown(ctx, r.Caller, q.ID, message, time.Since(r.Received))
		}
		reply.Lost = func(ctx context.Context) error { return r.Trainer.QuizLost(ctx, r.Caller, q.ID) }
	}
	return reply, err
}

func answerQuiz(ctx context.Context, r *dispatch.Request, winner puzzles.Player) (chat.Reply, error) {
	standing, err := r.Trainer.AnswerQuiz(ctx, r.Caller, r.Record(), winner)
	text := "Your answer is in: "
	if standing != winner {
		text = "Your first answer stands: "
	}
	return dispatch.Aside(chat.Message{Content: text + md.Bold(standing.String()) + ". The quiz will show the result when it closes."}), err
}
