package classroom

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/say"
)

// post announces homework to its class. It names no puzzle, since those are hidden until it is due.
func post(l say.Language, h homework.Homework) chat.Message {
	lines := []string{md.Name(h.Title)}
	for i, item := range h.Items {
		switch {
		case item.Lesson != 0:
			lines = append(lines, "• "+l.Word(item.Title()))
		case item.Problem != nil:
			lines = append(lines, "• "+l.Say("Code: %v", item.Title()))
		case i+1 == len(h.Items) || !h.Items[i+1].IsPuzzle(): // the last puzzle stands for them all
			lines = append(lines, "• "+l.Count(item.Place+1, "%d puzzle: predict who wins", "%d puzzles: predict who wins", item.Place+1))
		}
	}
	return chat.Message{
		Content:  md.When(h.Class != 0, md.Role(h.Class)),
		PingRole: h.Class,
		Title:    "📚 " + l.Say("Homework"),
		Text:     md.Paragraphs(md.Lines(lines...), l.Say("Due %s (%s).", md.Absolute(h.DueAt), md.Relative(h.DueAt))),
		Footer:   l.Say("Other students can't see your work. Once you start, the moderators can."),
		Rows:     []chat.Row{chat.Buttons(screen.Primary(startRoute.Button(l.Say("Start"), h.ID)))},
	}
}

// Reminder returns the post that reminds a class of a deadline. It is zero if the
// homework is gone or already due, or if the whole class is done.
func Reminder(ctx context.Context, s dispatch.Services, c tasks.Claim) (chat.Post, error) {
	report, err := s.Homework.Report(ctx, c.Caller(s.Now()), homework.Key(c.Subject))
	if err != nil {
		return chat.Post{}, usecase.UnlessRefusal(err)
	}
	if s.Now().After(report.DueAt) {
		return chat.Post{}, nil
	}
	// If Discord won't count the class, someone may still be missing.
	holders, err := s.Publisher.CountHolders(ctx, c.Scope, report.Class)
	if err == nil && report.Unseen(holders) == 0 && len(report.With(homework.Done)) == len(report.Grades) {
		return chat.Post{}, nil
	}
	l := s.Languages.For(report.Language)
	m := post(l, report.Homework)
	m.Title = "⏰ " + l.Say("Homework is due soon")
	return chat.Post{Message: m, Channel: report.Channel, Key: chat.Key(int64(report.ID), report.DueAt.UnixMilli()), FirstTry: c.TriedAt}, nil
}
