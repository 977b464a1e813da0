package progress

import (
	"context"

	"predictbot/bot/internal/teach/course"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// seeds bounds a first seed, so that an exported one is exact in JSON.
const seeds = 1 << 48

// A Bookmark is a member's progress in the course, which is the same in every server.
type Bookmark struct {
	course.Progress
	Step int // a click that names another is stale
}

// Bookmark returns the caller's place in the course, and changes nothing.
func (t *Tracker) Bookmark(ctx context.Context, c usecase.Caller) (Bookmark, error) {
	return t.bookmarkOf(ctx, c.Member)
}

// OpenCourse goes to the start of a lesson, numbered from 1, or with 0 to where the caller left off.
func (t *Tracker) OpenCourse(ctx context.Context, c usecase.Caller, lesson int) (Bookmark, error) {
	lessons := len(course.Lessons())
	if lesson < 0 || lesson > lessons {
		return Bookmark{}, usecase.Refuse("The course has lessons 1 to %d. Choose one of those.", lessons)
	}
	b, err := t.bookmarkOf(ctx, c.Member)
	if err != nil || b.Step > 0 && lesson == 0 {
		return b, err
	}
	if b.Step == 0 {
		b.Seed = t.run.Random.Int64N(seeds)
	}
	return t.moveBookmark(ctx, c, b.Step, b.Open(max(lesson, 1)))
}

// TurnPage applies one of [course.Progress]'s steps to the caller's progress,
// unless the click that asks for it is stale.
func (t *Tracker) TurnPage(ctx context.Context, c usecase.Caller, step int, turn func(course.Progress) course.Progress) (Bookmark, error) {
	b, err := t.bookmarkOf(ctx, c.Member)
	if err != nil || b.Step != step {
		return b, err
	}
	// A turn rebuilds the page, which searches for a row, so it is made outside the update.
	turned := turn(b.Progress)
	if turned == b.Progress {
		return b, nil
	}
	return t.moveBookmark(ctx, c, step, turned)
}

// moveBookmark saves progress that was made from a step. If another click has
// moved the bookmark since, that click stands.
func (t *Tracker) moveBookmark(ctx context.Context, c usecase.Caller, from int, p course.Progress) (Bookmark, error) {
	c.Scope = c.Member
	saved, err := usecase.Update(ctx, t.run, c, func(a *usecase.Action) (store.Course, error) {
		stored, err := a.Tx.Course(a.Member)
		if err != nil || stored.Step != from {
			return stored, err
		}
		stored = store.Course{
			Member: a.Member, Lesson: p.Lesson, Page: p.Page, Seed: p.Seed,
			Picked: int(p.Picks), Step: from + 1, Done: p.Done,
		}
		return stored, a.Tx.SaveCourse(stored)
	})
	return bookmarkIn(saved), err
}

func (t *Tracker) bookmarkOf(ctx context.Context, member store.ID) (Bookmark, error) {
	var stored store.Course
	err := t.run.Store.View(ctx, member, func(tx *store.Tx) (err error) {
		stored, err = tx.Course(member)
		return err
	})
	return bookmarkIn(stored), err
}

func bookmarkIn(c store.Course) Bookmark {
	progress := course.Progress{Lesson: c.Lesson, Page: c.Page, Seed: c.Seed, Picks: course.Picks(c.Picked), Done: c.Done}
	return Bookmark{Progress: progress.Resume(), Step: c.Step}
}

// Learning is what a member has done in the course and the drills.
type Learning struct {
	LessonsDone, Lessons int
	Drills               []DrillTally // of the kinds that were played in this scope
}

// A DrillTally counts a member's answers in one kind of drill.
type DrillTally struct {
	Kind string
	store.Tally
}

// Learning returns any member's progress in the course, and their drills in the caller's scope.
func (t *Tracker) Learning(ctx context.Context, c usecase.Caller, member store.ID) (Learning, error) {
	b, err := t.bookmarkOf(ctx, member)
	if err != nil {
		return Learning{}, err
	}
	drills, err := t.drillsOf(ctx, c.Scope, member)
	if err != nil {
		return Learning{}, err
	}
	lessons := len(course.Lessons())
	learning := Learning{LessonsDone: lessons - len(b.Unfinished()), Lessons: lessons}
	for _, d := range drills {
		if d.Tally.Played > 0 {
			learning.Drills = append(learning.Drills, DrillTally{Kind: d.Kind, Tally: d.Tally})
		}
	}
	return learning, nil
}
