package moderator

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/admin"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/store"
)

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
