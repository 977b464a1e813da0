package learn

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/trainer/homework"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/md"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
)

// page shows a page as it stands. Once an answer is tried, what it brings
// takes the place of the teaching, so that the page still fits a phone.
func (v visit) page(b progress.Bookmark) (chat.Message, exercise.Figure) {
	lesson, page := b.Current(), b.Shown(v.Language)
	item := v.itemHeading(func(item homework.Item) bool { return item.Lesson == b.Lesson })
	if item == "" { // the member has gone on to another lesson meanwhile
		v.homework = homework.Homework{}
	}
	title := v.Say("Lesson %d of %d: %v", b.Lesson, course.Length(v.problem), lesson.Title)
	if lesson.Extra {
		title = v.Say("Extra: %v", lesson.Title)
	}
	m := chat.Message{
		Title:  md.Dotted(item, title),
		Text:   md.Paragraphs(md.Lines(md.Bold(page.Heading), prose(page.Teach)), asked(page)),
		Footer: md.Dotted(md.When(v.problem != problem.Main(), v.problem.Name), v.Say("Page %d of %d", b.PageNumber(), lesson.Pages())),
	}
	choice, tried := b.Picks.Last(page)
	switch {
	case b.OnLastPage():
		m.Colour, m.Footer = chat.Good, md.Dotted(v.Say("Lesson done"), v.lessonsDone(b))
		m.Rows = v.afterLesson(b)
	case !page.Asks():
		m.Rows = v.onward(b, v.nextButton(b))
	case !tried:
		m.Rows = v.choicesLeft(b, page)
	case !choice.Right:
		m.Colour, m.Rows = chat.Bad, v.choicesLeft(b, page)
		m.Text = md.Paragraphs(asked(page), md.Lines("❌ "+v.Say("You chose **%s**. Try again.", choice.Label), prose(choice.Correction)))
	default:
		m.Colour, m.Rows = chat.Good, v.onward(b, v.nextButton(b))
		m.Text = md.Paragraphs(
			posed(page),
			md.Lines("✅ "+choiceInFull(page.Answer()), prose(page.Working)),
			md.When(b.AsksAgain(page), v.Say("Now one more like it, to be sure.")),
		)
		return m, page.SolvedFigure()
	}
	return m, page.Figure
}

// choicesLeft returns a page's answers, with those that were tried greyed out, above the way back.
func (v visit) choicesLeft(b progress.Bookmark, page exercise.Page) []chat.Row {
	row := answerButtons(page, func(place int) string { return answerPageRoute.button(v, "", answerButton{b.Step, place}).ID })
	for _, place := range b.Picks.Places() {
		row.Buttons[place].Style, row.Buttons[place].Disabled = chat.Quiet, true
	}
	return append([]chat.Row{row}, v.onward(b)...)
}

// onward returns a row of some buttons, followed by Back and Lessons where those apply.
func (v visit) onward(b progress.Bookmark, buttons ...chat.Button) []chat.Row {
	if b.PageNumber() > 1 {
		buttons = append(buttons, previousPageRoute.button(v, v.Say("Back"), b.Step))
	}
	if v.homework.ID == 0 {
		buttons = append(buttons, v.lessonsButton())
	}
	if len(buttons) == 0 {
		return nil
	}
	return []chat.Row{chat.Buttons(buttons...)}
}

// afterLesson leads on, and puts a finished lesson to use.
func (v visit) afterLesson(b progress.Bookmark) []chat.Row {
	buttons := []chat.Button{v.nextButton(b)}
	if v.homework.ID != 0 {
		buttons[0] = NextItemButton(v.Language, v.homework.ID)
	}
	switch lesson := b.Current(); {
	case lesson.Drill != "":
		buttons = append(buttons, practiseButton(v.Language, lesson.Drill))
	case lesson.InvitesCode:
		buttons = append(buttons, v.codeButton())
	case lesson.HasSolution:
		buttons = append(buttons, v.solutionButton())
	}
	return v.onward(b, buttons...)
}

func (v visit) nextButton(b progress.Bookmark) chat.Button {
	return screen.Primary(nextPageRoute.button(v, v.Say("Next"), b.Step))
}
