package moderator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

// previewed is how many puzzles an import or a generation shows.
const previewed = 3

func puzzleImportCommand() dispatch.Command {
	c := puzzleCommand("import", phrase.New("Add a whole list of puzzles from a file"), importPuzzles,
		chat.Option{Name: "file", Type: chat.Attachment, Description: phrase.New("A CSV or .xlsx with the columns numbers, title and date; up to 1 MiB"), Required: true},
		chat.Option{Name: "update", Type: chat.Boolean, Description: phrase.New("Whether its titles and dates replace those of rows that the server has")},
	)
	c.Weight = dispatch.Heavy
	c.Buttons = []dispatch.Button{heavyButton(undoRoute, 1, undo)}
	return c
}

func importPuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	list, err := readList(ctx, r.Options["file"])
	if err != nil {
		return chat.Reply{}, notImported(err)
	}
	giveaways, err := countGiveaways(ctx, list.Puzzles)
	if err != nil {
		return chat.Reply{}, err
	}
	result, err := r.Lists.ImportPuzzles(ctx, r.Caller, list.Puzzles, r.Options["update"].Bool)
	problems, ok := errors.AsType[puzzles.ListError](err)
	if ok {
		return chat.Reply{}, notImported(problems)
	}
	if err != nil {
		return chat.Reply{}, err
	}

	m := chat.Message{
		Title:  importTitle(result),
		Text:   md.Paragraphs(whatWasRead(list, giveaways), whatWasDone(result, list.Repeats), howItWasRead(list)),
		Colour: screen.Neutral,
	}
	if result.Added+result.Changed > 0 {
		m.Colour, m.Rows = screen.Good, undoButton(r)
	}
	return r.Show(m), nil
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

func countGiveaways(ctx context.Context, list []puzzles.Puzzle) (count int, err error) {
	for _, p := range list {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if isGiveaway(p.Row) {
			count++
		}
	}
	return count, nil
}

func importTitle(result lists.Imported) string {
	if result.Added == 0 && result.Changed > 0 {
		return "Changed " + md.Count(result.Changed, "puzzle")
	}
	return "Imported " + md.Count(result.Added, "puzzle") + md.When(result.Changed > 0, fmt.Sprintf(", changed %d", result.Changed))
}

func whatWasRead(list puzzles.List, giveaways int) string {
	total := len(list.Puzzles)
	lines := []string{"The file has " + md.Count(total, "puzzle") + md.When(total > previewed, ", starting with") + ":"}
	for _, p := range list.Puzzles[:min(total, previewed)] {
		lines = append(lines, md.Dotted(shortName(p.Title, 26), cmp.Or(p.Date.String(), "no date")))
	}
	warning := md.When(giveaways > 0, ", with an even length or won by greedy play")
	return md.Lines(md.Lines(lines...), fmt.Sprintf("**Giveaways:** %d of %d%s", giveaways, total, warning))
}

func whatWasDone(result lists.Imported, repeats int) string {
	counted := func(label string, n int) string { return md.When(n > 0, fmt.Sprintf("%s: %d", label, n)) }
	lines := []string{
		counted("Scheduled as dailies", result.Scheduled),
		counted("Skipped, as this server already has the row", result.Known),
		counted("Skipped, as the file repeats the row", repeats),
		counted("Date left out, as it has passed", result.PastDates),
		counted("Date kept, as the file has no dates", result.Undated),
	}
	if result.Differing > 0 {
		lines = append(lines, fmt.Sprintf("**Not applied:** the title or date of %s differs from this server's. "+
			"To use the file's, import it again with `update:True`.", md.Count(result.Differing, "row")))
	}
	if result.TooLate != "" {
		lines = append(lines, "**Today's daily was already drawn,** so "+shortName(result.TooLate, 26)+
			" is saved without that date, and members can play it. Give it another day with "+chat.Mention("puzzle edit")+".")
	}
	for _, title := range result.Playing {
		lines = append(lines, shortName(title, 26)+" keeps its date, as that daily is open.")
	}
	return md.Lines(lines...)
}

func howItWasRead(list puzzles.List) string {
	var lines []string
	if len(list.Ignored) > 0 {
		lines = append(lines, "Columns not read: "+md.Escape(text.Shorten(strings.Join(list.Ignored, ", "), 100)))
	}
	for _, note := range list.Notes {
		lines = append(lines, md.Small(md.Escape(note)))
	}
	return md.Lines(lines...)
}

// notImported names as many bad lines as a phone shows at once, and counts the rest.
func notImported(cause error) error {
	const heading, longest = "Nothing was imported. Mend this and send the file again:", 300
	problems, byLine := errors.AsType[puzzles.ListError](cause)
	if !byLine {
		return usecase.Refuse("%s", md.Lines(heading, cause.Error()))
	}
	lines := make([]string, min(len(problems), 10))
	for i := range lines {
		lines[i] = text.Shorten(problems[i:i+1].Error(), longest)
	}
	lines[0] = strings.TrimSuffix(cause.Error(), problems.Error()) + lines[0] // a workbook's sheet
	shown := fitting(lines, phoneLines-3)
	rest := md.When(shown < len(problems), fmt.Sprintf("and %d more", len(problems)-shown))
	return usecase.Refuse("%s", md.Lines(heading, md.Lines(lines[:shown]...), rest))
}
