package commands

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

func puzzleCommand(name, description string, run handler, options ...chat.Option) command {
	return command{
		Command: chat.Command{
			Name: "puzzle " + name, Description: description, Group: "Manage this server's own puzzles",
			Needs: chat.ModerateMembers, Options: options,
		},
		visibility: private,
		run:        run,
	}
}

func puzzleAddCommand() command {
	return puzzleCommand("add", "Save a puzzle, or schedule a daily", addPuzzle,
		chat.Option{Name: "numbers", Type: chat.Text, Description: "The row: 2 to 30 numbers, such as 3 9 1 2 7", Required: true},
		chat.Option{Name: "title", Type: chat.Text, Description: "Its name, up to 80 characters"},
		chat.Option{Name: "date", Type: chat.Text, Description: "The day whose daily it is, such as 2027-03-14"},
	)
}

func puzzleListCommand() command {
	c := puzzleCommand("list", "Page through the puzzles", func(ctx context.Context, r *request) (chat.Reply, error) {
		return r.showPuzzles(ctx, 0)
	})
	c.buttons = []button{{"puzzles", 1, func(ctx context.Context, r *request) (chat.Reply, error) {
		return r.showPuzzles(ctx, int(min(r.numbers[0], maxPage)))
	}}}
	return c
}

func puzzleRemoveCommand() command {
	c := puzzleCommand("remove", "Remove a puzzle", removePuzzle,
		chat.Option{Name: "puzzle", Type: chat.Text, Description: "Its title", Required: true, Autocomplete: true})
	c.complete = completePuzzle(true)
	return c
}

// completePuzzle suggests titles. Only moderators are offered coming dailies.
func completePuzzle(coming bool) func(context.Context, *request, string) ([]chat.Choice, error) {
	return func(ctx context.Context, r *request, typed string) (choices []chat.Choice, err error) {
		found, err := r.trainer.SearchPuzzles(ctx, r.caller, typed, coming, chat.MaxChoices)
		for _, p := range found {
			choices = append(choices, chat.Choice{Name: shorten(dotted(p.Title, p.Row.String()), 100), Value: trainer.PuzzleKey(p)})
		}
		return choices, err
	}
}

func addPuzzle(ctx context.Context, r *request) (chat.Reply, error) {
	p, err := puzzles.NewPuzzle(r.text("numbers"), r.text("title"), r.text("date"))
	if err != nil {
		return chat.Reply{}, unreadable(err)
	}
	if err := r.trainer.AddPuzzle(ctx, r.caller, p); err != nil {
		return chat.Reply{}, err
	}
	where := "Members find it in the puzzle option of /predict and /play."
	if p.Date != 0 {
		where = "It is the daily for " + longDate(p.Date) + ", and hidden from members until that has closed."
	}
	return r.show(chat.Message{
		Title: "Puzzle saved",
		Text: paragraphs(
			lines(block(p.Row), dotted(bold(escape(p.Title)), verdict(p.Row.Winner()), string(puzzles.LevelFor(p.Row.Rating()))), perfectPlay(p.Row)),
			lines(
				when(len(p.Row)%2 == 0, "**A giveaway:** it has an even length, and Player 1 never loses those."),
				when(p.Row.GreedyWins(), "**A giveaway:** greedy play, always taking the larger end, wins it."),
			),
			where,
		),
		Colour: good,
	}), nil
}

func removePuzzle(ctx context.Context, r *request) (chat.Reply, error) {
	p, err := r.trainer.RemovePuzzle(ctx, r.caller, r.text("puzzle"))
	return r.show(chat.Message{
		Title:  "Puzzle removed",
		Text:   lines(block(p.Row), dotted(bold(escape(p.Title)), p.Day.String()), "Rounds under way go on, and so does a daily that is already drawn."),
		Colour: good,
	}), err
}

func (r *request) showPuzzles(ctx context.Context, number int) (chat.Reply, error) {
	page, err := r.trainer.PuzzlePage(ctx, r.caller, number)
	if page.Total == 0 {
		return r.show(chat.Message{Title: "No puzzles yet", Text: "Add one with /puzzle add, or a spreadsheet of them with /puzzle import.", Colour: neutral}), err
	}
	var entries []string
	for i, p := range page.Puzzles {
		tally := page.Tallies[i]
		entries = append(entries, lines(
			bold(escape(p.Title)),
			"`"+shorten(p.Row.String(), 150)+"`",
			dotted(when(p.Day != 0, "daily for "+p.Day.String()), fmt.Sprintf("%d played, %d right", tally.Played, tally.Right)),
		))
	}
	return r.show(chat.Message{
		Title:   count(page.Total, "puzzle"),
		Text:    paragraphs(entries...),
		Footer:  fmt.Sprintf("Page %d of %d · newest first · each member's first try counts", page.Page+1, page.Pages),
		Colour:  neutral,
		Buttons: pageButtons("puzzles", page.Page, page.Page+1 < page.Pages),
	}), err
}
