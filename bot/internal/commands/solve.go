package commands

import (
	"context"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/puzzles"
	"predictbot/solver"
)

const spoiledNotice = "This is the row of your open rated round, so that round now counts for nothing."

func solveCommand() command {
	return command{
		Command: chat.Command{Name: "solve", Description: "Solve and explain any row", Options: []chat.Option{
			{Name: "numbers", Type: chat.Text, Description: "The row, such as 1 5 233 7", Required: true},
		}},
		visibility: private,
		run:        solve,
	}
}

func solve(ctx context.Context, r *request) (chat.Reply, error) {
	row, err := puzzles.ParseRow(r.text("numbers"))
	if err != nil {
		return chat.Reply{}, unreadable(err)
	}
	if len(row) > puzzles.MaxLength {
		return aside(longRowView(row)), nil
	}
	spoiled, err := r.trainer.Solve(ctx, r.caller, row)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := r.explainRow(ctx, row)
	reply.Footer = when(spoiled, spoiledNotice)
	return reply, err
}

func longRowView(row puzzles.Row) chat.Message {
	const ends = 8
	shortened := strings.TrimSuffix(row[:ends].String(), "]") + ", …, " + strings.TrimPrefix(row[len(row)-ends:].String(), "[")
	margin := solver.Margin(row)
	return chat.Message{
		Title:  verdict(puzzles.Winner(margin)),
		Text:   fmt.Sprintf("```\n%s\n```\nWith perfect play on these %d numbers, Player 1's total minus Player 2's is **%d**.", shortened, len(row), margin),
		Footer: fmt.Sprintf("Rows of up to %d numbers are explained in full.", puzzles.MaxLength),
		Colour: neutral,
	}
}
