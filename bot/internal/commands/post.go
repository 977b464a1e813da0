package commands

import (
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
)

// PostView returns a server's daily post.
func PostView(post trainer.Post) chat.Message {
	return chat.Message{
		Content:  md.When(post.Role != 0, "<@&"+post.Role.String()+">"),
		PingRole: post.Role,
		Title:    md.Dotted(dailyName(post.Daily.Number), whoWins),
		Text:     md.Paragraphs(md.Lines(screen.Row(post.Daily.Row), rules), recapText(post.Recap)),
		Footer:   md.Dotted(post.Daily.Title, screen.ShortDate(post.Daily.Day)),
		Colour:   screen.Neutral,
		Buttons:  []chat.Button{{Label: "Play", ID: dispatch.ButtonID("daily", int64(post.Daily.Day)), Style: chat.Primary}},
	}
}

func recapText(recap trainer.Recap) string {
	row := recap.Daily.Row
	if len(row) == 0 {
		return ""
	}
	played := "Nobody played."
	if recap.Tally.Played > 0 {
		played = fmt.Sprintf("%d played, and %d called it right.", recap.Tally.Played, recap.Tally.Right)
	}
	var best []string
	for _, s := range recap.Best {
		best = append(best, fmt.Sprintf("%s (%d)", md.Escape(s.Name), s.Score))
	}
	return md.Lines(
		md.Bold("Yesterday")+" `"+row.String()+"`",
		"||"+screen.Verdict(row.Winner())+". "+perfectPlay(row)+"||",
		played,
		md.When(len(best) > 0, "Best: "+strings.Join(best, ", ")),
		md.When(recap.ServerStreak > 0, "Server streak: "+md.Count(recap.ServerStreak, "day")),
	)
}
