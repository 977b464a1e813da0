package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
)

func reviewCommand() command {
	return command{
		Command:    chat.Command{Name: "review", Description: "Try again a row that you got wrong"},
		visibility: private,
		run: func(ctx context.Context, r *request) (chat.Reply, error) {
			return r.showRound(r.trainer.Review(ctx, r.caller))
		},
	}
}

func reviewOutcome(round trainer.Round) string {
	switch {
	case round.ReviewAgain.IsZero():
		return "You have learnt this row, and it won't come back."
	case round.ReviewAgain.After(round.FinishedAt):
		return "This row comes back " + relative(round.ReviewAgain) + "."
	default:
		return "This row stays due until you get it right without a hint."
	}
}

func nothingDueView(none trainer.NothingDue) chat.Message {
	text := "Rows that you miss in /predict and /play come back here. A daily's does once that daily has closed."
	if !none.Next.IsZero() {
		text = "Your next review is due " + relative(none.Next) + "."
	}
	return chat.Message{Title: "Nothing to review", Text: text, Colour: good}
}
