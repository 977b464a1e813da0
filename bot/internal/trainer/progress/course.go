package progress

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

// seeds bounds a first seed, so that an exported one is exact in JSON.
const seeds = 1 << 48

// A Bookmark is a member's progress in a problem's course, which is the same in every server.
type Bookmark struct {
	course.Progress
	Step     int // counts its moves; a button that carries an earlier step is stale
	Lessons  []store.Lesson
	Solution store.Solution
	graduate bool // they earned the milestone in an earlier release, when it needed no accepted code
}

// FirstTries counts the first tries of all lessons.
func (b Bookmark) FirstTries() (all store.Tally) {
	for _, lesson := range b.Lessons {
		all.Played += lesson.FirstTries().Played
		all.Right += lesson.FirstTries().Right
	}
	return all
}

// Weak returns the numbers of the lessons with under two thirds of their first tries right.
func (b Bookmark) Weak() (numbers []int) {
	for _, lesson := range b.Lessons {
		if tally := lesson.FirstTries(); 3*tally.Right < 2*tally.Played {
			numbers = append(numbers, lesson.Number)
		}
	}
	return numbers
}

// Solved reports whether the member has had a solution accepted.
func (b Bookmark) Solved() bool { return !b.Solution.AcceptedAt.IsZero() }

// Milestone reports whether they have earned the course's milestone.
func (b Bookmark) Milestone() bool { return b.graduate || b.Complete() && b.Solved() }

// Bookmark returns a member's place in a course, and changes nothing.
func (svc *Service) Bookmark(ctx context.Context, member store.ID, p *problem.Problem) (Bookmark, error) {
	return view(ctx, svc, member, func(tx *store.Tx) (Bookmark, error) { return bookmark(tx, member, p) })
}

func bookmark(tx *store.Tx, member store.ID, p *problem.Problem) (b Bookmark, err error) {
	stored, err := tx.Bookmark(member, p.Number)
	if err != nil {
		return b, err
	}
	b.Step, b.graduate = stored.Step, stored.Graduate
	b.Progress = course.Progress{Problem: p, Lesson: stored.Lesson, Page: stored.Page, Seed: stored.Seed, Picks: course.Picks(stored.Picked)}.Resume()
	b.Lessons, err = tx.Lessons(member, p.Number)
	if err != nil {
		return b, err
	}
	for _, lesson := range b.Lessons {
		if !lesson.FinishedAt.IsZero() {
			b.Done |= 1 << (lesson.Number - 1)
		}
	}
	b.Solution, err = tx.Solution(member, p.Number)
	return b, err
}

// OpenCourse goes to the start of a lesson, numbered from 1, or with 0 to where the caller left off.
func (svc *Service) OpenCourse(ctx context.Context, c usecase.Caller, p *problem.Problem, lesson int) (Bookmark, error) {
	lessons := len(course.Lessons(p))
	if lesson < 0 || lesson > lessons {
		return Bookmark{}, usecase.Refuse("The course has lessons 1 to %d. Choose one of those.", lessons)
	}
	b, err := svc.Bookmark(ctx, c.Member, p)
	if err != nil || b.Step > 0 && lesson == 0 {
		return b, err
	}
	if b.Step == 0 {
		b.Seed = svc.run.Random.Int64N(seeds)
	}
	return svc.moveBookmark(ctx, c, b.Step, b.Open(max(lesson, 1)))
}

// TurnPage applies one of [course.Progress]'s steps to the caller's progress,
// unless the click that asks for it is stale.
func (svc *Service) TurnPage(ctx context.Context, c usecase.Caller, p *problem.Problem, step int, turn func(course.Progress) course.Progress) (Bookmark, error) {
	b, err := svc.Bookmark(ctx, c.Member, p)
	if err != nil || b.Step != step {
		return b, err
	}
	// A turn rebuilds the page, which searches for a row, so it is made outside the update.
	turned := turn(b.Progress)
	if turned == b.Progress {
		return b, nil
	}
	return svc.moveBookmark(ctx, c, step, turned)
}

// moveBookmark saves progress that was made from a step. If another click has
// moved the bookmark since, that click stands.
func (svc *Service) moveBookmark(ctx context.Context, c usecase.Caller, from int, to course.Progress) (Bookmark, error) {
	answered, right := to.FirstTry()
	return usecase.Update(ctx, svc.run, c.AtHome(), func(a *usecase.Action) (Bookmark, error) {
		b, err := bookmark(a.Tx, a.Member, to.Problem)
		if err != nil || b.Step != from {
			return b, err
		}
		if answered || to.Done != b.Done {
			if err := b.record(a, to, answered, right); err != nil {
				return b, err
			}
		}
		if err := recordInRuns(a, b.Progress, to, answered, right); err != nil {
			return b, err
		}
		err = a.Tx.SaveBookmark(store.Bookmark{
			Member: a.Member, Problem: to.Problem.Number, Lesson: to.Lesson, Page: to.Page, Seed: to.Seed,
			Picked: int(to.Picks), Step: from + 1, Graduate: b.graduate,
		})
		if err != nil {
			return b, err
		}
		return bookmark(a.Tx, a.Member, to.Problem)
	})
}

// record notes an answer, or else that the lesson is finished. Only a member's very first
// answer to a page counts for their score, and every miss comes back in review.
func (b Bookmark) record(a *usecase.Action, at course.Progress, answered, right bool) error {
	lesson := store.Lesson{Member: a.Member, Problem: at.Problem.Number, Number: at.Lesson}
	if i := slices.IndexFunc(b.Lessons, func(l store.Lesson) bool { return l.Number == at.Lesson }); i >= 0 {
		lesson = b.Lessons[i]
	}
	if !answered {
		lesson.FinishedAt = a.At
		return a.Tx.SaveLesson(lesson)
	}
	page := uint(1) << at.Page
	if right && lesson.Asked&page == 0 {
		lesson.Solved |= page
	}
	lesson.Asked |= page
	if !right {
		if err := miss(a, store.Topic{Problem: lesson.Problem, Lesson: at.Lesson, Page: at.Page}); err != nil {
			return err
		}
	}
	return a.Tx.SaveLesson(lesson)
}

// recordInRuns notes a step inside a lesson for homework, which counts a lesson afresh
// each time that it is set. A run begins with the first thing done on the lesson's first page.
func recordInRuns(a *usecase.Action, from, to course.Progress, answered, right bool) error {
	if to.Problem != problem.Main() || to.Lesson != from.Lesson || to.AtEnd() {
		return nil
	}
	step := store.Lesson{Member: a.Member, Problem: to.Problem.Number, Number: to.Lesson}
	if from.PageNumber() == 1 && from.Picks == 0 && (answered || to.PageNumber() > 1) {
		if err := a.Tx.BeginRun(step, a.At); err != nil {
			return err
		}
	}
	switch {
	case answered && right:
		step.Asked, step.Solved = 1<<to.Page, 1<<to.Page
	case answered:
		step.Asked = 1 << to.Page
	case to.OnLastPage():
		step.FinishedAt = a.At
	default:
		return nil
	}
	return a.Tx.AddToRuns(step)
}

// HasMet reports whether the caller has finished the lesson that teaches a theme's idea.
func (svc *Service) HasMet(ctx context.Context, c usecase.Caller, theme puzzles.Theme) (bool, error) {
	return svc.run.Store.FinishedLesson(ctx, c.Member, problem.Main().Number, course.LessonFor(theme))
}
