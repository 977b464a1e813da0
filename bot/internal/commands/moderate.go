package commands

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
)

func moderateCommand(name, description string, run handler, more ...chat.Option) command {
	member := chat.Option{Name: "member", Type: chat.Member, Description: "The member", Required: true}
	return command{
		Command: chat.Command{
			Name: "moderate " + name, Description: description, Group: "Correct streaks and leaderboards",
			Needs: chat.ModerateMembers, Options: append([]chat.Option{member}, more...),
		},
		visibility: private,
		run:        run,
	}
}

func moderateStreakCommand() command {
	days := chat.Option{Name: "days", Type: chat.Integer, Description: "The streak's new length", Required: true, Max: 100_000}
	return moderateCommand("streak", "Set a member's daily streak", setStreak, days)
}

func moderateHideCommand() command {
	return moderateCommand("hide", "Take a member off the boards",
		setHidden(true, "%s is off the boards, and can still play and earn. Undo it with /moderate show."))
}

func moderateShowCommand() command {
	return moderateCommand("show", "Put a member back on the boards", setHidden(false, "%s is on the boards, with all that they have earned."))
}

func setStreak(ctx context.Context, r *request) (chat.Reply, error) {
	who, days := r.person("member"), r.Options["days"].Int
	was, err := r.trainer.SetStreak(ctx, r.caller, who, days)
	text := fmt.Sprintf("The daily streak of %s was %d and is now %d. Their next daily adds to it.", bold(escape(who.Name)), was, days)
	return r.show(chat.Message{Title: "Streak set", Text: text, Colour: good}), err
}

func setHidden(hidden bool, confirmation string) handler {
	return func(ctx context.Context, r *request) (chat.Reply, error) {
		who := r.person("member")
		err := r.trainer.SetHidden(ctx, r.caller, who, hidden)
		return r.show(chat.Message{Title: "Boards updated", Text: fmt.Sprintf(confirmation, bold(escape(who.Name))), Colour: good}), err
	}
}
