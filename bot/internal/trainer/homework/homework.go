// Package homework holds the use cases of homework: setting it, doing it and grading it.
//
// Homework keeps its own copy of its puzzles, and a mark for each first answer. Lessons
// and code stay in each member's personal scope, and count wherever they were done.
package homework

import (
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/course"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// Homework is stored homework with its items. Its DueAt is in the server's zone.
type Homework struct {
	store.Homework
	Items    []Item
	Language string // the server's
}

// An Item is a lesson of 486's course, a puzzle to predict, or a problem to code.
type Item struct {
	Lesson  int
	Puzzle  store.Puzzle // one of the server's
	Random  int          // or the number, from 1, of a row that is drawn for each student
	Place   int          // of either kind of puzzle, among the homework's
	Problem *problem.Problem
}

// IsPuzzle reports whether the item is a row to predict.
func (i Item) IsPuzzle() bool { return i.Lesson == 0 && i.Problem == nil }

// Title returns the item's name.
func (i Item) Title() phrase.Phrase {
	switch {
	case i.Lesson != 0:
		return course.Name(problem.Main(), i.Lesson)
	case i.Problem != nil:
		return phrase.Verbatim(i.Problem.Title())
	case i.Random != 0:
		return phrase.New("Random row %d", i.Random)
	default:
		return phrase.Verbatim(i.Puzzle.Title)
	}
}

// deadline returns when homework is due for a student.
func deadline(h store.Homework, s store.Student) time.Time { return usecase.Later(h.DueAt, s.DueAt) }

// isFor reports whether the caller is in homework's class. Without a class, everyone is.
func isFor(c usecase.Caller, h store.Homework) bool {
	return h.Class == 0 || slices.Contains(c.Roles, h.Class)
}

func load(a *usecase.Action, id store.ID) (Homework, error) {
	stored, err := a.Tx.Homework(id)
	if err != nil {
		return Homework{}, err
	}
	if stored.ID == 0 {
		return Homework{}, usecase.Refuse("That homework has been removed. See what is open with /help.")
	}
	return withItems(a, stored)
}

func withItems(a *usecase.Action, stored store.Homework) (Homework, error) {
	assigned, err := a.Tx.Assigned(stored.ID)
	if err != nil {
		return Homework{}, err
	}
	h := Homework{Homework: stored, Language: a.Server.Speaks()}
	h.DueAt = h.DueAt.In(a.Calendar.Zone)
	for i := range course.Lessons(problem.Main()) {
		if h.Lessons&(1<<i) != 0 {
			h.Items = append(h.Items, Item{Lesson: i + 1})
		}
	}
	for place, p := range assigned {
		h.Items = append(h.Items, Item{Puzzle: p, Place: place})
	}
	for i := range h.Random {
		h.Items = append(h.Items, Item{Random: i + 1, Place: len(assigned) + i})
	}
	if h.Problem != 0 {
		h.Items = append(h.Items, Item{Problem: problem.Numbered(h.Problem)})
	}
	return h, nil
}

// List returns the server's homework, newest first. Each DueAt is in the server's zone.
func (svc *Service) List(ctx context.Context, c usecase.Caller) ([]store.Homework, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]store.Homework, error) {
		all, err := a.Tx.AllHomework()
		if err != nil {
			return nil, err
		}
		for i, h := range all {
			all[i].DueAt = h.DueAt.In(a.Calendar.Zone)
		}
		return all, nil
	})
}

// Key returns text that names homework even where titles repeat.
func Key(id store.ID) string { return "id:" + id.String() }

// find returns the homework with a title or key.
func find(a *usecase.Action, name string) (Homework, error) {
	all, err := a.Tx.AllHomework()
	if err != nil {
		return Homework{}, err
	}
	if i := slices.IndexFunc(all, func(h store.Homework) bool { return Key(h.ID) == name }); i >= 0 {
		return withItems(a, all[i])
	}
	titled := search.Titled(all, name, func(h store.Homework) string { return h.Title })
	switch len(titled) {
	case 0:
		return Homework{}, usecase.Refuse("There is no homework “%.80s” here. Pick one from the suggestions as you type.", name)
	case 1:
		return withItems(a, titled[0])
	default:
		return Homework{}, usecase.Refuse("More than one piece of homework is called “%s”. Pick one from the suggestions as you type.", titled[0].Title)
	}
}
