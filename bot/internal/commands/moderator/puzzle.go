package moderator

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

func puzzleCommand(name, description string, run dispatch.Handler, options ...chat.Option) dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{
			Name: "puzzle " + name, Description: description, Group: "Manage this server's own puzzles",
			Needs: chat.ModerateMembers, Options: options,
		},
		Visibility: dispatch.Private,
		Run:        run,
	}
}

func puzzleAddCommand() dispatch.Command {
	return puzzleCommand("add", "Save a puzzle, or schedule a daily", addPuzzle,
		chat.Option{Name: "numbers", Type: chat.Text, Description: "The row: 2 to 30 numbers, such as 3 9 1 2 7", Required: true, MaxLength: screen.MaxRow},
		chat.Option{Name: "title", Type: chat.Text, Description: "Its name, up to 80 characters", MaxLength: screen.MaxWords},
		chat.Option{Name: "date", Type: chat.Text, Description: "The day whose daily it is, such as 2027-03-14", MaxLength: screen.MaxWords},
	)
}

func puzzleListCommand() dispatch.Command {
	c := puzzleCommand("list", "Page through the puzzles", func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		return showPuzzles(ctx, r, 0)
	})
	c.Buttons = []dispatch.Button{dispatch.On("puzzles", 1, func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		return showPuzzles(ctx, r, int(min(r.Numbers[0], screen.MaxPage)))
	})}
	return c
}

func puzzleRemoveCommand() dispatch.Command {
	c := puzzleCommand("remove", "Remove a puzzle", removePuzzle,
		chat.Option{Name: "puzzle", Type: chat.Text, Description: "Its title", Required: true, Autocomplete: true, MaxLength: screen.MaxWords})
	c.Complete = screen.CompletePuzzle(true)
	return c
}

func addPuzzle(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	p, err := puzzles.NewPuzzle(r.Text("numbers"), r.Text("title"), r.Text("date"))
	if err != nil {
		return chat.Reply{}, screen.Unreadable(err)
	}
	if err := r.Trainer.AddPuzzle(ctx, r.Caller, p); err != nil {
		return chat.Reply{}, err
	}
	where := "Members find it in the puzzle option of /predict and /play."
	if p.Date != 0 {
		where = "It is the daily for " + screen.LongDate(p.Date) + ", and hidden from members until that has closed."
	}
	return r.Show(chat.Message{
		Title: "Puzzle saved",
		Text: md.Paragraphs(
			md.Lines(screen.Row(p.Row), md.Dotted(md.Name(p.Title), screen.Verdict(p.Row.Winner()), string(puzzles.LevelFor(p.Row.Rating())))),
			md.Lines(
				md.When(len(p.Row)%2 == 0, "**A giveaway:** it has an even length, and Player 1 never loses those."),
				md.When(p.Row.GreedyWins(), "**A giveaway:** greedy play, always taking the larger end, wins it."),
			),
			where,
		),
		Colour: screen.Good,
	}), nil
}

func removePuzzle(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	p, err := r.Trainer.RemovePuzzle(ctx, r.Caller, r.Text("puzzle"))
	return r.Show(chat.Message{
		Title:  "Puzzle removed",
		Text:   md.Lines(screen.Row(p.Row), md.Dotted(md.Name(p.Title), p.Day.String()), "Rounds under way go on, and so does a daily that is already drawn."),
		Colour: screen.Good,
	}), err
}

func showPuzzles(ctx context.Context, r *dispatch.Request, number int) (chat.Reply, error) {
	page, err := r.Trainer.PuzzlePage(ctx, r.Caller, number)
	if page.Total == 0 {
		return r.Show(chat.Message{Title: "No puzzles yet", Text: "Add one with /puzzle add, or a spreadsheet of them with /puzzle import.", Colour: screen.Neutral}), err
	}
	var entries []string
	for i, p := range page.Puzzles {
		tally := page.Tallies[i]
		entries = append(entries, md.Lines(
			md.Name(p.Title),
			"`"+text.Shorten(p.Row.String(), 150)+"`",
			md.Dotted(md.When(p.Day != 0, "daily for "+p.Day.String()), fmt.Sprintf("%d played, %d right", tally.Played, tally.Right)),
		))
	}
	return r.Show(chat.Message{
		Title:  md.Count(page.Total, "puzzle"),
		Text:   md.Paragraphs(entries...),
		Footer: fmt.Sprintf("Page %d of %d · newest first · each member's first try counts", page.Page+1, page.Pages),
		Colour: screen.Neutral,
		Rows:   []chat.Row{screen.Pager("puzzles", page.Page, page.Page+1 < page.Pages)},
	}), err
}
