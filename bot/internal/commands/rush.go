package commands

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

func rushCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{
			Name: "rush", Description: phrase.New("Call as many rows as you can: three minutes, three misses"), Options: []chat.Option{privateOption(phrase.New("Show the run to you alone"))},
		},
		Visibility: dispatch.Chosen,
		Run:        rush,
		Buttons:    []dispatch.Button{opens("rush", rush)},
	}
}

func rush(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return start(ctx, r, trainer.Wanted{Source: trainer.SourceRush})
}

func showRush(ctx context.Context, r *dispatch.Request, round trainer.Round) (chat.Reply, error) {
	m, board := rushScreen(round), round.Game
	if round.Rush.Over {
		result, err := r.Trainer.RushResult(ctx, r.Caller, round.Rush.Rush)
		if err != nil {
			return chat.Reply{}, err
		}
		m, board = rushOverScreen(round, result), puzzles.Perfect(round.Game.Row)
	}
	m.Footer = md.Dotted(md.Plain(r.User.Name), "no points, no rating")
	m, err := screen.WithBoard(r.Studio, say.Language{}, m, board, 0)
	return r.Show(m), err
}

func rushScreen(round trainer.Round) chat.Message {
	run := round.Rush
	lives := strings.Repeat("❌", run.Misses) + strings.Repeat("⚪", trainer.RushMisses-run.Misses)
	return chat.Message{
		Title: "Rush · Who wins?",
		Text: md.Lines(
			quietRow(round.Game.Row),
			md.Dotted(md.Bold("Score: "+strconv.Itoa(run.Score)), "Misses "+lives, "ends "+md.Relative(run.EndsAt)),
			lastRow(run.Last),
			md.When(round.Novice && run.Last.ID == 0, rules),
		),
		Colour: screen.Neutral,
		Rows:   []chat.Row{seatButtons("call.", round.ID)},
	}
}

func lastRow(last store.Round) string {
	if last.ID == 0 {
		return "Three minutes, three misses, and the rows grow."
	}
	return fmt.Sprintf("%s The last row went to %v.", screen.Mark(last.Solved), last.Game.Row.Winner())
}

func rushOverScreen(round trainer.Round, result trainer.RushResult) chat.Message {
	run := round.Rush
	why := fmt.Sprintf("Time ran out on this row, which goes to %v.", round.Game.Row.Winner())
	if run.Misses >= trainer.RushMisses {
		why = "That was your third miss."
	}
	best, colour := "Your best: "+strconv.Itoa(result.Best), screen.Neutral
	if run.Score > run.BestBefore {
		best, colour = "🌟 A new best!", screen.Gold
	}
	buttons := []chat.Button{primary(opener("Run again", "rush"))}
	var missed []string
	for _, row := range result.Missed {
		missed = append(missed, fmt.Sprintf("%s went to %v", screen.Row(row), row.Winner()))
	}
	if len(missed) > 0 {
		missed = append([]string{md.Bold("Missed") + ", and now in " + chat.Mention("review")}, missed...)
		buttons = append(buttons, opener("Review", "review"))
	}
	return chat.Message{
		Title: "Rush over",
		Text: md.Paragraphs(
			md.Lines(quietRow(round.Game.Row), why, md.Dotted(md.Bold("Score: "+strconv.Itoa(run.Score)), best, rank(result.Rank))),
			md.Lines(missed...),
		),
		Colour: colour,
		Rows:   []chat.Row{chat.Buttons(buttons...)},
	}
}
