package moderator

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

func moderateCommand(name string, description phrase.Phrase, run dispatch.Handler, options ...chat.Option) dispatch.Command {
	moderate := screen.Parent{Name: "moderate", Description: phrase.New("See how members did, and correct their scores"), Needs: chat.ModerateMembers}
	return moderate.Subcommand(name, description, run, options)
}

func memberOption() chat.Option {
	return chat.Option{Name: "member", Type: chat.Member, Description: phrase.New("The member"), Required: true}
}

func moderateStreakCommand() dispatch.Command {
	days := chat.Option{Name: "days", Type: chat.Integer, Description: phrase.New("The new length of the streak, in days"), Required: true, Max: 100_000}
	return moderateCommand("streak", phrase.New("Set a member's daily streak (how many days in a row they have played)"), setStreak, memberOption(), days)
}

func moderateHideCommand() dispatch.Command {
	return moderateCommand("hide", phrase.New("Hide a member from the leaderboards"), setHidden(true), memberOption())
}

func moderateShowCommand() dispatch.Command {
	return moderateCommand("show", phrase.New("Show a hidden member on the leaderboards again"), setHidden(false), memberOption())
}

func setStreak(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who, days := r.Person("member"), r.Options["days"].Int
	was, err := r.Admin.SetStreak(ctx, r.Caller, who, days)
	if err != nil {
		return chat.Reply{}, err
	}
	text := r.Say("The daily streak of %s was %d and is now %d. It grows again when they finish their next daily puzzle.", md.Name(who.Name), was, days)
	return r.Show(chat.Message{Title: r.Say("Streak set"), Text: text, Colour: screen.Good}), nil
}

func setHidden(hidden bool) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		who := r.Person("member")
		if err := r.Admin.SetHidden(ctx, r.Caller, who, hidden); err != nil {
			return chat.Reply{}, err
		}
		text := r.Say("%s is on the leaderboards, with all the points that they have earned.", md.Name(who.Name))
		if hidden {
			text = r.Say("%s is hidden from the leaderboards. They can still play and earn points. To show them again, use %s.", md.Name(who.Name), chat.Mention("moderate show"))
		}
		return r.Show(chat.Message{Title: r.Say("Leaderboards updated"), Text: text, Colour: screen.Good}), nil
	}
}

func moderateExcuseCommand() dispatch.Command {
	return moderateCommand("excuse", phrase.New("Set rest days, such as a holiday, on which nobody loses their streak"), excuse,
		screen.DateOption("from", phrase.New("The first day, such as 2027-03-14"), true),
		screen.DateOption("to", phrase.New("The last day (leave it out for a single day)"), false),
	)
}

func excuse(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	first, err := puzzles.ParseDate(r.Text("from"), screen.Today(r))
	if err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	last, err := puzzles.ParseDate(cmp.Or(r.Text("to"), r.Text("from")), screen.Today(r))
	if err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	if err := r.Admin.Excuse(ctx, r.Caller, first, last); err != nil {
		return chat.Reply{}, err
	}
	days := screen.LongDate(r.Language, first) + md.When(last != first, " – "+screen.LongDate(r.Language, last))
	meaning := r.Say("Members who skip a rest day keep their streak, and I send no reminders. Those who play earn points as usual.")
	return r.Show(chat.Message{Title: r.Say("Rest days set"), Text: md.Lines(md.Bold(days), meaning), Colour: screen.Good}), nil
}
