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
	days := chat.Option{Name: "days", Type: chat.Integer, Description: phrase.New("The streak's new length"), Required: true, Max: 100_000}
	return moderateCommand("streak", phrase.New("Set a member's daily streak"), setStreak, memberOption(), days)
}

func moderateHideCommand() dispatch.Command {
	return moderateCommand("hide", phrase.New("Take a member off the boards"), setHidden(true), memberOption())
}

func moderateShowCommand() dispatch.Command {
	return moderateCommand("show", phrase.New("Put a member back on the boards"), setHidden(false), memberOption())
}

func setStreak(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who, days := r.Person("member"), r.Options["days"].Int
	was, err := r.Admin.SetStreak(ctx, r.Caller, who, days)
	text := r.Say("The daily streak of %s was %d and is now %d. Their next daily adds to it.", md.Name(who.Name), was, days)
	return r.Show(chat.Message{Title: r.Say("Streak set"), Text: text, Colour: screen.Good}), err
}

func setHidden(hidden bool) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		who := r.Person("member")
		text := r.Say("%s is on the boards, with all that they have earned.", md.Name(who.Name))
		if hidden {
			text = r.Say("%s is off the boards, and can still play and earn. Undo it with %s.", md.Name(who.Name), chat.Mention("moderate show"))
		}
		return r.Show(chat.Message{Title: r.Say("Boards updated"), Text: text, Colour: screen.Good}), r.Admin.SetHidden(ctx, r.Caller, who, hidden)
	}
}

func moderateExcuseCommand() dispatch.Command {
	return moderateCommand("excuse", phrase.New("Make rest days of a holiday, so that it ends no streak"), excuse,
		screen.DateOption("from", phrase.New("The first day, such as 2027-03-14"), true),
		screen.DateOption("to", phrase.New("The last day (default: the same)"), false),
	)
}

func excuse(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	first, firstErr := puzzles.ParseDate(r.Text("from"), screen.Today(r))
	last, lastErr := puzzles.ParseDate(cmp.Or(r.Text("to"), r.Text("from")), screen.Today(r))
	if err := cmp.Or(firstErr, lastErr); err != nil {
		return chat.Reply{}, usecase.Unreadable(err)
	}
	days := screen.LongDate(r.Language, first) + md.When(last != first, " – "+screen.LongDate(r.Language, last))
	return r.Show(chat.Message{
		Title:  r.Say("Rest days set"),
		Text:   md.Lines(md.Bold(days), r.Say("Missing a rest day costs no streak and no freeze, and nobody is reminded. Playing on one counts as usual.")),
		Colour: screen.Good,
	}), r.Admin.Excuse(ctx, r.Caller, first, last)
}
