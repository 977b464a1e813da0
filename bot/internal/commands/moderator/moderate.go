package moderator

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/store"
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

var (
	confirmResetRoute = dispatch.NewRoute("reset", func(b *resetButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.member), dispatch.Number(&b.asked)}
	})
	cancelResetRoute = dispatch.NewRoute("reset.cancel", dispatch.Record)
)

type resetButton struct {
	member store.ID
	asked  store.ID // the interaction that showed what the member would lose
}

func askReset(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who := r.Person("member")
	reset, err := r.Admin.PreviewReset(ctx, r.Caller, who)
	if err != nil {
		return chat.Reply{}, err
	}
	return r.Show(resetScreen(r.Language, reset, who.ID, r.ID)), nil
}

func confirmReset(ctx context.Context, r *dispatch.Request, b resetButton) (chat.Reply, error) {
	reset, err := r.Admin.ResetMember(ctx, r.Caller, b.member, b.asked)
	if err != nil {
		return chat.Reply{}, err
	}
	m := resetScreen(r.Language, reset, b.member, r.ID)
	if !reset.Done && len(reset.Losses) > 0 {
		m.Footer = r.Say("Nothing was cleared, because a moderator has changed something for this member since I asked. Check the numbers, and confirm again.")
	}
	return r.Show(m), nil
}

func cancelReset(ctx context.Context, r *dispatch.Request, member store.ID) (chat.Reply, error) {
	reset, err := r.Admin.PreviewReset(ctx, r.Caller, usecase.Person{ID: member})
	if err != nil {
		return chat.Reply{}, err
	}
	if len(reset.Losses) == 0 {
		return r.Show(resetScreen(r.Language, reset, member, r.ID)), nil
	}
	return r.Show(chat.Message{Title: r.Say("Reset cancelled"), Text: r.Say("%s keeps their scores.", nameOrGone(r.Language, reset.Name))}), nil
}

func resetScreen(l say.Language, reset admin.Reset, member, asking store.ID) chat.Message {
	name := nameOrGone(l, reset.Name)
	var losses []string
	for _, loss := range reset.Losses {
		losses = append(losses, "- "+l.Word(loss))
	}
	switch {
	case len(losses) == 0:
		return chat.Message{Title: l.Say("Nothing to reset"), Text: l.Say("%s has no points, streaks or ratings in this server.", name)}
	case reset.Done:
		return chat.Message{
			Title:  l.Say("Member reset"),
			Text:   md.Paragraphs(md.Lines(l.Say("Cleared for %s:", name), md.Lines(losses...)), l.Say("You can find these numbers again in %s.", chat.Mention("moderate log"))),
			Colour: chat.Good,
		}
	}
	return chat.Message{
		Title: l.Say("Reset this member?"),
		Text: md.Paragraphs(
			md.Lines(l.Say("In this server, %s will lose:", name), md.Lines(losses...)),
			l.Say("**This can't be undone.** Their rounds stay in the report. To hide them from the leaderboards and keep their scores, use %s instead.",
				chat.Mention("moderate hide")),
		),
		Colour: chat.Bad,
		Rows: []chat.Row{chat.Buttons(
			screen.Danger(confirmResetRoute.Button(l.Say("Confirm"), resetButton{member, asking})),
			cancelResetRoute.Button(l.Say("Cancel"), member),
		)},
	}
}
