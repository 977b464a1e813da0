package classroom

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/internal/md"
)

// UnlessQuestionIsOpen runs solve, unless the member has a homework puzzle open in some
// server. Then it refuses, with a button that leads back to that homework.
func UnlessQuestionIsOpen(ctx context.Context, r *dispatch.Request, solve func() (chat.Reply, error)) (chat.Reply, error) {
	open, err := secrecy.FindOpenQuestion(ctx, r.Runner, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	if open.Homework == 0 {
		return solve()
	}
	refusal := r.Say("You have a puzzle open in the homework “%s”. Answer it first, and then I can solve rows for you again.", md.Escape(open.Title))
	back := screen.Primary(startRoute.Button(r.Say("Back to the homework"), open.Homework))
	if open.Server != r.Server {
		refusal = md.Sentences(refusal, r.Say("You will find it under %s in its server.", chat.Mention("help")))
		back = screen.LinkButton(r.Say("Go to that server"), open.Server, open.Channel)
	}
	return dispatch.Aside(chat.Message{Content: "⚠️ " + refusal, Rows: []chat.Row{chat.Buttons(back)}}), nil
}
