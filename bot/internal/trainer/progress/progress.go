// Package progress holds the use cases of a learner's progress: the courses, their code, the drills and the questions to review.
package progress

import (
	"context"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// view returns what read finds in a snapshot of a scope.
func view[T any](ctx context.Context, svc *Service, scope store.ID, read func(*store.Tx) (T, error)) (found T, err error) {
	err = svc.run.Store.View(ctx, scope, func(tx *store.Tx) (err error) {
		found, err = read(tx)
		return err
	})
	return found, err
}

// Learning is what a member has done in the courses and the drills.
type Learning struct {
	LessonsDone, Lessons int
	Solved               []int   // the problems, by number
	Milestone            bool    // of 486's course
	Drills               []Drill // of the kinds that were played in this scope
}

// Learning returns any member's drills in the caller's scope. Progress in the courses
// is private, so it is added only when members ask about themselves.
func (svc *Service) Learning(ctx context.Context, c usecase.Caller, member store.ID) (learning Learning, err error) {
	drills, err := view(ctx, svc, c.Scope, func(tx *store.Tx) ([]store.Drill, error) { return tx.Drills(member) })
	if err != nil {
		return Learning{}, err
	}
	for _, stored := range drills {
		if stored.Tally.Played > 0 {
			learning.Drills = append(learning.Drills, drillFrom(stored))
		}
	}
	if member != c.Member {
		return learning, nil
	}
	for _, p := range problem.All() {
		b, err := svc.Bookmark(ctx, member, p)
		if err != nil {
			return learning, err
		}
		learning.Lessons += course.Length(p)
		learning.LessonsDone += course.Length(p) - len(b.Unfinished())
		learning.Milestone = learning.Milestone || p == problem.Main() && b.Milestone()
		if b.Solved() {
			learning.Solved = append(learning.Solved, p.Number)
		}
	}
	return learning, nil
}
