package moderator

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

func puzzleImportCommand() dispatch.Command {
	return puzzleCommand("import", "Add a whole list of puzzles from a file", importPuzzles,
		chat.Option{Name: "file", Type: chat.Attachment, Description: "A CSV with the columns numbers, title and date; up to 1 MiB", Required: true})
}

func puzzleExportCommand() dispatch.Command {
	return puzzleCommand("export", "Download the puzzles as CSV", exportPuzzles)
}

func importPuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	list, err := readList(ctx, r.Options["file"])
	if err != nil {
		return chat.Reply{}, notImported(err)
	}
	result, err := r.Trainer.ImportPuzzles(ctx, r.Caller, list.Puzzles)
	if problems, ok := errors.AsType[puzzles.ListError](err); ok {
		err = notImported(problems)
	}
	return r.Show(chat.Message{
		Title: "Imported " + md.Count(result.Added, "puzzle"),
		Text: md.Lines(
			fmt.Sprintf("Scheduled as dailies: %d", result.Scheduled),
			md.When(result.Known > 0, fmt.Sprintf("Skipped, as this server already has the row: %d", result.Known)),
			md.When(list.Repeats > 0, fmt.Sprintf("Skipped, as the file repeats the row: %d", list.Repeats)),
			md.When(result.PastDates > 0, fmt.Sprintf("Added with the date dropped, as it has passed: %d", result.PastDates)),
			md.When(len(list.Ignored) > 0, "Columns not read: "+md.Escape(text.Shorten(strings.Join(list.Ignored, ", "), 300))),
		),
		Colour: screen.Good,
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
	report := []string{"Nothing was imported. Mend this and send the file again:"}
	for line := range strings.SplitSeq(cause.Error(), "\n") {
		for limit := longest; len(md.Escape(line)) > longest; limit -= 5 {
			line = text.Shorten(line, limit)
		}
		report = append(report, line)
	}
	return trainer.Refusal(md.Lines(report...))
}

func exportPuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	saved, err := r.Trainer.Puzzles(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	list := make([]puzzles.Puzzle, len(saved))
	for i, p := range saved {
		list[i] = puzzles.Puzzle{Row: p.Row, Title: p.Title, Date: p.Day}
	}
	csv := bytes.NewBufferString("\ufeff") // tells Excel that this is UTF-8
	err = puzzles.WriteList(csv, list)
	return r.Show(chat.Message{
		Content: "This server has " + md.Count(len(list), "puzzle") + ". The file opens in a spreadsheet, and /puzzle import reads it back.",
		File:    &chat.File{Name: "puzzles.csv", Data: csv.Bytes()},
	}), err
}
