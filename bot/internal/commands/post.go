package commands

import (
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/chart"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
)

// PostMessage returns a server's daily post.
func PostMessage(studio *chart.Studio, post trainer.Post) (chat.Message, error) {
	daily := post.Daily
	m := chat.Message{
		Content:    md.When(post.Role != 0, md.Role(post.Role)),
		PingRole:   post.Role,
		Title:      md.Dotted(trainer.DailyName(daily.Number), "Who wins?"),
		Text:       md.Lines(quietRow(daily.Row), "Call it, then beat the solver: press **Play**, or use "+chat.Mention("daily")+"."),
		Footer:     md.Dotted(md.Plain(daily.Title), screen.ShortDate(say.Language{}, daily.Day)),
		Colour:     screen.Neutral,
		Postscript: md.Paragraphs(recapText(post.Recap), lastWeekText(post)),
		Rows:       []chat.Row{chat.Buttons(primary(chat.Button{Label: "Play", ID: dispatch.ButtonID("daily", int64(daily.Day))}))},
	}
	return screen.WithBoard(studio, say.Language{}, m, puzzles.Game{Row: daily.Row}, 0)
}

func recapText(recap trainer.Recap) string {
	if recap.Daily.Day == 0 {
		return ""
	}
	played := "nobody played"
	if recap.Tally.Played > 0 {
		played = fmt.Sprintf("%d played, %d called it right", recap.Tally.Played, recap.Tally.Right)
	}
	var best []string
	for _, s := range recap.Best {
		best = append(best, fmt.Sprintf("%s (%d)", md.Escape(s.Name), s.Score))
	}
	return md.Lines(
		md.Bold("Yesterday")+": "+played,
		md.When(len(best) > 0, "Best: "+md.Join(", ", best...)),
		md.When(!recap.Open, "The answer: "+spoiler(recap.Daily.Row)),
		md.When(recap.ServerStreak > 1, "🔥 Server streak: "+md.Count(recap.ServerStreak, "day")),
	)
}

func spoiler(row puzzles.Row) string {
	game, winner := puzzles.Perfect(row), row.Winner()
	return fmt.Sprintf("||%s, %d to %d||", screen.Verdict(say.Language{}, winner), game.Total(winner), game.Total(winner.Other()))
}

func lastWeekText(post trainer.Post) string {
	if len(post.LastWeek) == 0 {
		return ""
	}
	places := []string{md.Bold("Last week")}
	for _, s := range post.LastWeek {
		places = append(places, fmt.Sprintf("%s %s · %s", medal(s.Rank), md.Escape(s.Name), md.Count(s.Score, "point")))
	}
	return md.Lines(md.Lines(places...), md.When(post.MoreTied, "More are tied with them: see "+chat.Mention("leaderboard")+"."))
}
