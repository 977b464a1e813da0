package commands

import (
	"context"
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/solver"
)

func solveCommand() dispatch.Command {
	const longest = 6000 // that Discord allows
	return dispatch.Command{
		Command: chat.Command{Name: "solve", Description: phrase.New("Solve and explain any row"), Options: []chat.Option{
			{Name: "numbers", Type: chat.Text, Description: phrase.New("The row, such as 1 5 233 7"), Required: true, MaxLength: longest},
		}},
		Visibility: dispatch.Private,
		Run:        solve,
		Buttons:    []dispatch.Button{dispatch.On("study", 3, turnPage)},
	}
}

func solve(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	row, err := puzzles.ParseRow(r.Text("numbers"))
	if err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	if len(row) > puzzles.MaxLength {
		return dispatch.Aside(longRowScreen(row)), nil
	}
	notice, err := r.Trainer.Solve(ctx, r.Caller, row)
	if err != nil {
		return chat.Reply{}, err
	}
	m, err := subject{origin: aStudy, record: r.ID, game: puzzles.Game{Row: row}}.draw(ctx, r.Studio, ideaPage)
	m.Text = md.Paragraphs(m.Text, md.Bold(notice))
	return dispatch.Aside(m), err
}

func longRowScreen(row puzzles.Row) chat.Message {
	const ends = 8
	shortened := strings.TrimSuffix(row[:ends].String(), "]") + ", …, " + strings.TrimPrefix(row[len(row)-ends:].String(), "[")
	margin := solver.Margin(row)
	return chat.Message{
		Title:  screen.Verdict(say.Language{}, puzzles.Winner(margin)),
		Text:   fmt.Sprintf("`%s`\nWith perfect play on these %d numbers, Player 1's total minus Player 2's is **%d**.", shortened, len(row), margin),
		Footer: fmt.Sprintf("Rows of up to %d numbers are explained in full.", puzzles.MaxLength),
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(lessonButton("How long rows are solved", course.FoldingLesson))},
	}
}
