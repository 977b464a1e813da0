package moderator

import (
	"bytes"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

// byteOrderMark tells Excel that a file is UTF-8.
const byteOrderMark = "\ufeff"

func puzzleExportCommand() dispatch.Command {
	c := puzzleCommand("export", phrase.New("Download the puzzles as CSV"), exportPuzzles)
	c.Weight = dispatch.Heavy
	return c
}

func exportPuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	saved, err := r.Lists.Puzzles(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	list := make([]puzzles.Puzzle, len(saved))
	for i, p := range saved {
		list[i] = puzzles.Puzzle{Row: p.Row, Title: p.Title, Date: p.Day}
	}
	csv := bytes.NewBufferString(byteOrderMark)
	err = puzzles.WriteList(csv, list)
	return r.Show(chat.Message{
		Content: "This server has " + md.Count(len(list), "puzzle") + ". The file opens in a spreadsheet, and " +
			chat.Mention("puzzle import") + " reads it back: with `update:True`, your changes to titles and dates too.",
		File: &chat.File{Name: "puzzles.csv", Data: csv.Bytes()},
	}), err
}
