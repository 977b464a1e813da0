package commands

import (
	"cmp"
	"context"
	"errors"
	"time"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/quizzes"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

var (
	quizAnswerRoutes  = screen.NewPlayerRoutes("quiz.call", dispatch.Record)
	explainQuizRoute  = dispatch.NewRoute("quiz.explain", dispatch.Record)
	nextQuizRoute     = dispatch.NewRoute("quiz.next", dispatch.Record)
	revealQuizRoute   = dispatch.NewRoute("quiz.reveal", dispatch.Record)
	continueQuizRoute = dispatch.NewRoute("quiz.continue", dispatch.Record)
	stopQuizRoute     = dispatch.NewRoute("quiz.stop", dispatch.Record)
	myResultRoute     = dispatch.NewRoute("quiz.result", dispatch.Record)
)

const defaultQuizSeconds = 45

func quizCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "quiz", Description: phrase.New("Start a quiz for the whole channel"), Options: []chat.Option{
			screen.LevelOption(phrase.New("How hard the rows are (default: to suit your rating)")),
			{Name: "seconds", Type: chat.Integer, Description: phrase.New("How many seconds everyone has to answer (default: %d)", defaultQuizSeconds), Min: 5, Max: 600},
			{Name: "rounds", Type: chat.Integer, Description: phrase.New("How many questions to ask (default: 1)"), Min: 1, Max: 10},
			screen.PuzzleOption(phrase.New("Start with a puzzle that this server's moderators added")),
			screen.SetOption(),
			{Name: "hosted", Type: chat.Boolean, Description: phrase.New("No timer: you choose when to reveal each answer and when to go on")},
		}},
		Run:      quiz,
		Complete: screen.CompletePuzzle(false),
		Buttons: append(quizAnswerRoutes.Handle(answerQuiz),
			explainQuizRoute.Handle(explainer(aQuiz)),
			nextQuizRoute.Handle(nextQuiz),
			revealQuizRoute.Handle(onHostButton((*quizzes.Service).RevealQuiz)),
			continueQuizRoute.Handle(onHostButton((*quizzes.Service).ContinueQuiz)),
			stopQuizRoute.Handle(onHostButton((*quizzes.Service).StopQuiz)),
			myResultRoute.Handle(myResult),
		),
	}
}

func hostOf(ctx context.Context, r *dispatch.Request) (quizzes.Host, error) {
	moderator, err := r.May(ctx, chat.ModerateMembers)
	if err != nil {
		return quizzes.Host{}, err
	}
	return quizzes.Host{Channel: r.Channel, Message: r.Message, Token: r.Token, Moderator: moderator}, nil
}

func quiz(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	const tokenLife = 14 * time.Minute // after that, the message is edited through its channel
	want := quizzes.WantedQuiz{
		Level: screen.Level(r), Puzzle: r.Text("puzzle"), Set: text.Clean(r.Text("puzzles")), Hosted: r.Options["hosted"].Bool,
		Seconds: cmp.Or(r.Options["seconds"].Int, defaultQuizSeconds), Rounds: cmp.Or(r.Options["rounds"].Int, 1),
	}
	if want.Set != "" && (want.Puzzle != "" || r.Options["rounds"].Int != 0) {
		return chat.Reply{}, usecase.Refuse("With the puzzles option, each of those puzzles is one round. Leave out the puzzle and rounds options.")
	}
	if !want.Hosted && !r.Bot.Allow(chat.Posting) { // each of a host's clicks brings a new token
		want.MostRounds = int(tokenLife / (time.Duration(want.Seconds)*time.Second + quizzes.RevealPause + 3*time.Second))
	}
	return openQuiz(ctx, r, func(host quizzes.Host) (quizzes.Quiz, error) { return r.Quizzes.StartQuiz(ctx, r.Caller, host, want) })
}

func nextQuiz(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	return openQuiz(ctx, r, func(host quizzes.Host) (quizzes.Quiz, error) { return r.Quizzes.NextQuiz(ctx, r.Caller, id, host) })
}

func showQuiz(r *dispatch.Request, q quizzes.Quiz) chat.Reply {
	reply := r.Show(QuizMessage(r.Services, q))
	if q.ID == r.ID { // this request opened it
		reply.Shown = func(ctx context.Context, message store.ID) error {
			return r.Quizzes.QuizShown(ctx, r.Caller, q.ID, message, time.Since(r.Received))
		}
		reply.Lost = func(ctx context.Context) error { return r.Quizzes.QuizLost(ctx, r.Caller, q.ID) }
	}
	return reply
}

func answerQuiz(ctx context.Context, r *dispatch.Request, id store.ID, winner puzzles.Player) (chat.Reply, error) {
	saved, err := r.Quizzes.AnswerQuiz(ctx, r.Caller, id, winner)
	if err != nil {
		return chat.Reply{}, err
	}
	receipt := r.Say("You answered **%v**.", saved.Phrase())
	if saved != winner {
		receipt = r.Say("You already answered **%v**, and you can't change it.", saved.Phrase())
	}
	return dispatch.Aside(chat.Message{Content: md.Sentences(receipt, r.Say("You will see the right answer when the round ends."))}), nil
}

// openQuiz runs a use case that opens a quiz. If the channel's open quiz has lost its message, it ends that quiz first.
func openQuiz(ctx context.Context, r *dispatch.Request, open func(quizzes.Host) (quizzes.Quiz, error)) (chat.Reply, error) {
	host, err := hostOf(ctx, r)
	if err != nil {
		return chat.Reply{}, err
	}
	q, err := open(host)
	if busy, ok := errors.AsType[quizzes.ChannelBusy](err); ok && errors.Is(r.Publisher.Check(ctx, QuizPlace(busy.Quiz)), chat.ErrGone) {
		if err := r.Quizzes.AbandonQuiz(ctx, r.Caller.Scope, busy.ID); err != nil {
			return chat.Reply{}, err
		}
		q, err = open(host)
	}
	if errors.As(err, new(quizzes.ChannelBusy)) {
		return chat.Reply{}, usecase.Refuse("This channel already has a quiz open. You can start another when that one ends.")
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return showQuiz(r, q), nil
}

// QuizPlace returns where a quiz's message is.
func QuizPlace(q store.Quiz) chat.Place {
	return chat.Place{Token: q.Token, Channel: q.Channel, Message: q.Message}
}

func onHostButton(useCase func(*quizzes.Service, context.Context, usecase.Caller, store.ID, quizzes.Host) (quizzes.Quiz, error)) dispatch.RecordHandler {
	return func(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
		host, err := hostOf(ctx, r)
		if err != nil {
			return chat.Reply{}, err
		}
		q, err := useCase(r.Quizzes, ctx, r.Caller, id, host)
		if err != nil {
			return chat.Reply{}, err
		}
		return showQuiz(r, q), nil
	}
}

func myResult(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	result, err := r.Quizzes.QuizResult(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	unanswered := result.Rounds - result.Right - len(result.Missed)
	m := chat.Message{
		Title: r.Say("My result"),
		Text: md.Paragraphs(
			md.Lines(md.Bold(r.Say("%d of %d right", result.Right, result.Rounds)), md.When(unanswered > 0, r.Say("Not answered: %d", unanswered))),
			missedRows(r.Language, result.Missed),
		),
	}
	if len(result.Missed) > 0 {
		m.Rows = []chat.Row{chat.Buttons(screen.Primary(screen.Opener("review").Button(r.In("button", "Review"))))}
	}
	return dispatch.Aside(m), nil
}
