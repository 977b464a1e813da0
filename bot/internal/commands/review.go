package commands

import (
	"context"
	"errors"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/store"
)

func reviewCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "review", Description: phrase.New("Have another try at rows and questions that you got wrong")},
		Visibility: dispatch.Private,
		Run:        review,
		Buttons:    []dispatch.Button{screen.Opener("review").Handle(review).Aside(), learn.NextReviewRoute.Handle(review), learn.RetakeButton()},
	}
}

func dueCount(due int) string { return strconv.Itoa(due) + md.When(due == rounds.ManyReviews, "+") }

func review(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, err := r.Rounds.Start(ctx, r.Caller, rounds.Wanted{Source: store.SourceReview})
	if none, nothingDue := errors.AsType[rounds.NothingDue](err); nothingDue {
		return reviewQuestion(ctx, r, none)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	return showRound(ctx, r, round)
}

func (v *roundView) addReview(status rounds.ReviewStatus) {
	v.footer = v.Say("left to review: %s", dueCount(status.Due))
	switch {
	case status.Again.IsZero():
		v.effects = v.Say("You have learnt this row, and it won't come back.")
	case status.Again.After(v.FinishedAt):
		v.effects = v.Say("You can review this row again %s.", md.Relative(status.Again))
	default:
		v.effects = v.Say("This row will come back until you get it right without a hint.")
	}
}

// reviewQuestion asks a missed question, once no row is due.
func reviewQuestion(ctx context.Context, r *dispatch.Request, none rounds.NothingDue) (chat.Reply, error) {
	misses, err := r.Progress.Misses(ctx, r.Caller)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case len(misses) > 0 && !misses[0].DueAt.After(r.Caller.At):
		return learn.ShowMiss(ctx, r, misses[0])
	case len(misses) > 0 && (none.Next.IsZero() || misses[0].DueAt.Before(none.Next)):
		none.Next = misses[0].DueAt
	}
	text := r.Say("When you get a row or a question wrong, you can try it again here. A row waits while it is in a daily, a quiz or homework that you have not finished.")
	if !none.Next.IsZero() {
		text = r.Say("Your next review will be ready %s.", md.Relative(none.Next))
	}
	return r.Show(chat.Message{
		Title: r.Say("Nothing to review"), Text: text, Colour: chat.Good,
		Rows: []chat.Row{chat.Buttons(screen.Primary(predictButton(r.Language)), screen.Opener("play").Button(r.In("button", "Play")))},
	}), nil
}
