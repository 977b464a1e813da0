package learn

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/teach/course"
)

func (v visit) lessonsButton() chat.Button {
	return lessonsRoute.button(v, v.Say("Lessons"), nothing{})
}
func (v visit) resumeButton() chat.Button {
	return screen.Primary(resumeRoute.button(v, v.Say("Continue"), nothing{}))
}

// listLessons shows what is done, with a menu to jump to any lesson.
func listLessons(ctx context.Context, v visit, _ nothing) (chat.Reply, error) {
	b, err := v.Progress.Bookmark(ctx, v.User.ID, v.problem)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []string
	menu := chat.Row{Menu: v.Say("Go to a lesson")}
	for i, lesson := range course.Lessons(v.problem) {
		number := i + 1
		name := fmt.Sprintf("%d. %s", number, v.Word(lesson.Title))
		if lesson.Extra {
			name = v.Say("Extra: %v", lesson.Title)
		}
		menu.Buttons = append(menu.Buttons, jumpRoute.button(v, name, jumpButton{b.Step, number}))

		mark := "⬜"
		if b.Finished(number) {
			mark = "✅"
		}
		if number == b.Lesson {
			name = md.Dotted(md.Bold(name), v.Say("page %d", b.PageNumber()))
		}
		lines = append(lines, mark+" "+name)
	}
	return v.Show(chat.Message{
		Title:  v.problem.Title(),
		Text:   md.Lines(lines...),
		Footer: v.lessonsDone(b),
		Colour: screen.Neutral,
		Rows:   []chat.Row{menu, chat.Buttons(v.resumeButton(), v.solutionButton(), v.codeButton())},
	}), nil
}

func (v visit) lessonsDone(b progress.Bookmark) string {
	lessons := course.Length(v.problem)
	return v.Say("%d of %d lessons finished", lessons-len(b.Unfinished()), lessons)
}
