package learn

import (
	"context"
	"fmt"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/problem"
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
		Rows:   []chat.Row{menu, chat.Buttons(v.resumeButton(), v.solutionButton(), v.codeButton())},
	}), nil
}

func (v visit) lessonsDone(b progress.Bookmark) string {
	lessons := course.Length(v.problem)
	return v.Say("%d of %d lessons finished", lessons-len(b.Unfinished()), lessons)
}

// end follows the last lesson. It says how the first tries went, and claims no more than they show.
func (v visit) end(b progress.Bookmark) chat.Message {
	if !b.Complete() {
		var unfinished []string
		for _, number := range b.Unfinished() {
			unfinished = append(unfinished, strconv.Itoa(number))
		}
		return chat.Message{
			Title:  v.Say("That was the last lesson"),
			Text:   v.Say("Lessons still to do: %s. **Next** opens the first of them.", md.Join(", ", unfinished...)),
			Footer: v.lessonsDone(b),
			Rows:   []chat.Row{chat.Buttons(v.nextButton(b), v.solutionButton(), v.lessonsButton())},
		}
	}
	tries, weak := b.FirstTries(), b.Weak()
	var names []string
	for _, number := range weak {
		names = append(names, fmt.Sprintf("%s (%d)", v.Word(course.Lessons(v.problem)[number-1].Title), number))
	}
	m := chat.Message{
		Title: v.Say("Course complete"),
		Text: md.Paragraphs(
			md.Lines(
				md.When(tries.Played > 0, md.Bold(v.Say("First try: %d of %d", tries.Right, tries.Played))),
				md.When(len(weak) > 0, v.Say("Worth another look: %s. What you missed comes back in %s.", md.Join(", ", names...), chat.Mention("review"))),
			),
			v.Say("The real test is to write the solution yourself. Press **Write the code**, and I'll check it."),
		),
		Footer: md.Dotted(v.problem.Name, v.lessonsDone(b)),
		Rows:   []chat.Row{chat.Buttons(screen.Primary(v.codeButton()), v.solutionButton(), v.lessonsButton())},
	}
	if b.Solved() {
		m.Text, m.Colour = md.Paragraphs(m.Text, "🎓 "+v.Say("Your solution has been accepted.")), chat.Gold
	}
	if v.problem == problem.Main() {
		m.Rows = append(m.Rows, chat.Buttons(testRowsRoute.button(v, v.Say("Test rows"), nothing{}), practiseButton(v.Language, drill.Code)))
	}
	m.Rows = append(m.Rows, v.otherCourses())
	return m
}

func (v visit) otherCourses() chat.Row {
	menu := chat.Row{Menu: v.Say("Learn a similar problem")}
	for _, p := range problem.All() {
		if p != v.problem {
			menu.Buttons = append(menu.Buttons, LessonButton(p.Title(), p, 0))
		}
	}
	return menu
}
