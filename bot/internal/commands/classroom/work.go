package classroom

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/internal/md"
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

// Menu returns a menu of the homework that is not yet due, if there is any.
func Menu(ctx context.Context, r *dispatch.Request) ([]chat.Row, error) {
	open, err := r.Homework.List(ctx, r.Caller, false)
	if len(open) == 0 {
		return nil, err
	}
	slices.SortStableFunc(open, func(a, b store.Homework) int { return cmp.Compare(a.Due, b.Due) })
	menu := chat.Row{Menu: r.Say("Open homework")}
	for _, h := range open[:min(len(open), chat.MaxChoices)] {
		menu.Buttons = append(menu.Buttons, startRoute.Button(md.Dotted(md.Plain(text.Shorten(h.Title, 30)), h.Due.String()), h.ID))
	}
	return []chat.Row{menu}, err
}

func startHomework(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	reply, err := nextItem(ctx, r, id)
	seen := r.Say("Your teacher sees how you do on these items, and no other progress. Only first tries count.")
	reply.Text = md.Lines(reply.Text, md.Small(seen))
	return dispatch.Aside(reply.Message), err
}

func nextItem(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	w, err := r.Homework.Start(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	index := w.Next()
	switch {
	case index < 0:
		return r.Show(homeworkDoneScreen(r.Language, w)), nil
	case w.Items[index].IsPuzzle():
		return showItem(r, w, index)
	}
	return learn.ShowItem(ctx, r, w.Homework, w.Items[index])
}

func answerItem(ctx context.Context, r *dispatch.Request, b itemButton, winner puzzles.Player) (chat.Reply, error) {
	w, err := r.Homework.Call(ctx, r.Caller, b.homework, b.index, winner)
	if err != nil {
		return chat.Reply{}, err
	}
	return showItem(r, w, b.index)
}

func showItem(r *dispatch.Request, w homework.Work, index int) (chat.Reply, error) {
	row, mark := w.Items[index].Puzzle.Row, w.Results[index].Mark
	m, board := chat.Message{Title: screen.WhoWins(r.Language), Text: md.Lines(screen.SmallRow(row), screen.Rules(r.Language)), Colour: screen.Neutral}, puzzles.Game{Row: row}
	buttons := answerRoutes.Row(r.Language, itemButton{w.ID, index}).Buttons
	if mark.Prediction != 0 {
		m.Title, board = screen.VerdictTitle(r.Language, row, mark.Prediction), puzzles.Perfect(row)
		m.Text, m.Colour = md.Lines(screen.SmallRow(row), screen.Outcome(r.Language, row, false)), screen.Colour(w.Results[index].FirstTries.Right > 0)
		buttons = []chat.Button{learn.NextItemButton(r.Language, w.ID), screen.ExplainButton(r.Language, screen.ExplainRoundRoute, mark.Round)}
	}
	m.Title = md.Dotted(learn.ItemHeading(r.Language, w.Homework, index), m.Title)
	m.Text = md.Lines(m.Text, md.When(mark.LookedUp, md.Italic(r.Say("You have seen this row's answer, so it counts as looked up."))))
	m.Footer = md.Dotted(md.Plain(w.Title), md.Plain(w.Items[index].Puzzle.Title))
	m.Rows = []chat.Row{chat.Buttons(buttons...)}
	m, err := screen.WithBoard(r.Studio, r.Language, m, board, 0)
	return r.Show(m), err
}

func homeworkDoneScreen(l say.Language, w homework.Work) chat.Message {
	var tries store.Tally
	for _, result := range w.Results {
		tries.Played += result.FirstTries.Played
		tries.Right += result.FirstTries.Right
	}
	m := chat.Message{
		Title:  "🎓 " + l.Say("Homework done"),
		Text:   md.Lines(md.Name(w.Title), md.When(tries.Played > 0, l.Say("First try: %d of %d", tries.Right, tries.Played))),
		Colour: screen.Gold,
	}
	reviewable := func(r homework.Result) bool { return r.Solution.Tries == 0 && r.FirstTries.Right < r.FirstTries.Played }
	if slices.ContainsFunc(w.Results, reviewable) {
		m.Rows = []chat.Row{chat.Buttons(screen.Primary(screen.Opener("review").Button(l.In("button", "Review"))))}
	}
	return m
}
