package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/explain"
	"predictbot/internal/teach/problem"
	"predictbot/solver"
	"predictbot/store"
)

func playCommand() dispatch.Command {
	play := startIn(store.ModePlay)
	numbers := chat.Option{Name: "numbers", Type: chat.Text, Description: phrase.New("Your own row, such as 1 5 233 7 (unrated)"), MaxLength: screen.MaxRow}
	return dispatch.Command{
		Command:    chat.Command{Name: "play", Description: phrase.New("Take the winning side against the solver"), Options: roundOptions(numbers)},
		Visibility: dispatch.Chosen,
		Run:        play,
		Complete:   screen.CompletePuzzle(false),
		Buttons: append(takeRoutes("take.", take),
			dispatch.On("hint", 2, hint),
			dispatch.On("resign", 2, resign),
			dispatch.On("retry", 1, startFrom(store.SourceRetry)),
			opens("play", play),
		),
	}
}

func take(ctx context.Context, r *dispatch.Request, end solver.End) (chat.Reply, error) {
	round, err := r.Trainer.Move(ctx, r.Caller, r.Record(), movesMade(r), end)
	return showRound(ctx, r, round, err)
}

func resign(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, err := r.Trainer.Resign(ctx, r.Caller, r.Record(), movesMade(r))
	return showRound(ctx, r, round, err)
}

func hint(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, given, err := r.Trainer.Hint(ctx, r.Caller, r.Record(), movesMade(r))
	if err != nil || given == trainer.NoHint {
		return showRound(ctx, r, round, err)
	}
	help, more := explain.HintMove(r.Language, round.Game), learn.LessonButton(r.Say("Learn to work it out"), problem.Main(), 0)
	if given == trainer.HintIdea {
		help, more = explain.HintPosition(r.Language, round.Game), onTurn(r.Say("Show the move"), "hint", round.ID, round.Game)
	}
	return dispatch.Aside(chat.Message{
		Title:  r.Say("Hint"),
		Text:   md.Lines(screen.Row(round.Game.Rest()), section(help)),
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(more)},
	}), nil
}
