package commands

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/lesson"
	"predictbot/puzzles"
	"predictbot/store"
)

func explainRound(ctx context.Context, r *request) (chat.Reply, error) {
	round, err := r.trainer.Finished(ctx, r.caller, r.record())
	switch {
	case err != nil:
		return chat.Reply{}, err
	case round.Mode == store.ModePredict:
		return r.explainRow(ctx, round.Game.Row)
	}
	return r.explainGame(ctx, round.Game, map[puzzles.Player]string{round.Side: "You", round.Side.Other(): "Solver"})
}

func (r *request) explainRow(ctx context.Context, row puzzles.Row) (chat.Reply, error) {
	text := lines(block(row), perfectPlay(row))
	for _, s := range lesson.Explain(row) {
		text = paragraphs(text, section(s))
	}
	picture, err := r.studio.Solution(ctx, row)
	return aside(chat.Message{Title: verdict(row.Winner()), Text: text, Colour: neutral, File: attach("solution", picture)}), err
}

// explainGame grades every move. The names are Markdown.
func (r *request) explainGame(ctx context.Context, game puzzles.Game, names map[puzzles.Player]string) (chat.Reply, error) {
	graded := []string{bold("The moves"), when(game.Moves == "", "None was made.")}
	for i, move := range game.Review() {
		grade := "best"
		if move.Grade != puzzles.Best {
			grade = [...]string{puzzles.Inaccuracy: "inaccuracy", puzzles.Blunder: "blunder"}[move.Grade] +
				fmt.Sprintf(": %s was %d better", lesson.Alternative(move), move.Cost)
		}
		graded = append(graded, fmt.Sprintf("`%d` %s: %s %s %s", i+1, names[move.Player], took(move), gradeSquare[move.Grade], grade))
	}
	picture, err := r.studio.Game(ctx, game)
	return aside(chat.Message{
		Title:  "With perfect play, " + verdict(game.Row.Winner()),
		Text:   paragraphs(lines(block(game.Row), section(lesson.Explain(game.Row)[0])), lines(graded...)),
		Footer: "For the whole table, give the row to /solve.",
		Colour: neutral,
		File:   attach("game", picture),
	}), err
}

func attach(name string, picture chart.Picture) *chat.File {
	return &chat.File{Name: name + ".png", Data: picture.PNG, Alt: picture.Alt}
}
