package commands

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

func puzzleImportCommand() command {
	return puzzleCommand("import", "Add a whole list of puzzles from a file", importPuzzles,
		chat.Option{Name: "file", Type: chat.Attachment, Description: "A CSV with the columns numbers, title and date; up to 1 MiB", Required: true})
}

func puzzleExportCommand() command {
	return puzzleCommand("export", "Download the puzzles as CSV", exportPuzzles)
}

func importPuzzles(ctx context.Context, r *request) (chat.Reply, error) {
	list, err := readList(ctx, r.Options["file"])
	if err != nil {
		return chat.Reply{}, notImported(err)
	}
	result, err := r.trainer.ImportPuzzles(ctx, r.caller, list.Puzzles)
	if problems, ok := errors.AsType[puzzles.ListError](err); ok {
		err = notImported(problems)
	}
	return r.show(chat.Message{
		Title: "Imported " + count(result.Added, "puzzle"),
		Text: lines(
			fmt.Sprintf("Scheduled as dailies: %d", result.Scheduled),
			when(result.Known > 0, fmt.Sprintf("Skipped, as this server already has the row: %d", result.Known)),
			when(list.Repeats > 0, fmt.Sprintf("Skipped, as the file repeats the row: %d", list.Repeats)),
			when(result.PastDates > 0, fmt.Sprintf("Added with the date dropped, as it has passed: %d", result.PastDates)),
			when(len(list.Ignored) > 0, "Columns not read: "+escape(shorten(strings.Join(list.Ignored, ", "), 300))),
		),
		Colour: good,
	}), err
}

func readList(ctx context.Context, attachment chat.Value) (puzzles.List, error) {
	if attachment.Open == nil {
		return puzzles.List{}, errors.New("no file came with the command")
	}
	file, err := attachment.Open(ctx)
	if err != nil {
		return puzzles.List{}, err
	}
	defer file.Close()
	return puzzles.ReadList(file)
}

// notImported shortens each line, so that ten bad lines and the count of the rest fit in a message.
func notImported(cause error) error {
	const longest = 185
	text := []string{"Nothing was imported. Mend this and send the file again:"}
	for line := range strings.SplitSeq(cause.Error(), "\n") {
		for limit := longest; len(escape(line)) > longest; limit -= 5 {
			line = shorten(line, limit)
		}
		text = append(text, line)
	}
	return trainer.Refusal(lines(text...))
}

func exportPuzzles(ctx context.Context, r *request) (chat.Reply, error) {
	saved, err := r.trainer.Puzzles(ctx, r.caller)
	if err != nil {
		return chat.Reply{}, err
	}
	list := make([]puzzles.Puzzle, len(saved))
	for i, p := range saved {
		list[i] = puzzles.Puzzle{Row: p.Row, Title: p.Title, Date: p.Day}
	}
	csv := bytes.NewBufferString("\ufeff") // tells Excel that this is UTF-8
	err = puzzles.WriteList(csv, list)
	return r.show(chat.Message{
		Content: "This server has " + count(len(list), "puzzle") + ". The file opens in a spreadsheet, and /puzzle import reads it back.",
		File:    &chat.File{Name: "puzzles.csv", Data: csv.Bytes()},
	}), err
}
