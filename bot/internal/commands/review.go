package commands

import (
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/phrase"
	"predictbot/store"
)

func reviewCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "review", Description: phrase.New("Try again a row that you got wrong")},
		Visibility: dispatch.Private,
		Run:        review,
		Buttons:    []dispatch.Button{opens("review", review)},
	}
}

func review(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return startAside(ctx, r, trainer.Wanted{Source: store.SourceReview})
}

func dueCount(due int) string { return strconv.Itoa(due) + md.When(due == trainer.ManyReviews, "+") }

func reviewsLeft(status *trainer.ReviewStatus) string {
	if status == nil {
		return ""
	}
	return dueCount(status.Due) + " due"
}

func reviewOutcome(round trainer.Round) string {
	again := round.Review.Again
	switch {
	case again.IsZero():
		return "You have learnt this row, and it won't come back."
	case again.After(round.FinishedAt):
		return "This row comes back " + md.Relative(again) + "."
	default:
		return "This row stays due until you get it right without a hint."
	}
}

func nothingDueScreen(none trainer.NothingDue) chat.Message {
	text := "Rows that you miss come back here. A daily's does once that daily has closed."
	if !none.Next.IsZero() {
		text = "Your next review is due " + md.Relative(none.Next) + "."
	}
	return chat.Message{
		Title: "Nothing to review", Text: text, Colour: screen.Good,
		Rows: []chat.Row{chat.Buttons(primary(opener("Predict", "predict")), opener("Play", "play"))},
	}
}
