package commands

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/class"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

// A student's side of homework. Its lessons and code are package learn's, and lead back here by homework.next.

func homeworkButtons() []dispatch.Button {
	return []dispatch.Button{
		dispatch.On("homework.start", 1, startHomework),
		dispatch.On("homework.next", 1, nextItem),
		dispatch.On("homework.call.1", 2, callItem(puzzles.First)), // the homework, and the item's index
		dispatch.On("homework.call.2", 2, callItem(puzzles.Second)),
	}
}

// openHomework returns a menu of the homework that is not yet due, if there is any.
func openHomework(ctx context.Context, r *dispatch.Request) ([]chat.Row, error) {
	open, err := r.Class.List(ctx, r.Caller, false)
	if len(open) == 0 {
		return nil, err
	}
	slices.SortStableFunc(open, func(a, b store.Homework) int { return cmp.Compare(a.Due, b.Due) })
	menu := chat.Row{Menu: r.Say("Open homework")}
	for _, h := range open[:min(len(open), chat.MaxChoices)] {
		menu.Buttons = append(menu.Buttons, about(md.Dotted(md.Plain(text.Shorten(h.Title, 30)), h.Due.String()), "homework.start", h.ID))
	}
	return []chat.Row{menu}, err
}

func startHomework(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	reply, err := nextItem(ctx, r)
	seen := r.Say("Your teacher sees how you do on these items, and no other progress. Only first tries count.")
	reply.Text = md.Lines(reply.Text, md.Small(seen))
	return dispatch.Aside(reply.Message), err
}

func nextItem(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	w, err := r.Class.Start(ctx, r.Caller, r.Record())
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

func callItem(winner puzzles.Player) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		index := int(r.Numbers[1])
		w, err := r.Class.Call(ctx, r.Caller, r.Record(), index, winner)
		if err != nil {
			return chat.Reply{}, err
		}
		return showItem(r, w, index)
	}
}

func showItem(r *dispatch.Request, w class.Work, index int) (chat.Reply, error) {
	row, mark := w.Items[index].Puzzle.Row, w.Results[index].Mark
	m, board := chat.Message{Title: whoWins(r.Language), Text: md.Lines(quietRow(row), rules(r.Language)), Colour: screen.Neutral}, puzzles.Game{Row: row}
	var buttons []chat.Button
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		id := dispatch.ButtonID("homework.call."+strconv.Itoa(int(seat)), int64(w.ID), int64(index))
		buttons = append(buttons, chat.Button{Label: r.Word(seat.Phrase()), ID: id, Style: chat.Primary})
	}
	if mark.Call != 0 {
		m.Title, board = verdictTitle(r.Language, row, mark.Call), puzzles.Perfect(row)
		m.Text, m.Colour = md.Lines(quietRow(row), outcome(r.Language, row, false)), screen.Colour(w.Results[index].FirstTries.Right > 0)
		buttons = []chat.Button{learn.NextItemButton(r.Language, w.ID), explainButton(r.Language, "explain", mark.Round)}
	}
	m.Title = md.Dotted(learn.ItemHeading(r.Language, w.Homework, index), m.Title)
	m.Text = md.Lines(m.Text, md.When(mark.LookedUp, md.Italic(r.Say("You have seen this row's answer, so it counts as looked up."))))
	m.Footer = md.Dotted(md.Plain(w.Title), md.Plain(w.Items[index].Puzzle.Title))
	m.Rows = []chat.Row{chat.Buttons(buttons...)}
	m, err := screen.WithBoard(r.Studio, r.Language, m, board, 0)
	return r.Show(m), err
}

func homeworkDoneScreen(l say.Language, w class.Work) chat.Message {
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
	reviewable := func(r class.Result) bool { return r.Solution.Tries == 0 && r.FirstTries.Right < r.FirstTries.Played }
	if slices.ContainsFunc(w.Results, reviewable) {
		m.Rows = []chat.Row{chat.Buttons(primary(opener(l.In("button", "Review"), "review")))}
	}
	return m
}
