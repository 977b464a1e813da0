// Package course teaches Predict the Winner from its rules to the code.
//
// Each lesson is a file, lesson01_rules.go and so on, that reads from its first
// page to its last. A page is a function from dice to what it says, so a lesson
// has new rows each time and only a seed is stored. [Progress] walks through the
// pages. The package is pure, and its texts are Markdown.
package course

import (
	"predictbot/bot/internal/teach/drill"
	"predictbot/bot/internal/teach/exercise"
	"predictbot/puzzles"
)

// The numbers of the lessons that explanations point to.
const (
	rulesLesson   = 1
	greedLesson   = 2
	TableLesson   = 6
	FoldingLesson = 10
)

// A Lesson is a few pages on one idea. Its last page sums it up.
type Lesson struct {
	Title       string
	Drill       drill.Kind // that practises it, if any
	HasSolution bool       // it ends by offering the [Solutions]
	pages       []func(dice) Page
}

// Pages returns how many pages the lesson has.
func (l Lesson) Pages() int { return len(l.pages) }

// Lessons returns the course in order. Stored progress names a lesson by its
// place here, so a new one goes last.
func Lessons() []Lesson {
	return []Lesson{
		rules(), greed(), theLead(), recursion(), memo(),
		theTable(), reading(), rollingLine(), theCode(), beyond(),
	}
}

// LessonFor returns the number, from 1, of the lesson that teaches a theme's idea.
func LessonFor(theme puzzles.Theme) int {
	switch theme {
	case puzzles.Tie:
		return rulesLesson
	case puzzles.GreedyTrap, puzzles.PoisonedNeighbour:
		return greedLesson
	case puzzles.EvenLength, puzzles.Parity, puzzles.Valley, puzzles.Peaks:
		return FoldingLesson
	default:
		return TableLesson
	}
}

// A Page teaches one step, and usually asks about it. A page that is only read
// has no choices, but may have a row and a figure.
type Page struct {
	Heading string
	Teach   string
	exercise.Question
}

// Asks reports whether the page has a question.
func (p Page) Asks() bool { return len(p.Choices) > 0 }
