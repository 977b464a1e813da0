package moderator

import (
	"bytes"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/puzzles/list"
)

func puzzleExportCommand() dispatch.Command {
	c := puzzleCommand("export", phrase.New("Download this server's puzzles as a spreadsheet (CSV)"), exportPuzzles)
	c.Weight = dispatch.Heavy
	return c
}

func exportPuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	saved, err := r.Lists.Puzzles(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	listed := make([]puzzles.Puzzle, len(saved))
	for i, p := range saved {
		listed[i] = puzzles.Puzzle{Row: p.Row, Title: p.Title, Date: p.Day}
	}
	csv := bytes.NewBufferString(screen.ByteOrderMark)
	if err := list.Write(csv, listed); err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{
		Content: md.Sentences(
			r.Count(len(listed), "This server has %d puzzle.", "This server has %d puzzles.", len(listed)),
			r.Say("You can open the file as a spreadsheet. To change titles or dates, edit it and send it to %s with `update:True`.", chat.Mention("puzzle import")),
		),
		File: &chat.File{Name: "puzzles.csv", Data: csv.Bytes()},
	}), nil
}
