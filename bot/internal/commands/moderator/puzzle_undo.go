package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/internal/md"
	"predictbot/store"
)

// undoRoute takes the ID of the import or generation.
var undoRoute = dispatch.NewRoute("undo", dispatch.Record)

func undoButton(r *dispatch.Request) []chat.Row {
	return []chat.Row{chat.Buttons(undoRoute.Button(r.Say("Undo"), r.ID))}
}

func undo(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	undone, err := r.Lists.Undo(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if undone == (lists.EditCounts{}) {
		why := r.Say("This was already undone, or its puzzles have been removed. I also forget an import once many more puzzles have been added.")
		if r.Caller.At.Sub(chat.TimeOf(id)) >= lists.UndoWindow {
			why = r.Say("Undo only works for 7 days.")
		}
		return r.Show(chat.Message{
			Title:  r.Say("Nothing to undo"),
			Text:   md.Sentences(why, r.Say("See this server's puzzles with %s.", chat.Mention("puzzle list"))),
			Colour: screen.Neutral,
		}), nil
	}
	return r.Show(chat.Message{
		Title: r.Say("Undone"),
		Text: md.Lines(
			md.When(undone.Removed > 0, r.Count(undone.Removed, "Removed %d puzzle.", "Removed %d puzzles.", undone.Removed)),
			md.When(undone.Changed > 0, r.Count(undone.Changed, "Restored the title and date of %d puzzle.", "Restored the title and date of %d puzzles.", undone.Changed)),
		),
		Colour: screen.Good,
	}), nil
}
