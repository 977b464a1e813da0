// Package course teaches each problem from its rules to the code.
//
// [Lessons] lists the lessons of 486, whose pages are in lesson01_rules.go and so on.
// A sister's short course is made from its description. A page is a function from dice
// to what it says, so a lesson has new rows each time and only a seed is stored.
// [Progress] walks through the pages. The package is pure, and its texts are Markdown.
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
	CodeLesson    = 9
	parityLesson  = 10
	FoldingLesson = 11
)

// A Page teaches one step, and usually asks about it.
type Page = exercise.Page

// A Lesson is a few pages on one idea. Its last page sums it up.
type Lesson struct {
	Title       phrase.Phrase
	Drill       drill.Kind // that practises it, if any
	HasSolution bool       // it ends by offering the solutions
	InvitesCode bool       // it ends by inviting the learner to write a solution
	Extra       bool       // the course is complete without it

	// Bookmarks, scores and reviews store a page as its index in pages. So a new page is
	// added at the end, and order then lists the indexes as they are to be read.
	pages pages
	order []int
}

type pages []func(dice) Page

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
		{
			Title: phrase.New("The rules"),
			pages: pages{takeAnEnd, oneNumber, twoNumbers, threeNumbers, tryBothEnds, ties, rulesInShort},
		},
		{
			Title: phrase.New("Why greed fails"),
			pages: pages{playGreedily, whatItUncovers, noQuickRule, theSameGame, greedInShort},
		},
		{
			Title: phrase.New("The lead"),
			pages: pages{oneForTwo, whoeverMoves, whySubtract, subtractTheirLead, aNegativeLead, theBetterEnd, leadInShort},
		},
		{
			Title: phrase.New("The recursion"),
			pages: pages{nameThePart, shrinkThePart, writeAnOption, theBaseCase, theFunction, traceIt, maxAndMin, recursionInShort},
		},
		{
			Title:       phrase.New("Repeated work"),
			InvitesCode: true,
			pages:       pages{countTheCalls, theSameCallTwice, countTheParts, whatToRemember, theMemo, memoInShort},
		},
		{
			Title: phrase.New("The table"),
			Drill: drill.Table,
			pages: pages{whatACellMeans, twoSources, aFirstCell, aLongerCell, sourcesFirst, theLoops, tableInShort},
		},
		{
			Title: phrase.New("Reading the table"),
			Drill: drill.Move,
			pages: pages{theVerdict, theFirstMove, theReply, theTotals, readingInShort},
		},
		{
			Title: phrase.New("One rolling line"),
			Drill: drill.Cell,
			pages: pages{whatIsStillNeeded, oneToAColumn, writeOverIt, oneStepInPlace, whereItStarts, leftToRight, timeAndSpace, rollingInShort},
		},
		{
			Title:       phrase.New("The code"),
			HasSolution: true,
			pages:       pages{theProgram, aFirstBug, aSecondBug, aThirdBug, aParityShortcut, aGreedyShortcut, codeInShort},
		},
		{
			Title: phrase.New("Beyond the table"),
			Drill: drill.Margin,
			pages: pages{evenRows, oddRows, stoneGame, beyondInShort},
		},
		{
			Title: phrase.New("Folding"),
			Drill: drill.Margin,
			Extra: true,
			pages: pages{peaksAndValleys, foldAPeak, solveByFolding, foldingInShort},
		},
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
	return CodeLesson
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
