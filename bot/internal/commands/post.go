package commands

import (
	"fmt"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
)

// PostView returns a server's daily post.
func PostView(post trainer.Post) chat.Message {
	return chat.Message{
		Content:  when(post.Role != 0, "<@&"+post.Role.String()+">"),
		PingRole: post.Role,
		Title:    dotted(dailyName(post.Daily.Number), whoWins),
		Text:     paragraphs(lines(block(post.Daily.Row), rules), recapText(post.Recap)),
		Footer:   dotted(post.Daily.Title, shortDate(post.Daily.Day)),
		Colour:   neutral,
		Buttons:  []chat.Button{{Label: "Play", ID: buttonID("daily", int64(post.Daily.Day)), Style: chat.Primary}},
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
		best = append(best, fmt.Sprintf("%s (%d)", escape(s.Name), s.Score))
	}
	return lines(
		bold("Yesterday")+" `"+row.String()+"`",
		"||"+verdict(row.Winner())+". "+perfectPlay(row)+"||",
		played,
		when(len(best) > 0, "Best: "+strings.Join(best, ", ")),
		when(recap.ServerStreak > 0, "Server streak: "+count(recap.ServerStreak, "day")),
	)
}
