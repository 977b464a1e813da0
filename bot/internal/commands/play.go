package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/solver"
	"predictbot/store"
)

var (
	moveRoutes  = newTakeRoutes("take")
	hintRoute   = dispatch.NewRoute("hint", (*turn).fields)
	resignRoute = dispatch.NewRoute("resign", (*turn).fields)
	retryRoute  = dispatch.NewRoute("retry", dispatch.Record)
)

func playCommand() dispatch.Command {
	play := startIn(store.ModePlay)
	numbers := chat.Option{Name: "numbers", Type: chat.Text, Description: phrase.New("Practise on your own row, such as 1 5 233 7 (no points)"), MaxLength: screen.MaxRow}
	return dispatch.Command{
		Command:    chat.Command{Name: "play", Description: phrase.New("Play a game against the bot. You can always win, if you find the right moves"), Options: roundOptions(numbers)},
		Visibility: dispatch.Chosen,
		Run:        play,
		Complete:   screen.CompletePuzzle(false),
		Buttons: append(moveRoutes.handle(take),
			hintRoute.Handle(hint),
			resignRoute.Handle(resign),
			retryRoute.Handle(startFrom(store.SourceRetry)),
			screen.Opener("play").Handle(play),
		),
	}
}

func take(ctx context.Context, r *dispatch.Request, t turn, end solver.End) (chat.Reply, error) {
	round, err := r.Rounds.Move(ctx, r.Caller, t.record, t.movesMade, end)
	if err != nil {
		return chat.Reply{}, err
	}
	return showRound(ctx, r, round)
}

func resign(ctx context.Context, r *dispatch.Request, t turn) (chat.Reply, error) {
	round, err := r.Rounds.Resign(ctx, r.Caller, t.record, t.movesMade)
	if err != nil {
		return chat.Reply{}, err
	}
	return showRound(ctx, r, round)
}

func hint(ctx context.Context, r *dispatch.Request, t turn) (chat.Reply, error) {
	round, given, err := r.Rounds.Hint(ctx, r.Caller, t.record, t.movesMade)
	if err != nil {
		return chat.Reply{}, err
	}
	if given == rounds.NoHint {
		return showRound(ctx, r, round)
	}
	help, more := explain.HintMove(r.Language, round.Game), learn.LessonButton(r.Say("Learn to work it out"), problem.Main(), 0)
	if given == rounds.HintIdea {
		help, more = explain.HintPosition(r.Language, round.Game), hintRoute.Button(r.Say("Show the move"), turnOf(round.ID, round.Game))
	}
	return dispatch.Aside(chat.Message{
		Title: r.Say("Hint"),
		Text:  md.Lines(screen.Row(round.Game.Remaining()), section(help)),
		Rows:  []chat.Row{chat.Buttons(more)},
	}), nil
}
