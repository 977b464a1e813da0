package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
)

func reviewCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "review", Description: "Try again a row that you got wrong"},
		Visibility: dispatch.Private,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return (request{r}).showRound(r.Trainer.Review(ctx, r.Caller))
		},
	}
}

func reviewOutcome(round trainer.Round) string {
	switch {
	case round.ReviewAgain.IsZero():
		return "You have learnt this row, and it won't come back."
	case round.ReviewAgain.After(round.FinishedAt):
		return "This row comes back " + md.Relative(round.ReviewAgain) + "."
	default:
		return "This row stays due until you get it right without a hint."
	}
}

func nothingDueView(none trainer.NothingDue) chat.Message {
	text := "Rows that you miss in /predict and /play come back here. A daily's does once that daily has closed."
	if !none.Next.IsZero() {
		text = "Your next review is due " + md.Relative(none.Next) + "."
	}
	return chat.Message{Title: "Nothing to review", Text: text, Colour: screen.Good}
}
