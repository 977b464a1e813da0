package commands

import (
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

func predictCommand() command {
	return command{
		Command:    chat.Command{Name: "predict", Description: "Call the winner of a row", Options: roundOptions()},
		visibility: chosen,
		run: func(ctx context.Context, r *request) (chat.Reply, error) {
			return startRound(ctx, r, store.ModePredict, nil)
		},
		complete: completePuzzle(false),
		buttons: append(seatRoutes("call.", call),
			button{"next", 1, nextRound}, button{"explain", 1, explainRound}, button{"prove", 1, prove}),
	}
}

func call(ctx context.Context, r *request, winner puzzles.Player) (chat.Reply, error) {
	return r.showRound(r.trainer.Call(ctx, r.caller, r.record(), winner))
}

func prove(ctx context.Context, r *request) (chat.Reply, error) {
	reply, err := r.showRound(r.trainer.Prove(ctx, r.caller, r.record()))
	reply.Edit, reply.Private = false, r.MessagePrivate
	return reply, err
}

func questionView(round trainer.Round) chat.Message {
	return chat.Message{
		Title:   whoWins,
		Text:    lines(block(round.Game.Row), rules),
		Colour:  neutral,
		Buttons: seatButtons("call.", round.ID),
	}
}

// grade gives a call's mark and the true verdict.
func grade(round trainer.Round) string {
	if round.Solved {
		return "✅ Right! " + verdict(round.Call)
	}
	return "❌ Not this time. " + verdict(round.Call.Other())
}

func verdictView(round trainer.Round) chat.Message {
	return chat.Message{
		Title: grade(round),
		Text: paragraphs(
			lines(block(round.Game.Row), perfectPlay(round.Game.Row)),
			lines("Answer streak: "+strconv.Itoa(round.Streak), reward(round)),
		),
		Colour:  colourOf(round.Solved),
		Buttons: append(afterButtons(round), chat.Button{Label: "Prove it", ID: buttonID("prove", int64(round.ID))}),
	}
}

func colourOf(success bool) int {
	if success {
		return good
	}
	return bad
}
