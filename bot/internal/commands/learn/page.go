package learn

import (
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/teach/exercise"
	"predictbot/bot/internal/trainer/progress"
)

// pageView shows a page as it stands. Once an answer is tried, what it brings
// takes the place of the teaching, so that the page still fits a phone.
func pageView(r *dispatch.Request, b progress.Bookmark) (chat.Message, exercise.Figure) {
	lesson, page := course.Lessons()[b.Lesson-1], b.Current()
	m := chat.Message{
		Title:  fmt.Sprintf("Lesson %d of %d: %s", b.Lesson, len(course.Lessons()), lesson.Title),
		Text:   md.Paragraphs(md.Lines(md.Bold(page.Heading), prose(page.Teach)), asked(page.Question)),
		Footer: fmt.Sprintf("Page %d of %d", b.Page+1, lesson.Pages()),
		Colour: screen.Neutral,
	}
	choice, tried := b.Picks.Last(page)
	switch {
	case b.Page == lesson.Pages()-1:
		m.Colour, m.Footer = screen.Good, md.Dotted("Lesson done", lessonsDone(b))
		m.Rows = onward(r, b, afterLesson(r, lesson)...)
	case !page.Asks():
		m.Rows = onward(r, b)
	case !tried:
		m.Rows = choicesLeft(r, b, page)
	case !choice.Right():
		m.Colour, m.Text = screen.Bad, correction(page, choice)
		m.Rows = choicesLeft(r, b, page)
	default:
		m.Colour, m.Text = screen.Good, working(page, b.Missed())
		m.Rows = onward(r, b)
		return m, page.SolvedFigure()
	}
	return m, page.Figure
}

func correction(page course.Page, choice exercise.Choice) string {
	return md.Paragraphs(
		asked(page.Question),
		md.Lines("❌ You chose "+md.Bold(choice.Label)+". Try again.", prose(choice.Correction)),
	)
}

func working(page course.Page, missed bool) string {
	return md.Paragraphs(
		posed(page.Question),
		md.Lines("✅ "+spelt(page.Answer()), prose(page.Working)),
		md.When(missed, "Now one more like it, to be sure."),
	)
}

// choicesLeft returns a page's answers, with those that were tried greyed out, above the way back.
func choicesLeft(r *dispatch.Request, b progress.Bookmark, page course.Page) []chat.Row {
	row := answerButtons(page.Question, func(place int) string { return ownedID(r, "learn.answer", b.Step, place) })
	for _, place := range b.Picks.Places() {
		row.Buttons[place].Style, row.Buttons[place].Disabled = chat.Quiet, true
	}
	return []chat.Row{row, chat.Buttons(wayBack(r, b)...)}
}

// onward returns the buttons of a page that leaves nothing to answer.
func onward(r *dispatch.Request, b progress.Bookmark, more ...chat.Button) []chat.Row {
	return []chat.Row{{Buttons: slices.Concat([]chat.Button{nextButton(r, b)}, more, wayBack(r, b))}}
}

func wayBack(r *dispatch.Request, b progress.Bookmark) []chat.Button {
	if b.Page == 0 {
		return []chat.Button{lessonsButton(r)}
	}
	return []chat.Button{{Label: "Back", ID: ownedID(r, "learn.back", b.Step)}, lessonsButton(r)}
}

// afterLesson returns the buttons that put a finished lesson to use.
func afterLesson(r *dispatch.Request, lesson course.Lesson) []chat.Button {
	switch {
	case lesson.Drill != "":
		return []chat.Button{practiseButton(lesson.Drill)}
	case lesson.HasSolution:
		return []chat.Button{solutionButton(r)}
	default:
		return nil
	}
}

func nextButton(r *dispatch.Request, b progress.Bookmark) chat.Button {
	return chat.Button{Label: "Next", ID: ownedID(r, "learn.next", b.Step), Style: chat.Primary}
}
