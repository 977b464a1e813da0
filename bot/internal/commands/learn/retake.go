package learn

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// NextReviewRoute leads on to the next thing that is due in /review.
const NextReviewRoute dispatch.PlainRoute = "review.next"

var answerMissRoute = dispatch.NewRoute("review.answer", func(b *missButton) []dispatch.Field {
	return []dispatch.Field{dispatch.Number(&b.owner), dispatch.Number(&b.miss), dispatch.Number(&b.seed), dispatch.Number(&b.choice)}
})

type missButton struct {
	owner, miss store.ID
	seed        int64 // from which the question was made
	choice      int
}

// RetakeButton handles the answers to a question in /review.
func RetakeButton() dispatch.Button { return answerMissRoute.Handle(answerMiss) }

// ShowMiss asks a fresh question on what the member missed.
func ShowMiss(ctx context.Context, r *dispatch.Request, miss progress.Miss) (chat.Reply, error) {
	page := miss.Page(r.Language)
	id := func(place int) string {
		return answerMissRoute.ID(missButton{r.User.ID, miss.ID, miss.Seed, place})
	}
	return illustrated(ctx, r, chat.Message{
		Title:  md.Dotted(r.In("heading", "Review"), page.Heading),
		Text:   md.Paragraphs(prose(page.Teach), asked(page)),
		Footer: md.Dotted(origin(r.Language, miss), r.Say("unrated")),
		Rows:   []chat.Row{answerButtons(page, id)},
	}, page.Figure)
}

func origin(l say.Language, miss progress.Miss) string {
	if miss.Drill != "" {
		return l.Word(drill.Kind(miss.Drill).Phrase())
	}
	p := problem.Numbered(miss.Problem)
	return md.Dotted(md.When(p != problem.Main(), p.Name), l.Word(course.Name(p, miss.Lesson)))
}

func answerMiss(ctx context.Context, r *dispatch.Request, b missButton) (chat.Reply, error) {
	if err := requireOwner(r, b.owner, "review"); err != nil {
		return chat.Reply{}, err
	}
	retake, err := r.Progress.AnswerMiss(ctx, r.Caller, b.miss, b.seed, b.choice)
	if err != nil {
		return chat.Reply{}, err
	}
	next := []chat.Row{chat.Buttons(screen.Primary(NextReviewRoute.Button(r.Say("Next"))))}
	if retake.ID == 0 {
		return r.Show(chat.Message{Title: r.In("heading", "Review"), Text: r.Say("You have answered that one."), Rows: next}), nil
	}
	q := retake.Page(r.Language)
	m := graded(r.Language, q, q.Choices[b.choice])
	nextTime := r.Say("I'll ask a similar question until you get it right.")
	switch {
	case retake.Again.IsZero():
		nextTime = r.Say("You have learnt this, and it won't come back.")
	case q.Choices[b.choice].Right:
		nextTime = r.Say("I'll ask a similar question %s.", md.Relative(retake.Again))
	}
	m.Text, m.Footer, m.Rows = md.Paragraphs(m.Text, nextTime), origin(r.Language, retake.Miss), next
	return illustrated(ctx, r, m, q.SolvedFigure())
}
