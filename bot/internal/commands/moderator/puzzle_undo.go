package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/internal/md"
)

// undoRoute takes the ID of the import or generation.
const undoRoute = "undo"

func undoButton(r *dispatch.Request) []chat.Row {
	return []chat.Row{chat.Buttons(chat.Button{Label: r.Say("Undo"), ID: dispatch.ButtonID(undoRoute, int64(r.ID))})}
}

func undo(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	undone, err := r.Lists.Undo(ctx, r.Caller, r.Record())
	if err != nil {
		return chat.Reply{}, err
	}
	if undone == (lists.EditCounts{}) {
		why := r.Say("It has been undone already, or its puzzles are gone, or so many have been imported since that I no longer have its record.")
		if r.Caller.At.Sub(chat.TimeOf(r.Record())) >= lists.UndoWindow {
			why = r.Say("Undo lasts 7 days.")
		}
		return r.Show(chat.Message{
			Title:  r.Say("Nothing to undo"),
			Text:   md.Sentences(why, r.Say("See what the server has with %s.", chat.Mention("puzzle list"))),
			Colour: screen.Neutral,
		}), nil
	}
	return r.Show(chat.Message{
		Title: r.Say("Undone"),
		Text: md.Lines(
			md.When(undone.Removed > 0, r.Count(undone.Removed, "Removed %d puzzle.", "Removed %d puzzles.", undone.Removed)),
			md.When(undone.Changed > 0, r.Count(undone.Changed, "Put back the title and date of %d puzzle.", "Put back the title and date of %d puzzles.", undone.Changed)),
		),
		Colour: screen.Good,
	}), nil
}
