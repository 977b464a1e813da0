package moderator

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/puzzles"
)

func setStreak(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who, days := r.Person("member"), r.Options["days"].Int
	was, err := r.Admin.SetStreak(ctx, r.Caller, who, days)
	if err != nil {
		return chat.Reply{}, err
	}
	text := r.Say("The daily streak of %s was %d and is now %d. It grows again when they finish their next daily puzzle.", md.Name(who.Name), was, days)
	return r.Show(chat.Message{Title: r.Say("Streak set"), Text: text, Colour: chat.Good}), nil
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
		return r.Show(chat.Message{Title: r.Say("Leaderboards updated"), Text: text, Colour: chat.Good}), nil
	}
}

func excuseDays(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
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
	return r.Show(chat.Message{Title: r.Say("Rest days set"), Text: md.Lines(md.Bold(days), meaning), Colour: chat.Good}), nil
}
