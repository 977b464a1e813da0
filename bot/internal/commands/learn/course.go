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

var (
	openLessonRoute = dispatch.NewRoute("learn.open", func(b *lessonButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.lesson), dispatch.Optional(screen.ProblemField(&b.problem))}
	})
	answerPageRoute = newVisitRoute("learn.answer", func(b *answerButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.step), dispatch.Number(&b.choice)}
	})
	jumpRoute = newVisitRoute("learn.jump", func(b *jumpButton) []dispatch.Field {
		return []dispatch.Field{dispatch.Number(&b.step), dispatch.Number(&b.lesson)}
	})
	nextPageRoute     = newVisitRoute("learn.next", dispatch.OneNumber[int])
	previousPageRoute = newVisitRoute("learn.back", dispatch.OneNumber[int])
	resumeRoute       = newVisitRoute("learn.resume", noFields)
	lessonsRoute      = newVisitRoute("learn.lessons", noFields)
)

type (
	lessonButton struct {
		lesson  int // or 0, to go on where the member left the course
		problem *problem.Problem
	}
	answerButton struct{ step, choice int }
	jumpButton   struct{ step, lesson int }
)

func learnCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{
			Name: "learn", Description: phrase.New("Take the course, from the rules to the code"),
			Options: []chat.Option{
				{
					Name: "lesson", Type: chat.Integer, Min: 1, Max: len(course.Lessons(problem.Main())),
					Description: phrase.New("Which lesson to start (default: continue where you stopped)"),
				},
				screen.ProblemOption("problem", phrase.New("Which LeetCode problem to learn (default: 486, Predict the Winner)")),
			},
		},
		Visibility: dispatch.Private,
		Run: func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return visit{Request: r, problem: screen.Problem(r)}.openLesson(ctx, r.Options["lesson"].Int)
		},
		Buttons: []dispatch.Button{
			openLessonRoute.Handle(openFromElsewhere).Aside(),
			answerPageRoute.handle(answerPage),
			nextPageRoute.handle(nextPage),
			previousPageRoute.handle(previousPage),
			jumpRoute.handle(jumpToLesson),
			resumeRoute.handle(resume),
			lessonsRoute.handle(listLessons),
			solutionRoute.handle(showSolution),
			packedSolutionRoute.handle(showSolution),
			testRowsRoute.handle(showTestRows),
		},
	}
}

// LessonButton opens a lesson of a problem's course or, with 0, that course where the member left it.
func LessonButton(label string, p *problem.Problem, lesson int) chat.Button {
	return openLessonRoute.Button(label, lessonButton{lesson, p})
}

func openFromElsewhere(ctx context.Context, r *dispatch.Request, b lessonButton) (chat.Reply, error) {
	return visit{Request: r, problem: b.problem}.enterLesson(ctx, b.lesson)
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
	if err != nil {
		return chat.Reply{}, err
	}
	return v.showBookmark(ctx, b)
}

func resume(ctx context.Context, v visit, _ nothing) (chat.Reply, error) {
	return v.openLesson(ctx, 0)
}

func nextPage(ctx context.Context, v visit, step int) (chat.Reply, error) {
	return v.turnPage(ctx, step, course.Progress.Next)
}

func previousPage(ctx context.Context, v visit, step int) (chat.Reply, error) {
	return v.turnPage(ctx, step, course.Progress.Back)
}

func answerPage(ctx context.Context, v visit, b answerButton) (chat.Reply, error) {
	return v.turnPage(ctx, b.step, func(p course.Progress) course.Progress { return p.Answer(b.choice) })
}

func jumpToLesson(ctx context.Context, v visit, b jumpButton) (chat.Reply, error) {
	if b.lesson < 1 || b.lesson > len(course.Lessons(v.problem)) {
		return chat.Reply{}, dispatch.ErrUnknownButton
	}
	return v.turnPage(ctx, b.step, func(p course.Progress) course.Progress { return p.Open(b.lesson) })
}

// turnPage applies turn to the member's progress, unless they have moved on from the button's step.
func (v visit) turnPage(ctx context.Context, step int, turn func(course.Progress) course.Progress) (chat.Reply, error) {
	b, err := v.Progress.TurnPage(ctx, v.Caller, v.problem, step, turn)
	if err != nil {
		return chat.Reply{}, err
	}
	return v.showBookmark(ctx, b)
}

// showBookmark shows the page that the member is on, or the end of the course.
func (v visit) showBookmark(ctx context.Context, b progress.Bookmark) (chat.Reply, error) {
	if b.AtEnd() {
		return v.Show(v.end(b)), nil
	}
	m, figure := v.page(b)
	return illustrated(ctx, v.Request, m, figure)
}
