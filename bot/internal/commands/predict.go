package commands

import (
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

func predictCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "predict", Description: "Call the winner of a row", Options: roundOptions()},
		Visibility: dispatch.Chosen,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return startRound(ctx, r, store.ModePredict, nil)
		},
		Complete: screen.CompletePuzzle(false),
		Buttons: append(seatRoutes("call.", call),
			dispatch.On("next", 1, nextRound), dispatch.On("explain", 1, explainRound), dispatch.On("prove", 1, prove)),
	}
}

func call(ctx context.Context, r *dispatch.Request, winner puzzles.Player) (chat.Reply, error) {
	return (request{r}).showRound(r.Trainer.Call(ctx, r.Caller, r.Record(), winner))
}

func prove(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	reply, err := (request{r}).showRound(r.Trainer.Prove(ctx, r.Caller, r.Record()))
	reply.Edit, reply.Private = false, r.MessagePrivate
	return reply, err
}

func questionView(round trainer.Round) chat.Message {
	return chat.Message{
		Title:   whoWins,
		Text:    md.Lines(screen.Row(round.Game.Row), rules),
		Colour:  screen.Neutral,
		Buttons: seatButtons("call.", round.ID),
	}
}

// grade gives a call's mark and the true verdict.
func grade(round trainer.Round) string {
	if round.Solved {
		return "✅ Right! " + screen.Verdict(round.Call)
	}
	return "❌ Not this time. " + screen.Verdict(round.Call.Other())
}

func verdictView(round trainer.Round) chat.Message {
	return chat.Message{
		Title: grade(round),
		Text: md.Paragraphs(
			md.Lines(screen.Row(round.Game.Row), perfectPlay(round.Game.Row)),
			md.Lines("Answer streak: "+strconv.Itoa(round.Streak), reward(round)),
		),
		Colour:  colourOf(round.Solved),
		Buttons: append(afterButtons(round), chat.Button{Label: "Prove it", ID: dispatch.ButtonID("prove", int64(round.ID))}),
	}
}

func colourOf(success bool) int {
	if success {
		return screen.Good
	}
	return screen.Bad
}
