package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

const defaultQuizSeconds = 45

func quizCommand() command {
	return command{
		Command: chat.Command{Name: "quiz", Description: "Put one row to the whole channel", Options: []chat.Option{
			levelOption(),
			// An interaction's token, which reveals the answer, lasts 15 minutes.
			{Name: "seconds", Type: chat.Integer, Description: fmt.Sprintf("How long it stays open (default: %d)", defaultQuizSeconds), Min: 5, Max: 600},
		}},
		run:     quiz,
		buttons: append(seatRoutes("quiz.call.", answerQuiz), button{"quiz.explain", 1, explainQuiz}, button{"quiz.next", 1, nextQuiz}),
	}
}

func (r *request) stage() trainer.Stage {
	return trainer.Stage{Channel: r.Channel, Message: r.Message, Token: r.Token}
}

func quiz(ctx context.Context, r *request) (chat.Reply, error) {
	length := time.Duration(cmp.Or(r.Options["seconds"].Int, defaultQuizSeconds)) * time.Second
	q, err := r.trainer.StartQuiz(ctx, r.caller, r.stage(), puzzles.Level(r.text("level")), length)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: QuizView(q), Shown: func(ctx context.Context, message store.ID) error {
		return r.trainer.QuizShown(ctx, r.caller.Scope, q.ID, message)
	}}, nil
}

func nextQuiz(ctx context.Context, r *request) (chat.Reply, error) {
	q, err := r.trainer.NextQuiz(ctx, r.caller, r.record(), r.stage())
	if err != nil {
		return chat.Reply{}, err
	}
	return r.show(QuizView(q)), nil
}

func answerQuiz(ctx context.Context, r *request, winner puzzles.Player) (chat.Reply, error) {
	standing, err := r.trainer.AnswerQuiz(ctx, r.caller, r.record(), winner)
	text := "Your answer is in: " + bold(standing.String()) + "."
	if standing != winner {
		text = "Your first answer stands: " + bold(standing.String()) + "."
	}
	return aside(chat.Message{Content: text + " The quiz will show the result when it closes."}), err
}

func explainQuiz(ctx context.Context, r *request) (chat.Reply, error) {
	q, err := r.trainer.ClosedQuiz(ctx, r.caller, r.record())
	if err != nil {
		return chat.Reply{}, err
	}
	return r.explainRow(ctx, q.Row)
}

// QuizView returns a quiz's message, open or revealed.
func QuizView(q trainer.Quiz) chat.Message {
	footer := dotted(string(q.Level), "for fun, no points")
	if !q.Closed {
		return chat.Message{
			Title:   dotted("Quiz", whoWins),
			Text:    paragraphs(lines(block(q.Row), rules), "Anyone can answer, and a first answer stands. It closes "+relative(q.ClosesAt)+"."),
			Footer:  footer,
			Colour:  neutral,
			Buttons: seatButtons("quiz.call.", q.ID),
		}
	}
	return chat.Message{
		Title:  "Quiz · " + verdict(q.Row.Winner()),
		Text:   paragraphs(lines(block(q.Row), perfectPlay(q.Row)), quizResults(q)),
		Footer: footer,
		Colour: good,
		Buttons: []chat.Button{
			{Label: "Another round", ID: buttonID("quiz.next", int64(q.ID)), Style: chat.Primary},
			{Label: "Explain", ID: buttonID("quiz.explain", int64(q.ID))},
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
		fastest = append(fastest, fmt.Sprintf("%s (%.1f s)", escape(answer.Name), answer.At.Sub(q.OpenedAt).Seconds()))
	}
	return lines(
		bold(fmt.Sprintf("%d of %d got it right.", q.Tally.Right, q.Tally.Played)),
		fmt.Sprintf("Votes: %d for Player 1, %d for Player 2", votes[puzzles.First], votes[puzzles.Second]),
		when(len(fastest) > 0, "Fastest: "+strings.Join(fastest, ", ")),
	)
}
