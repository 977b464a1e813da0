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
			Name: "rush", Description: phrase.New("Predict as many winners as you can in three minutes. Three mistakes end the rush"), Options: []chat.Option{privateOption(phrase.New("Show the rush only to you"))},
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
	m.Footer = md.Dotted(md.Plain(r.User.Name), r.Say("doesn't change your points or rating"))
	m.Picture = screen.Board(r.Studio, r.Language, board, 0)
	return r.Show(m), nil
}

func rushScreen(l say.Language, round rounds.Round, run rounds.RushStatus) chat.Message {
	mistakes := strings.Repeat("❌", run.Misses) + strings.Repeat("⚪", store.RushMisses-run.Misses)
	last := md.Paragraphs(l.Say("Get as many right as you can in three minutes. The rows get harder, and three mistakes end the rush."), md.When(round.Novice, screen.Rules(l)))
	if run.Last.ID != 0 {
		last = screen.Mark(run.Last.Solved) + " " + l.Say("The last row was a win for Player %d.", int(run.Last.Game.Row.Winner()))
	}
	return chat.Message{
		Title: md.Dotted(l.Say("Rush"), screen.WhoWins(l)),
		Text: md.Lines(
			screen.SmallRow(round.Game.Row),
			md.Dotted(md.Bold(l.Say("Score: %d", run.Score)), l.Say("Mistakes: %s", mistakes), l.Say("ends %s", md.Relative(run.EndsAt))),
			last,
		),
		Rows: []chat.Row{predictionRoutes.Row(l, round.ID)},
	}
}

func rushOverScreen(l say.Language, row puzzles.Row, run rounds.RushStatus, result rounds.RushResult) chat.Message {
	why := l.Say("Time ran out. The answer for this row was Player %d.", int(row.Winner()))
	if run.Misses >= store.RushMisses {
		why = l.Say("That was your third mistake.")
	}
	best, colour := l.Say("Your best: %d", result.Best), chat.Neutral
	if run.Score > run.BestBefore {
		best, colour = "🌟 "+l.Say("Your best score yet!"), chat.Gold
	}
	buttons := []chat.Button{screen.Primary(screen.Opener("rush").Button(l.Say("Play again")))}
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
	lines := []string{l.Say("**Rows that you got wrong.** Try them again with %s.", chat.Mention("review"))}
	for _, row := range rows[:min(len(rows), most)] {
		lines = append(lines, l.Say("%s is a win for Player %d", screen.Row(row), int(row.Winner())))
	}
	return md.Lines(append(lines, screen.More(l, len(rows)-most))...)
}
