package commands

import (
	"context"

	"predictbot/bot/internal/chat"
)

func helpCommand() command {
	return command{
		Command:    chat.Command{Name: "help", Description: "Read the rules and the commands"},
		visibility: private,
		run:        func(_ context.Context, r *request) (chat.Reply, error) { return r.show(helpView()), nil },
	}
}

func helpView() chat.Message {
	members, moderators := []string{bold("Commands")}, []string{bold("For moderators")}
	for _, c := range Definitions() {
		if line := "`/" + c.Name + "` " + c.Description; c.Needs == 0 {
			members = append(members, line)
		} else {
			moderators = append(moderators, line)
		}
	}
	return chat.Message{
		Title: "Predict the Winner",
		Text: paragraphs(
			rules,
			lines(bold("An example"), "In `[1, 5, 233, 7]` the 7 is bait: it uncovers the 233. So Player 1 takes the 1. "+
				"Now either end uncovers the 233, and Player 1 wins, 234 to 12."),
			lines(bold("Points"), "The daily earns 10 each for the call, the win, and flawless play without a hint. "+
				"Your first ten rated rounds of a day earn 1 to 4, by level. Every seventh day of a streak earns a freeze, which covers a missed day."),
			lines(members...),
			lines(moderators...),
		),
		Colour: neutral,
	}
}
