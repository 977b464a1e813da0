package learn

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/internal/phrase"
)

func learnCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{
			Name: "learn", Description: phrase.New("Take the course, from the rules to the code"),
			Options: []chat.Option{{
				Name: "lesson", Type: chat.Integer, Min: 1, Max: len(course.Lessons()),
				Description: phrase.New("The lesson to start; left out, you go on where you were"),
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
	b, err := r.Progress.OpenCourse(ctx, r.Caller, lesson)
	if err != nil {
		return chat.Reply{}, err
	}
	return showBookmark(ctx, r, b)
}

// openFromElsewhere serves the buttons with which other commands point to the course.
// A member who is in that very lesson keeps their page.
func openFromElsewhere(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	b, err := r.Progress.Bookmark(ctx, r.Caller)
	if err != nil {
		return chat.Reply{}, err
	}
	lesson := int(r.Numbers[0])
	if lesson == b.Lesson && !b.AtEnd() {
		lesson = 0
	}
	return aside(openLesson(ctx, r, lesson))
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
	b, err := r.Progress.TurnPage(ctx, r.Caller, int(r.Numbers[1]), turn)
	if err != nil {
		return chat.Reply{}, err
	}
	return showBookmark(ctx, r, b)
}

func showBookmark(ctx context.Context, r *dispatch.Request, b progress.Bookmark) (chat.Reply, error) {
	if b.AtEnd() {
		return r.Show(endView(r, b)), nil
	}
	m, figure := pageView(r, b)
	return illustrated(ctx, r, m, figure)
}
