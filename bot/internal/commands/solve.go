package commands

import (
	"context"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/puzzles"
	"predictbot/solver"
)

const spoiledNotice = "This is the row of your open rated round, so that round now counts for nothing."

func solveCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "solve", Description: "Solve and explain any row", Options: []chat.Option{
			{Name: "numbers", Type: chat.Text, Description: "The row, such as 1 5 233 7", Required: true, MaxLength: 6000},
		}},
		Visibility: dispatch.Private,
		Run:        solve,
	}
}

func solve(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	row, err := puzzles.ParseRow(r.Text("numbers"))
	if err != nil {
		return chat.Reply{}, screen.Unreadable(err)
	}
	if len(row) > puzzles.MaxLength {
		return dispatch.Aside(longRowView(row)), nil
	}
	spoiled, err := r.Trainer.Solve(ctx, r.Caller, row)
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := (request{r}).explainRow(ctx, row)
	reply.Footer = md.When(spoiled, spoiledNotice)
	return reply, err
}

func longRowView(row puzzles.Row) chat.Message {
	const ends = 8
	shortened := strings.TrimSuffix(row[:ends].String(), "]") + ", …, " + strings.TrimPrefix(row[len(row)-ends:].String(), "[")
	margin := solver.Margin(row)
	return chat.Message{
		Title:  screen.Verdict(puzzles.Winner(margin)),
		Text:   fmt.Sprintf("```\n%s\n```\nWith perfect play on these %d numbers, Player 1's total minus Player 2's is **%d**.", shortened, len(row), margin),
		Footer: fmt.Sprintf("Rows of up to %d numbers are explained in full.", puzzles.MaxLength),
		Colour: screen.Neutral,
	}
}
