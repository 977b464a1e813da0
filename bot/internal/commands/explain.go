package commands

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/lesson"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/puzzles"
	"predictbot/store"
)

func explainRound(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, err := r.Trainer.Finished(ctx, r.Caller, r.Record())
	switch {
	case err != nil:
		return chat.Reply{}, err
	case round.Mode == store.ModePredict:
		return (request{r}).explainRow(ctx, round.Game.Row)
	}
	return (request{r}).explainGame(ctx, round.Game, map[puzzles.Player]string{round.Side: "You", round.Side.Other(): "Solver"})
}

func (r request) explainRow(ctx context.Context, row puzzles.Row) (chat.Reply, error) {
	text := md.Lines(screen.Row(row), perfectPlay(row))
	for _, s := range lesson.Explain(row) {
		text = md.Paragraphs(text, section(s))
	}
	picture, err := r.Studio.Solution(ctx, row)
	return dispatch.Aside(chat.Message{Title: screen.Verdict(row.Winner()), Text: text, Colour: screen.Neutral, File: attach("solution", picture)}), err
}

// explainGame grades every move. The names are Markdown.
func (r request) explainGame(ctx context.Context, game puzzles.Game, names map[puzzles.Player]string) (chat.Reply, error) {
	graded := []string{md.Bold("The moves"), md.When(game.Moves == "", "None was made.")}
	for i, move := range game.Review() {
		grade := "best"
		if move.Grade != puzzles.Best {
			grade = [...]string{puzzles.Inaccuracy: "inaccuracy", puzzles.Blunder: "blunder"}[move.Grade] +
				fmt.Sprintf(": %s was %d better", lesson.Alternative(move), move.Cost)
		}
		graded = append(graded, fmt.Sprintf("`%d` %s: %s %s %s", i+1, names[move.Player], took(move), gradeSquare[move.Grade], grade))
	}
	picture, err := r.Studio.Game(ctx, game)
	return dispatch.Aside(chat.Message{
		Title:  "With perfect play, " + screen.Verdict(game.Row.Winner()),
		Text:   md.Paragraphs(md.Lines(screen.Row(game.Row), section(lesson.Explain(game.Row)[0])), md.Lines(graded...)),
		Footer: "For the whole table, give the row to /solve.",
		Colour: screen.Neutral,
		File:   attach("game", picture),
	}), err
}

func attach(name string, picture chart.Picture) *chat.File {
	return &chat.File{Name: name + ".png", Data: picture.PNG, Alt: picture.Alt}
}
