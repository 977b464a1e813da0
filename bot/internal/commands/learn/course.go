package learn

import (
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/course"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/exercise"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
)

func learnCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{
			Name: "learn", Description: "Take the course, from the rules to the code",
			Options: []chat.Option{{
				Name: "lesson", Type: chat.Integer, Min: 1, Max: len(course.Lessons()),
				Description: "The lesson to start; left out, you go on where you were",
			}},
		},
		Visibility: dispatch.Private,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return openLesson(ctx, r, r.Options["lesson"].Int)
		},
		Buttons: []dispatch.Button{
			dispatch.On("learn.open", 1, openFromElsewhere),   // LESSON, or 0 to resume
			owned("learn.answer", 3, "learn", answerPage),     // MEMBER:STEP:PLACE
			owned("learn.next", 2, "learn", nextPage),         // MEMBER:STEP
			owned("learn.back", 2, "learn", previousPage),     // MEMBER:STEP
			owned("learn.jump", 3, "learn", jumpToLesson),     // MEMBER:STEP:LESSON
			owned("learn.resume", 1, "learn", resume),         // MEMBER
			owned("learn.lessons", 1, "learn", listLessons),   // MEMBER
			owned("learn.solution", 2, "learn", showSolution), // MEMBER:LANGUAGE
			owned("learn.tests", 1, "learn", showTestRows),    // MEMBER
		},
	}
}

func openLesson(ctx context.Context, r *dispatch.Request, lesson int) (chat.Reply, error) {
	b, err := r.Trainer.OpenCourse(ctx, r.Caller, lesson)
	if err != nil {
		return chat.Reply{}, err
	}
	return showBookmark(ctx, r, b)
}

// openFromElsewhere serves the buttons with which other commands point to the course.
func openFromElsewhere(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return aside(openLesson(ctx, r, int(r.Numbers[0])))
}

func resume(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return openLesson(ctx, r, 0)
}

func answerPage(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return turnPage(ctx, r, func(p course.Progress) course.Progress { return p.Answer(int(r.Numbers[2])) })
}

func nextPage(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return turnPage(ctx, r, course.Progress.Next)
}

func previousPage(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	return turnPage(ctx, r, course.Progress.Back)
}

func jumpToLesson(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	lesson := r.Numbers[2]
	if lesson < 1 || lesson > int64(len(course.Lessons())) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	return turnPage(ctx, r, func(p course.Progress) course.Progress { return p.Open(int(lesson)) })
}

func turnPage(ctx context.Context, r *dispatch.Request, turn func(course.Progress) course.Progress) (chat.Reply, error) {
	b, err := r.Trainer.TurnPage(ctx, r.Caller, int(r.Numbers[1]), turn)
	if err != nil {
		return chat.Reply{}, err
	}
	return showBookmark(ctx, r, b)
}

func showBookmark(ctx context.Context, r *dispatch.Request, b trainer.Bookmark) (chat.Reply, error) {
	if b.AtEnd() {
		return r.Show(endView(r, b)), nil
	}
	m, figure := pageView(r, b)
	return illustrated(ctx, r, m, figure)
}

// pageView shows a page as it stands. Once an answer is tried, what it brings
// takes the place of the teaching, so that the page still fits a phone.
func pageView(r *dispatch.Request, b trainer.Bookmark) (chat.Message, exercise.Figure) {
	lesson, page, tried := course.Lessons()[b.Lesson-1], b.Current(), b.Picks.Places()
	m := chat.Message{
		Title:  fmt.Sprintf("Lesson %d of %d: %s", b.Lesson, len(course.Lessons()), lesson.Title),
		Text:   md.Paragraphs(md.Lines(md.Bold(page.Heading), prose(page.Teach)), asked(page.Question)),
		Footer: fmt.Sprintf("Page %d of %d", b.Page+1, lesson.Pages()),
		Colour: screen.Neutral,
	}
	switch {
	case b.Page == lesson.Pages()-1:
		m.Colour, m.Footer = screen.Good, "Lesson done · "+lessonsDone(b)
		m.Rows = []chat.Row{onward(r, b, afterLesson(r, lesson)...)}
		return m, page.Figure
	case !page.Asks():
		m.Rows = []chat.Row{onward(r, b)}
		return m, page.Figure
	case len(tried) == 0:
		m.Rows = []chat.Row{choicesLeft(r, b, page), chat.Buttons(wayBack(r, b)...)}
		return m, page.Figure
	}

	choice := page.Choices[tried[len(tried)-1]]
	m.Colour = screen.Colour(choice.Right())
	if !choice.Right() {
		m.Text = md.Paragraphs(asked(page.Question), md.Lines("❌ "+md.Bold("Not "+choice.Label+".")+" Try again.", prose(choice.Correction)))
		m.Rows = []chat.Row{choicesLeft(r, b, page), chat.Buttons(wayBack(r, b)...)}
		return m, page.Figure
	}
	m.Text = md.Paragraphs(
		posed(page.Question),
		md.Lines("✅ "+spelt(choice), prose(page.Working)),
		md.When(b.Missed(), "Now one more like it, to be sure."),
	)
	m.Rows = []chat.Row{onward(r, b)}
	return m, page.SolvedFigure()
}

// choicesLeft returns a page's answers, with those that were tried greyed out.
func choicesLeft(r *dispatch.Request, b trainer.Bookmark, page course.Page) chat.Row {
	row := answerButtons(page.Question, func(place int) string { return ownedID(r, "learn.answer", b.Step, place) })
	for _, place := range b.Picks.Places() {
		row.Buttons[place].Style, row.Buttons[place].Disabled = chat.Quiet, true
	}
	return row
}

// onward returns the buttons of a page that leaves nothing to answer.
func onward(r *dispatch.Request, b trainer.Bookmark, more ...chat.Button) chat.Row {
	return chat.Buttons(slices.Concat([]chat.Button{nextButton(r, b)}, more, wayBack(r, b))...)
}

func wayBack(r *dispatch.Request, b trainer.Bookmark) []chat.Button {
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

func nextButton(r *dispatch.Request, b trainer.Bookmark) chat.Button {
	return chat.Button{Label: "Next", ID: ownedID(r, "learn.next", b.Step), Style: chat.Primary}
}
