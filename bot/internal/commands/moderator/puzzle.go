package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
)

var puzzlesRoute = dispatch.NewRoute("puzzles", screen.Page)

func puzzleCommand(name string, description phrase.Phrase, run dispatch.Handler, options ...chat.Option) dispatch.Command {
	puzzle := screen.Parent{Name: "puzzle", Description: phrase.New("Manage this server's own puzzles"), Needs: chat.ModerateMembers}
	return puzzle.Subcommand(name, description, run, options)
}

// onePuzzleCommand is puzzleCommand with a first option that names a puzzle.
func onePuzzleCommand(name string, description phrase.Phrase, run dispatch.Handler, more ...chat.Option) dispatch.Command {
	which := screen.PuzzleOption(phrase.New("The puzzle's title"))
	which.Required = true
	c := puzzleCommand(name, description, run, append([]chat.Option{which}, more...)...)
	c.Complete = screen.CompletePuzzle(true)
	return c
}

func puzzleAddCommand() dispatch.Command {
	return puzzleCommand("add", phrase.New("Save a puzzle of your own. Give it a date to make it that day's daily puzzle"), addPuzzle,
		chat.Option{Name: "numbers", Type: chat.Text, Description: phrase.New("The row: 2 to 30 numbers, such as 3 9 1 2 7"), Required: true, MaxLength: screen.MaxRow},
		chat.Option{Name: "title", Type: chat.Text, Description: phrase.New("The puzzle's title, up to 80 characters"), MaxLength: screen.MaxWords},
		chat.Option{Name: "date", Type: chat.Text, Description: phrase.New("Make it the daily puzzle on this date, such as 2027-03-14"), MaxLength: screen.MaxWords},
	)
}

func puzzleEditCommand() dispatch.Command {
	return onePuzzleCommand("edit", phrase.New("Change a puzzle's title or date, and keep its results"), editPuzzle,
		chat.Option{Name: "title", Type: chat.Text, Description: phrase.New("The new title, up to 80 characters"), MaxLength: screen.MaxWords},
		chat.Option{Name: "date", Type: chat.Text, Description: phrase.New("Make it the daily puzzle on this date, such as 2027-03-14. Type none to remove the date"), MaxLength: screen.MaxWords},
	)
}

func puzzleRemoveCommand() dispatch.Command {
	return onePuzzleCommand("remove", phrase.New("Remove a puzzle"), removePuzzle)
}

func puzzleListCommand() dispatch.Command {
	c := puzzleCommand("list", phrase.New("See this server's puzzles, and how members did on them"), func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		return showPuzzles(ctx, r, 0)
	})
	c.Weight = dispatch.Heavy // it counts every try at each puzzle
	c.Buttons = []dispatch.Button{puzzlesRoute.Handle(showPuzzles).WithWeight(dispatch.Heavy)}
	return c
}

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
		Colour: screen.Good,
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
		Colour: screen.Good,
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
		Colour: screen.Good,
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
			Colour: screen.Neutral,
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
		Colour: screen.Neutral,
		Rows:   screen.Pager(r.Language, puzzlesRoute.ID, page.Page, page.Page+1 < page.Pages),
	}), nil
}
