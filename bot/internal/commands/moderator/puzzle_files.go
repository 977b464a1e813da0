package moderator

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/puzzles/list"
)

// previewed is how many puzzles an import or a generation shows.
const previewed = 3

func countTooEasy(ctx context.Context, listed []puzzles.Puzzle) (count int, err error) {
	for _, p := range listed {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		if isTooEasy(p.Row) {
			count++
		}
	}
	return count, nil
}

func importPuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	read, err := readList(ctx, r)
	if err != nil {
		return chat.Reply{}, notImported(r.Language, err)
	}
	tooEasy, err := countTooEasy(ctx, read.Puzzles)
	if err != nil {
		return chat.Reply{}, err
	}
	result, err := r.Lists.ImportPuzzles(ctx, r.Caller, read.Puzzles, r.Options["update"].Bool)
	if errors.As(err, new(list.Error)) {
		return chat.Reply{}, notImported(r.Language, err)
	}
	if err != nil {
		return chat.Reply{}, err
	}

	m := chat.Message{
		Title: importTitle(r.Language, result),
		Text:  md.Paragraphs(whatWasRead(r.Language, read, tooEasy), whatWasDone(r.Language, result, read.Repeats), howItWasRead(r.Language, read)),
	}
	if result.Added+result.Changed > 0 {
		m.Colour, m.Rows = chat.Good, undoButton(r)
	}
	return r.Show(m), nil
}

func readList(ctx context.Context, r *dispatch.Request) (list.List, error) {
	attachment := r.Options["file"]
	if attachment.Open == nil {
		return list.List{}, phrase.Errorf("no file came with the command")
	}
	file, err := attachment.Open(ctx)
	if err != nil {
		return list.List{}, err
	}
	defer file.Close()
	return list.Read(file, list.Options{Sheet: r.Text("sheet"), Today: screen.Today(r)})
}

func importTitle(l say.Language, result lists.Imported) string {
	changed := md.When(result.Changed > 0, l.Count(result.Changed, "Changed %d puzzle", "Changed %d puzzles", result.Changed))
	if result.Added == 0 && result.Changed > 0 {
		return changed
	}
	return md.Dotted(l.Count(result.Added, "Imported %d puzzle", "Imported %d puzzles", result.Added), changed)
}

func whatWasRead(l say.Language, read list.List, tooEasy int) string {
	total := len(read.Puzzles)
	lines := []string{l.Count(total, "The file has %d puzzle:", "The file has %d puzzles:", total)}
	for _, p := range read.Puzzles[:min(total, previewed)] {
		lines = append(lines, md.Dotted(screen.ShortName(p.Title, 26), cmp.Or(p.Date.String(), l.Say("no date"))))
	}
	return md.Lines(
		md.Lines(lines...), screen.More(l, total-previewed),
		md.When(tooEasy > 0, l.Say("**Too easy:** %d of %d. They have an even length, or you can win by always taking the larger end.", tooEasy, total)),
	)
}

func whatWasDone(l say.Language, result lists.Imported, repeats int) string {
	lines := []string{
		md.When(result.Scheduled > 0, l.Say("Scheduled as daily puzzles: %d", result.Scheduled)),
		md.When(result.Known > 0, l.Say("Skipped because this server already has them: %d", result.Known)),
		md.When(repeats > 0, l.Say("Skipped because the file repeats them: %d", repeats)),
		md.When(result.PastDates > 0, l.Say("Dates ignored because they have passed: %d", result.PastDates)),
		md.When(result.Undated > 0, l.Say("Dates kept because the file has none: %d", result.Undated)),
		md.When(result.Differing > 0, l.Say("**Skipped** because this server has them with another title or date: %d. "+
			"To use the file's titles and dates, import it again with `update:True`.", result.Differing)),
		md.When(result.TooLate != "", l.Say("**Today's daily puzzle was already chosen,** so %s is saved without a date, and members can play it now. "+
			"Give it another date with %s.", screen.ShortName(result.TooLate, 26), chat.Mention("puzzle edit"))),
	}
	for _, title := range result.Playing {
		lines = append(lines, l.Say("%s keeps its date, because members are playing it as the daily puzzle.", screen.ShortName(title, 26)))
	}
	return md.Lines(lines...)
}

func howItWasRead(l say.Language, read list.List) string {
	return md.Lines(
		md.When(len(read.Ignored) > 0, l.Say("Columns that I ignored: %s", md.Escape(text.Shorten(strings.Join(read.Ignored, ", "), 100)))),
		md.When(read.Sheet != "", md.Small(l.Say("Sheet: %s", md.Escape(read.Sheet)))),
	)
}

// notImported names as many bad lines as a phone shows at once, and counts the rest.
func notImported(l say.Language, cause error) error {
	const longest = 300
	causes := []phrase.Phrase{phrase.Of(cause)}
	if problems, byLine := errors.AsType[list.Error](cause); byLine {
		causes = problems.Phrases()
	}
	lines := make([]string, min(len(causes), 10))
	for i := range lines {
		lines[i] = text.Shorten(l.Word(causes[i]), longest)
	}
	shown := countThatFit(lines, phoneLines-3)
	return usecase.Refuse("Nothing was imported. Fix this and send the file again:\n%s", md.Lines(append(lines[:shown], screen.More(l, len(causes)-shown))...))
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
