// Package course teaches each problem from its rules to the code.
//
// Each lesson of 486 is a file, lesson01_rules.go and so on, that reads from its first
// page to its last. A sister's short course is made from its description. A page is a
// function from dice to what it says, so a lesson has new rows each time and only a seed
// is stored. [Progress] walks through the pages. The package is pure, and its texts are Markdown.
package course

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/drill"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// The numbers of the lessons of 486 that explanations point to.
const (
	rulesLesson   = 1
	greedLesson   = 2
	memoLesson    = 5
	TableLesson   = 6
	codeLesson    = 9
	parityLesson  = 10
	FoldingLesson = 11
)

// A Lesson is a few pages on one idea. Its last page sums it up.
type Lesson struct {
	Title       phrase.Phrase
	Drill       drill.Kind // that practises it, if any
	HasSolution bool       // it ends by offering the solutions
	InvitesCode bool       // it ends by inviting the learner to write a solution
	Extra       bool       // the course is complete without it

	// Bookmarks, scores and reviews store a page as its index in pages. So a new page is
	// added at the end, and order then lists the indexes as they are to be read.
	pages []func(dice) Page
	order []int
}

// Order returns the indexes of the lesson's pages, in the order in which they are read.
func (l Lesson) Order() []int {
	if l.order != nil {
		return l.order
	}
	order := make([]int, len(l.pages))
	for i := range order {
		order[i] = i
	}
	return order
}

// Pages returns how many pages the lesson has.
func (l Lesson) Pages() int { return len(l.pages) }

// Page returns the page at an index, as a seed draws it.
func (l Lesson) Page(in say.Language, page int, seed int64) Page {
	return l.pages[page](exercise.NewDice(in, seed, 0))
}

// Lessons returns a problem's course in order, with any extras last. Stored progress
// names a lesson by its place here.
func Lessons(p *problem.Problem) []Lesson {
	if p.Decisions != nil {
		return shortCourse{p}.lessons()
	}
	return []Lesson{
		rules(), greed(), theLead(), recursion(), memo(),
		theTable(), reading(), rollingLine(), theCode(), beyond(), folding(),
	}
}

// Length returns how many lessons it takes to complete a problem's course.
func Length(p *problem.Problem) int {
	return len(slices.DeleteFunc(Lessons(p), func(l Lesson) bool { return l.Extra }))
}

// LessonFor returns the number, from 1, of the lesson of 486 that teaches a theme's idea.
func LessonFor(theme puzzles.Theme) int {
	switch theme {
	case puzzles.Tie:
		return rulesLesson
	case puzzles.GreedyTrap, puzzles.PoisonedNeighbour:
		return greedLesson
	case puzzles.EvenLength, puzzles.Parity:
		return parityLesson
	case puzzles.Valley, puzzles.Peaks:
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
	Once    bool // no other question is like it, so a miss does not ask it again
	exercise.Question
}

// Asks reports whether the page has a question.
func (p Page) Asks() bool { return len(p.Choices) > 0 }

// TestRows returns rows of 486 for LeetCode's own editor. Every wrong version in the course fails on one of them.
func TestRows() []puzzles.Row {
	return []puzzles.Row{{0}, {1, 2, 1}, {1, 3, 1}, {1, 3, 1, 1}, {1, 1, 3, 1, 1}, {2, 9, 3, 1}, {2, 2, 7, 1, 1}, {0, 0, 7, 6, 5, 6, 1}}
}

// Name returns a lesson's number and title.
func Name(p *problem.Problem, number int) phrase.Phrase {
	return phrase.New("Lesson %d: %v", number, Lessons(p)[number-1].Title)
}

// LessonOn returns the lesson for a solution whose bug has no name: one that is slow, or one that is wrong.
func LessonOn(p *problem.Problem, slow bool) int {
	switch {
	case p != problem.Main():
		return problem.DesignLesson
	case slow:
		return memoLesson
	}
	return codeLesson
}

var lessonSpan = regexp.MustCompile(`^(\d\d?)(?:-(\d\d?))?$`)

// ParseLessons reads lessons of 486 as people list them, such as 1-3, 5. It returns a bit for each, the first lesson's lowest.
func ParseLessons(typed string) (lessons uint, err error) {
	count := len(Lessons(problem.Main()))
	plain := strings.NewReplacer(",", " ", ";", " ", " - ", "-", " – ", "-", "–", "-").Replace(typed)
	for word := range strings.FieldsSeq(plain) {
		var first, last int
		if match := lessonSpan.FindStringSubmatch(word); match != nil {
			first, _ = strconv.Atoi(match[1])
			last, _ = strconv.Atoi(cmp.Or(match[2], match[1]))
		}
		if first < 1 || last < first || last > count {
			return 0, phrase.Errorf("“%.20s” is not among the lessons 1 to %d; list them like 1-3, 5", word, count)
		}
		lessons |= 1<<last - 1<<(first-1)
	}
	return lessons, nil
}
