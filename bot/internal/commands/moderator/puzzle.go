package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/lists"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

var puzzlesRoute = dispatch.NewRoute("puzzles", screen.Page)

func addPuzzle(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	p, err := puzzles.NewPuzzle(r.Text("numbers"), r.Text("title"), r.Text("date"), screen.Today(r))
	if err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	if err := r.Lists.AddPuzzle(ctx, r.Caller, p); err != nil {
		return chat.Reply{}, err
	}
	return r.Show(chat.Message{
		Title: r.Say("Puzzle saved"),
		Text: md.Paragraphs(
			md.Lines(screen.Row(p.Row), md.Dotted(md.Name(p.Title), winnerAndLevel(r.Language, p.Row))),
			md.Lines(
				md.When(len(p.Row)%2 == 0, r.Say("**Too easy:** the row has an even length, and Player 1 can always win such a row.")),
				md.When(deal.GreedyWins(p.Row), r.Say("**Too easy:** you can win it by always taking the larger end.")),
			),
			howMembersFindIt(r.Language, p.Date),
		),
		Colour: chat.Good,
	}), nil
}

func winnerAndLevel(l say.Language, row puzzles.Row) string {
	return md.Dotted(screen.Verdict(l, row.Winner()), l.Word(puzzles.LevelFor(deal.Rating(row)).Phrase()))
}

// isTooEasy reports whether a row can be predicted or won without thinking.
func isTooEasy(row puzzles.Row) bool { return len(row)%2 == 0 || deal.GreedyWins(row) }

func howMembersFindIt(l say.Language, day puzzles.Date) string {
	if day == 0 {
		return l.Say("Members can choose it with the `puzzle` option of /predict, /play and /quiz.")
	}
	return l.Say("It will be the daily puzzle on %s. Members can't choose it by its title until that day is over.", screen.LongDate(l, day))
}

// dailyOn gives a puzzle's date, if it has one.
func dailyOn(l say.Language, day puzzles.Date) string {
	return md.When(day != 0, l.Say("daily on %v", day.Phrase()))
}

// shortRow shortens a row to two lines on a phone.
func shortRow(row puzzles.Row) string { return "`" + text.Shorten(row.String(), 52) + "`" }

func editPuzzle(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	title, date := text.Clean(r.Text("title")), text.Clean(r.Text("date"))
	if title == "" && date == "" {
		return chat.Reply{}, usecase.Refuse("Give a new title, a new date or both. To remove the date, type none as the date.")
	}
	edit, err := r.Lists.EditPuzzle(ctx, r.Caller, r.Text("puzzle"), title, date)
	if err != nil {
		return chat.Reply{}, err
	}
	before, after := edit.Before, edit.After
	changes := md.Lines(
		md.When(before.Title != after.Title, r.Say("Its title was %s.", md.Name(before.Title))),
		md.When(before.Day != after.Day && before.Day != 0, r.Say("Its date was %v.", before.Day.Phrase())),
		md.When(before.Day != after.Day, howMembersFindIt(r.Language, after.Day)),
	)
	heading := r.Say("Puzzle changed")
	if changes == "" {
		heading, changes = r.Say("Puzzle unchanged"), r.Say("It was like that already.")
	}
	return r.Show(chat.Message{
		Title:  heading,
		Text:   md.Paragraphs(md.Lines(screen.Row(after.Row), md.Name(after.Title)), changes),
		Footer: r.Say("Members' results on this puzzle are kept."),
		Colour: chat.Good,
	}), nil
}

func removePuzzle(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	p, err := r.Lists.RemovePuzzle(ctx, r.Caller, r.Text("puzzle"))
	if err != nil {
		return chat.Reply{}, err
	}
	note := r.Say("Members who have started it can still finish. If it is already today's daily puzzle, that doesn't change.")
	return r.Show(chat.Message{
		Title:  r.Say("Puzzle removed"),
		Text:   md.Lines(screen.Row(p.Row), md.Dotted(md.Name(p.Title), dailyOn(r.Language, p.Day)), note),
		Colour: chat.Good,
	}), nil
}

func showPuzzles(ctx context.Context, r *dispatch.Request, number int) (chat.Reply, error) {
	page, err := r.Lists.PuzzlePage(ctx, r.Caller, number)
	if err != nil {
		return chat.Reply{}, err
	}
	if page.Total == 0 {
		return r.Show(chat.Message{
			Title: r.Say("No puzzles yet"),
			Text: r.Say("Add one with %s, or a whole spreadsheet with %s. I can also make some for you with %s.",
				chat.Mention("puzzle add"), chat.Mention("puzzle import"), chat.Mention("puzzle generate")),
		}), nil
	}
	var entries []string
	for i, p := range page.Puzzles {
		tally := page.Tallies[i]
		entries = append(entries, md.Lines(
			screen.ShortName(p.Title, 60),
			shortRow(p.Row),
			md.Dotted(winnerAndLevel(r.Language, p.Row), md.When(isTooEasy(p.Row), r.Say("too easy"))),
			md.Small(md.Dotted(dailyOn(r.Language, p.Day), r.Say("%d played, %d right", tally.Played, tally.Right))),
		))
	}
	return r.Show(chat.Message{
		Title:  r.Count(page.Total, "%d puzzle", "%d puzzles", page.Total),
		Text:   md.Paragraphs(entries...),
		Footer: r.Say("Page %d of %d · newest first · only first tries are counted", page.Page+1, page.Pages),
		Rows:   screen.Pager(r.Language, puzzlesRoute.ID, page.Page, page.Page+1 < page.Pages),
	}), nil
}

const maxGenerated = 100

func generatePuzzles(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	level, count := screen.Level(r), r.Options["count"].Int
	if level == "" || count < 1 || count > maxGenerated {
		return chat.Reply{}, usecase.Refuse("Choose a level, and a count from 1 to 100.")
	}
	added, err := r.Lists.GeneratePuzzles(ctx, r.Caller, level, count)
	if err != nil {
		return chat.Reply{}, err
	}
	var entries []string
	for _, p := range added[:min(len(added), previewed)] {
		entries = append(entries, md.Lines(md.Dotted(md.Name(p.Title), screen.Verdict(r.Language, p.Row.Winner())), screen.Row(p.Row)))
	}
	return r.Show(chat.Message{
		Title: md.Dotted(r.Count(len(added), "Added %d puzzle", "Added %d puzzles", len(added)), r.Word(level.Phrase())),
		Text: md.Paragraphs(
			md.Lines(entries...),
			md.When(len(added) > previewed, r.Say("See them all with %s.", chat.Mention("puzzle list"))),
			r.Say("Members can play them now. To make one the daily puzzle, give it a date with %s. "+
				"To schedule many, add dates to the file from %s, and import it with `update:True`.",
				chat.Mention("puzzle edit"), chat.Mention("puzzle export")),
		),
		Colour: chat.Good,
		Rows:   undoButton(r),
	}), nil
}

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
			Title: r.Say("Nothing to undo"),
			Text:  md.Sentences(why, r.Say("See this server's puzzles with %s.", chat.Mention("puzzle list"))),
		}), nil
	}
	return r.Show(chat.Message{
		Title: r.Say("Undone"),
		Text: md.Lines(
			md.When(undone.Removed > 0, r.Count(undone.Removed, "Removed %d puzzle.", "Removed %d puzzles.", undone.Removed)),
			md.When(undone.Changed > 0, r.Count(undone.Changed, "Restored the title and date of %d puzzle.", "Restored the title and date of %d puzzles.", undone.Changed)),
		),
		Colour: chat.Good,
	}), nil
}
