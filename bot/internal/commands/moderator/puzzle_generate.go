package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
)

const maxGenerated = 100

func puzzleGenerateCommand() dispatch.Command {
	level := screen.LevelOption(phrase.New("How hard the puzzles are"))
	level.Required = true
	c := puzzleCommand("generate", phrase.New("Let the bot make new puzzles for this server"), generatePuzzles, level,
		chat.Option{Name: "count", Type: chat.Integer, Description: phrase.New("How many puzzles, from 1 to 100"), Required: true, Min: 1, Max: maxGenerated})
	c.Weight = dispatch.Heavy
	return c
}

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
		Colour: screen.Good,
		Rows:   undoButton(r),
	}), nil
}
