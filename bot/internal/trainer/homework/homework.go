// Package class holds the use cases of homework: setting it, doing it and reporting on it.
//
// Homework keeps its own copy of its puzzles, and a mark for each first try. Lessons and
// code stay in each member's personal scope, and count however they were done.
package homework

import (
	"time"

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

// Homework is stored homework with its items.
type Homework struct {
	store.Homework
	Items    []Item
	ClosesAt time.Time // later work is late
	Language string    // the server's
}

// An Item is one of: a lesson of 486's course, a puzzle to call, or a problem to code.
type Item struct {
	Lesson  int
	Puzzle  store.Puzzle
	Place   int // of a puzzle, among the homework's
	Problem *problem.Problem
}

// IsPuzzle reports whether the item is a puzzle to call.
func (i Item) IsPuzzle() bool { return i.Puzzle.Row != nil }

// Title returns what the item is called.
func (i Item) Title() phrase.Phrase {
	switch {
	case i.IsPuzzle():
		return phrase.Verbatim(i.Puzzle.Title)
	case i.Problem != nil:
		return phrase.Verbatim(i.Problem.Title())
	}
	return course.Name(problem.Main(), i.Lesson)
}

func homework(a *usecase.Action, id store.ID) (Homework, error) {
	stored, err := a.Tx.Homework(id)
	if err != nil {
		return Homework{}, err
	}
	if stored.ID == 0 {
		return Homework{}, usecase.Refuse("That homework has been removed. See what is open with /help.")
	}
	h := Homework{Homework: stored, ClosesAt: a.Calendar.End(stored.Due), Language: a.Server.Speaks()}
	for i := range course.Lessons(problem.Main()) {
		if h.Lessons&(1<<i) != 0 {
			h.Items = append(h.Items, Item{Lesson: i + 1})
		}
	}
	assigned, err := a.Tx.Assigned(id)
	for place, p := range assigned {
		h.Items = append(h.Items, Item{Puzzle: p, Place: place})
	}
	if h.Problem != 0 {
		h.Items = append(h.Items, Item{Problem: problem.Numbered(h.Problem)})
	}
	return h, err
}
