package classroom

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

// A student's side of homework. Its lessons and code are package learn's, and lead back here by homework.next.

var (
	startRoute   = dispatch.NewRoute("homework.start", dispatch.Record)
	answerRoutes = screen.NewPlayerRoutes("homework.call", func(b *itemButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.homework), dispatch.Number(&b.index)}
	})
)

type itemButton struct {
	homework store.ID
	index    int // among the homework's items
}

// studentButtons need none of the permissions of /homework.
func studentButtons() []dispatch.Button {
	buttons := append(answerRoutes.Handle(answerItem), startRoute.Handle(startHomework), learn.NextItemRoute.Handle(nextItem))
	for i, b := range buttons {
		buttons[i] = b.ForEveryone()
	}
	return buttons
}

// Menu returns a menu of the member's homework, if they have any to do.
func Menu(ctx context.Context, r *dispatch.Request) ([]chat.Row, error) {
	moderator, err := r.May(ctx, chat.ModerateMembers)
	if err != nil {
		return nil, err
	}
	toDo, err := r.Homework.ToDo(ctx, r.Caller, moderator)
	if err != nil || len(toDo) == 0 {
		return nil, err
	}
	menu := chat.Row{Menu: r.Say("Open homework")}
	for _, h := range toDo[:min(len(toDo), chat.MaxChoices)] {
		due := r.Say("due %v", phrase.Date(h.DueAt))
		if r.Caller.At.After(h.DueAt) {
			due = r.Say("overdue")
		}
		menu.Buttons = append(menu.Buttons, startRoute.Button(md.Dotted(md.Plain(text.Shorten(h.Title, 30)), due), h.ID))
	}
	return []chat.Row{menu}, nil
}

func startHomework(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	w, err := openNext(ctx, r, id)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := showWork(ctx, r, w)
	if err != nil {
		return chat.Reply{}, err
	}
	notice := r.Say("Only first answers count. Moderators see this work, and every round that you play in this server.")
	if w.Grade.Preview {
		notice = r.Say("You are a moderator, so this is a preview. It is in no report.")
	}
	reply.Text = md.Lines(reply.Text, md.Small(notice))
	return dispatch.Aside(reply.Message), nil
}

func nextItem(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	w, err := openNext(ctx, r, id)
	if err != nil {
		return chat.Reply{}, err
	}
	return showWork(ctx, r, w)
}

func openNext(ctx context.Context, r *dispatch.Request, id store.ID) (homework.Work, error) {
	moderator, err := r.May(ctx, chat.ModerateMembers)
	if err != nil {
		return homework.Work{}, err
	}
	return r.Homework.Start(ctx, r.Caller, id, moderator)
}

func answerItem(ctx context.Context, r *dispatch.Request, b itemButton, winner puzzles.Player) (chat.Reply, error) {
	w, err := r.Homework.Answer(ctx, r.Caller, b.homework, b.index, winner)
	if err != nil {
		return chat.Reply{}, err
	}
	return showPuzzle(r, w), nil
}

func showWork(ctx context.Context, r *dispatch.Request, w homework.Work) (chat.Reply, error) {
	switch {
	case w.Index < 0:
		return r.Show(doneScreen(r.Language, w)), nil
	case w.Items[w.Index].IsPuzzle():
		return showPuzzle(r, w), nil
	default:
		return learn.ShowItem(ctx, r, w)
	}
}

func showPuzzle(r *dispatch.Request, w homework.Work) chat.Reply {
	row := w.Row()
	board := puzzles.Game{Row: row}
	m := chat.Message{
		Title: screen.WhoWins(r.Language),
		Text:  md.Lines(screen.SmallRow(row), screen.Rules(r.Language)),
		Rows:  []chat.Row{answerRoutes.Row(r.Language, itemButton{w.ID, w.Index})},
	}
	if w.Mark.Prediction != 0 {
		board = puzzles.Perfect(row)
		m = chat.Message{
			Title:  screen.VerdictTitle(r.Language, row, w.Mark.Prediction),
			Text:   md.Lines(screen.SmallRow(row), screen.Outcome(r.Language, row, false)),
			Colour: screen.Colour(w.Mark.Solved),
			Rows:   []chat.Row{chat.Buttons(learn.NextItemButton(r.Language, w.ID), screen.ExplainButton(r.Language, screen.ExplainRoundRoute, w.Mark.Round))},
		}
	}
	lookedUp := md.When(w.Mark.LookedUp, md.Italic(r.Say("You looked this row up earlier, so it scores nothing.")))
	m.Title = md.Dotted(learn.ItemHeading(r.Language, w.Homework, w.Index), m.Title)
	m.Text = md.Lines(m.Text, lookedUp, learn.DeadlineNote(r, w.Homework))
	m.Footer = md.Dotted(md.Plain(w.Title), md.Plain(w.Items[w.Index].Puzzle.Title))
	m.Picture = screen.Board(r.Studio, r.Language, board, 0)
	return r.Show(m)
}

func doneScreen(l say.Language, w homework.Work) chat.Message {
	m := chat.Message{
		Title: "🎓 " + l.Say("Homework done"),
		Text: md.Lines(
			md.Name(w.Title),
			l.Say("Your score: %v out of %d", w.Grade.Score(), len(w.Items)),
			md.When(w.Grade.Status() == homework.Late, l.Say("It was due %s, so it is marked late.", md.Absolute(w.DueAt))),
			md.When(w.Grade.Restarted, l.Say("You deleted your data after starting, so it is marked as restarted.")),
		),
		Colour: chat.Gold,
	}
	if w.Grade.Score() < float64(len(w.Items)) {
		m.Rows = []chat.Row{chat.Buttons(screen.Primary(screen.Opener("review").Button(l.In("button", "Review"))))}
	}
	return m
}
