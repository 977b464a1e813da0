package commands

import (
	"context"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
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
		Buttons:    []dispatch.Button{screen.Opener("rush").Handle(rush)},
	}
}

func rush(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return start(ctx, r, rounds.Wanted{Source: store.SourceRush})
}

func showRush(ctx context.Context, r *dispatch.Request, round rounds.Round, run rounds.RushStatus) (chat.Reply, error) {
	m, board := rushScreen(r.Language, round, run), round.Game
	if run.Over {
		result, err := r.Rounds.RushResult(ctx, r.Caller, run.Rush)
		if err != nil {
			return chat.Reply{}, err
		}
		m, board = rushOverScreen(r.Language, round.Game.Row, run, result), puzzles.Perfect(round.Game.Row)
	}
	m.Footer = md.Dotted(md.Plain(r.User.Name), r.Say("no points, no rating"))
	m, err := screen.WithBoard(r.Studio, r.Language, m, board, 0)
	return r.Show(m), err
}

func rushScreen(l say.Language, round rounds.Round, run rounds.RushStatus) chat.Message {
	lives := strings.Repeat("❌", run.Misses) + strings.Repeat("⚪", store.RushMisses-run.Misses)
	last := md.Lines(l.Say("Three minutes, three misses, and the rows grow."), md.When(round.Novice, screen.Rules(l)))
	if run.Last.ID != 0 {
		last = screen.Mark(run.Last.Solved) + " " + l.Say("Player %d won the last row.", int(run.Last.Game.Row.Winner()))
	}
	return chat.Message{
		Title: md.Dotted(l.Say("Rush"), screen.WhoWins(l)),
		Text: md.Lines(
			screen.SmallRow(round.Game.Row),
			md.Dotted(md.Bold(l.Say("Score: %d", run.Score)), l.Say("Misses %s", lives), l.Say("ends %s", md.Relative(run.EndsAt))),
			last,
		),
		Colour: screen.Neutral,
		Rows:   []chat.Row{predictionRoutes.Row(l, round.ID)},
	}
}

func rushOverScreen(l say.Language, row puzzles.Row, run rounds.RushStatus, result rounds.RushResult) chat.Message {
	why := l.Say("Time ran out on this row, which Player %d wins.", int(row.Winner()))
	if run.Misses >= store.RushMisses {
		why = l.Say("That was your third miss.")
	}
	best, colour := l.Say("Your best: %d", result.Best), screen.Neutral
	if run.Score > run.BestBefore {
		best, colour = "🌟 "+l.Say("A new best!"), screen.Gold
	}
	buttons := []chat.Button{screen.Primary(screen.Opener("rush").Button(l.Say("Run again")))}
	if len(result.Missed) > 0 {
		buttons = append(buttons, screen.Opener("review").Button(l.In("button", "Review")))
	}
	return chat.Message{
		Title: l.Say("Rush over"),
		Text: md.Paragraphs(
			md.Lines(screen.SmallRow(row), why, md.Dotted(md.Bold(l.Say("Score: %d", run.Score)), best, rank(l, result.Rank))),
			missedRows(l, result.Missed),
		),
		Colour: colour,
		Rows:   []chat.Row{chat.Buttons(buttons...)},
	}
}

func missedRows(l say.Language, rows []puzzles.Row) string {
	const most = 6
	if len(rows) == 0 {
		return ""
	}
	lines := []string{l.Say("**Missed**, and now in %s", chat.Mention("review"))}
	for _, row := range rows[:min(len(rows), most)] {
		lines = append(lines, l.Say("%s goes to Player %d", screen.Row(row), int(row.Winner())))
	}
	return md.Lines(append(lines, screen.More(l, len(rows)-most))...)
}
