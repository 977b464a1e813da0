package learn

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
)

func learnCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{
			Name: "learn", Description: phrase.New("Take the course, from the rules to the code"),
			Options: []chat.Option{
				{
					Name: "lesson", Type: chat.Integer, Min: 1, Max: len(course.Lessons(problem.Main())),
					Description: phrase.New("The lesson to start; left out, you go on where you were"),
				},
				screen.ProblemOption("problem", phrase.New("Whose course (default: 486)")),
			},
		},
		Visibility: dispatch.Private,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return visit{Request: r, problem: screen.Problem(r)}.openLesson(ctx, r.Options["lesson"].Int)
		},
		Buttons: []dispatch.Button{
			dispatch.On("learn.open", 1, openFromElsewhere).With(1), // a lesson, or 0 to resume; and a problem
			visiting("learn.answer", 2, answerPage),                 // a step and a place
			visiting("learn.next", 1, turning(course.Progress.Next)),
			visiting("learn.back", 1, turning(course.Progress.Back)),
			visiting("learn.jump", 2, jumpToLesson), // a step and a lesson
			visiting("learn.resume", 0, func(ctx context.Context, v visit) (chat.Reply, error) { return v.openLesson(ctx, 0) }),
			visiting("learn.lessons", 0, listLessons),
			visiting("learn.solution", 1, showSolution), // which, counted through each form's languages
			visiting("learn.tests", 0, showTestRows),
		},
	}
}

// LessonButton opens a lesson of a problem's course or, with 0, that course where the member left it.
func LessonButton(label string, p *problem.Problem, lesson int) chat.Button {
	return chat.Button{Label: label, ID: dispatch.ButtonID("learn.open", int64(lesson), int64(p.Number))}
}

func openFromElsewhere(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	p, err := screen.NumberedProblem(r.Numbers[1])
	if err != nil {
		return chat.Reply{}, err
	}
	return aside(visit{Request: r, problem: p}.enterLesson(ctx, int(r.Numbers[0])))
}

// enterLesson is openLesson, but a member who is in that very lesson keeps their page.
func (v visit) enterLesson(ctx context.Context, lesson int) (chat.Reply, error) {
	b, err := v.Progress.Bookmark(ctx, v.User.ID, v.problem)
	if err != nil {
		return chat.Reply{}, err
	}
	if lesson == b.Lesson && !b.AtEnd() {
		lesson = 0
	}
	return v.openLesson(ctx, lesson)
}

func (v visit) openLesson(ctx context.Context, lesson int) (chat.Reply, error) {
	b, err := v.Progress.OpenCourse(ctx, v.Caller, v.problem, lesson)
	return v.showBookmark(ctx, b, err)
}

func answerPage(ctx context.Context, v visit) (chat.Reply, error) {
	return turning(func(p course.Progress) course.Progress { return p.Answer(int(v.Numbers[2])) })(ctx, v)
}

func jumpToLesson(ctx context.Context, v visit) (chat.Reply, error) {
	lesson := v.Numbers[2]
	if lesson < 1 || lesson > int64(len(course.Lessons(v.problem))) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	return turning(func(p course.Progress) course.Progress { return p.Open(int(lesson)) })(ctx, v)
}

// turning returns the handler of a button whose first number, after its owner, is a step.
func turning(turn func(course.Progress) course.Progress) func(context.Context, visit) (chat.Reply, error) {
	return func(ctx context.Context, v visit) (chat.Reply, error) {
		b, err := v.Progress.TurnPage(ctx, v.Caller, v.problem, int(v.Numbers[1]), turn)
		return v.showBookmark(ctx, b, err)
	}
}

// showBookmark takes the results of a use case that returns a bookmark.
func (v visit) showBookmark(ctx context.Context, b progress.Bookmark, err error) (chat.Reply, error) {
	switch {
	case err != nil:
		return chat.Reply{}, err
	case b.AtEnd():
		return v.Show(v.end(b)), nil
	}
	m, figure := v.page(b)
	return illustrated(ctx, v.Request, m, figure)
}
