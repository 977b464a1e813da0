package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

const defaultQuizSeconds = 45

func quizCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "quiz", Description: "Put one row to the whole channel", Options: []chat.Option{
			levelOption(),
			// An interaction's token, which reveals the answer, lasts 15 minutes.
			{Name: "seconds", Type: chat.Integer, Description: fmt.Sprintf("How long it stays open (default: %d)", defaultQuizSeconds), Min: 5, Max: 600},
		}},
		Run:     quiz,
		Buttons: append(seatRoutes("quiz.call.", answerQuiz), dispatch.On("quiz.explain", 1, explainQuiz), dispatch.On("quiz.next", 1, nextQuiz)),
	}
}

func (r request) stage() trainer.Stage {
	return trainer.Stage{Channel: r.Channel, Message: r.Message, Token: r.Token}
}

func quiz(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	length := time.Duration(cmp.Or(r.Options["seconds"].Int, defaultQuizSeconds)) * time.Second
	q, err := r.Trainer.StartQuiz(ctx, r.Caller, (request{r}).stage(), puzzles.Level(r.Text("level")), length)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: QuizView(q), Shown: func(ctx context.Context, message store.ID) error {
		return r.Trainer.QuizShown(ctx, r.Caller.Scope, q.ID, message)
	}}, nil
}

func nextQuiz(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	q, err := r.Trainer.NextQuiz(ctx, r.Caller, r.Record(), (request{r}).stage())
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(QuizView(q)), nil
}

func answerQuiz(ctx context.Context, r *dispatch.Request, winner puzzles.Player) (chat.Reply, error) {
	standing, err := r.Trainer.AnswerQuiz(ctx, r.Caller, r.Record(), winner)
	text := "Your answer is in: " + md.Bold(standing.String()) + "."
	if standing != winner {
		text = "Your first answer stands: " + md.Bold(standing.String()) + "."
	}
	return dispatch.Aside(chat.Message{Content: text + " The quiz will show the result when it closes."}), err
}

func explainQuiz(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	q, err := r.Trainer.ClosedQuiz(ctx, r.Caller, r.Record())
	if err != nil {
		return chat.Reply{}, err
	}
	return (request{r}).explainRow(ctx, q.Row)
}

// QuizView returns a quiz's message, open or revealed.
func QuizView(q trainer.Quiz) chat.Message {
	footer := md.Dotted(string(q.Level), "for fun, no points")
	if !q.Closed {
		return chat.Message{
			Title:   md.Dotted("Quiz", whoWins),
			Text:    md.Paragraphs(md.Lines(screen.Row(q.Row), rules), "Anyone can answer, and a first answer stands. It closes "+md.Relative(q.ClosesAt)+"."),
			Footer:  footer,
			Colour:  screen.Neutral,
			Buttons: seatButtons("quiz.call.", q.ID),
		}
	}
	return chat.Message{
		Title:  "Quiz · " + screen.Verdict(q.Row.Winner()),
		Text:   md.Paragraphs(md.Lines(screen.Row(q.Row), perfectPlay(q.Row)), quizResults(q)),
		Footer: footer,
		Colour: screen.Good,
		Buttons: []chat.Button{
			{Label: "Another round", ID: dispatch.ButtonID("quiz.next", int64(q.ID)), Style: chat.Primary},
			{Label: "Explain", ID: dispatch.ButtonID("quiz.explain", int64(q.ID))},
		},
	}
}

func quizResults(q trainer.Quiz) string {
	if q.Tally.Played == 0 {
		return "Nobody answered."
	}
	winner := q.Row.Winner()
	votes := map[puzzles.Player]int{winner: q.Tally.Right, winner.Other(): q.Tally.Played - q.Tally.Right}
	var fastest []string
	for _, answer := range q.Fastest {
		fastest = append(fastest, fmt.Sprintf("%s (%.1f s)", md.Escape(answer.Name), answer.At.Sub(q.OpenedAt).Seconds()))
	}
	return md.Lines(
		md.Bold(fmt.Sprintf("%d of %d got it right.", q.Tally.Right, q.Tally.Played)),
		fmt.Sprintf("Votes: %d for Player 1, %d for Player 2", votes[puzzles.First], votes[puzzles.Second]),
		md.When(len(fastest) > 0, "Fastest: "+strings.Join(fastest, ", ")),
	)
}
