package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
)

func helpCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "help", Description: "Read the rules and the commands"},
		Visibility: dispatch.Private,
		Run:        func(_ context.Context, r *dispatch.Request) (chat.Reply, error) { return r.Show(helpView()), nil },
	}
}

func helpView() chat.Message {
	members, moderators := []string{md.Bold("Commands")}, []string{md.Bold("For moderators")}
	for _, c := range Definitions() {
		if line := "`/" + c.Name + "` " + c.Description; c.Needs == 0 {
			members = append(members, line)
		} else {
			moderators = append(moderators, line)
		}
	}
	return chat.Message{
		Title: "Predict the Winner",
		Text: md.Paragraphs(
			rules,
			md.Lines(md.Bold("An example"), "In `[1, 5, 233, 7]` the 7 is bait: it uncovers the 233. So Player 1 takes the 1. "+
				"Now either end uncovers the 233, and Player 1 wins, 234 to 12."),
			md.Lines(md.Bold("Points"), "The daily earns 10 each for the call, the win, and flawless play without a hint. "+
				"Your first ten rated rounds of a day earn 1 to 4, by level. Every seventh day of a streak earns a freeze, which covers a missed day."),
			md.Lines(members...),
			md.Lines(moderators...),
		),
		Colour: screen.Neutral,
	}
}
