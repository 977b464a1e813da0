package learn

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/trainer/progress"
)

func lessonsButton(r *dispatch.Request) chat.Button {
	return chat.Button{Label: "Lessons", ID: ownedID(r, "learn.lessons")}
}

func resumeButton(r *dispatch.Request) chat.Button {
	return chat.Button{Label: "Continue", ID: ownedID(r, "learn.resume"), Style: chat.Primary}
}

// listLessons shows what is done, with a menu to jump to any lesson.
func listLessons(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	b, err := r.Progress.Bookmark(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	var lines []string
	menu := chat.Row{Menu: "Go to a lesson"}
	for i, lesson := range course.Lessons() {
		number := i + 1
		name := fmt.Sprintf("%d. %s", number, lesson.Title)
		menu.Buttons = append(menu.Buttons, chat.Button{Label: name, ID: ownedID(r, "learn.jump", b.Step, number)})

		mark := "⬜"
		if b.Finished(number) {
			mark = "✅"
		}
		if number == b.Lesson {
			name = md.Bold(name) + fmt.Sprintf(" · page %d", b.Page+1)
		}
		lines = append(lines, mark+" "+name)
	}
	return r.Show(chat.Message{
		Title:  "From the rules to the code",
		Text:   md.Lines(lines...),
		Footer: lessonsDone(b),
		Colour: screen.Neutral,
		Rows:   []chat.Row{menu, chat.Buttons(resumeButton(r), solutionButton(r))},
	}), nil
}

func lessonsDone(b progress.Bookmark) string {
	lessons := len(course.Lessons())
	return fmt.Sprintf("%d of %d lessons finished", lessons-len(b.Unfinished()), lessons)
}
