package moderator

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/internal/phrase"
)

func moderateCommand(name string, description phrase.Phrase, run dispatch.Handler, options ...chat.Option) dispatch.Command {
	moderate := parent{"moderate", phrase.New("See how members did, and correct their scores"), chat.ModerateMembers}
	return moderate.subcommand(name, description, run, options)
}

func memberOption() chat.Option {
	return chat.Option{Name: "member", Type: chat.Member, Description: phrase.New("The member"), Required: true}
}

func moderateStreakCommand() dispatch.Command {
	days := chat.Option{Name: "days", Type: chat.Integer, Description: phrase.New("The streak's new length"), Required: true, Max: 100_000}
	return moderateCommand("streak", phrase.New("Set a member's daily streak"), setStreak, memberOption(), days)
}

func moderateHideCommand() dispatch.Command {
	confirmation := "%s is off the boards, and can still play and earn. Undo it with " + chat.Mention("moderate show") + "."
	return moderateCommand("hide", phrase.New("Take a member off the boards"), setHidden(true, confirmation), memberOption())
}

func moderateShowCommand() dispatch.Command {
	const confirmation = "%s is on the boards, with all that they have earned."
	return moderateCommand("show", phrase.New("Put a member back on the boards"), setHidden(false, confirmation), memberOption())
}

func setStreak(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who, days := r.Person("member"), r.Options["days"].Int
	was, err := r.Admin.SetStreak(ctx, r.Caller, who, days)
	text := fmt.Sprintf("The daily streak of %s was %d and is now %d. Their next daily adds to it.", md.Name(who.Name), was, days)
	return r.Show(chat.Message{Title: "Streak set", Text: text, Colour: screen.Good}), err
}

func setHidden(hidden bool, confirmation string) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		who := r.Person("member")
		err := r.Admin.SetHidden(ctx, r.Caller, who, hidden)
		return r.Show(chat.Message{Title: "Boards updated", Text: fmt.Sprintf(confirmation, md.Name(who.Name)), Colour: screen.Good}), err
	}
}
