package course

import (
	"slices"

	"predictbot/internal/say"
	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/problem"
)

// Progress is where a member is in a problem's course. It is a value: each step returns
// a new one, and a step that isn't allowed returns the same.
type Progress struct {
	Problem *problem.Problem
	Lesson  int // from 1; the number after the last lesson is the end of the course
	Page    int // its index in the lesson, which need not be its place: see [Lesson.Order]
	Seed    int64
	Picks   Picks
	Done    int // a bit for each finished lesson, the first lesson's lowest
}

// Picks are the choices tried on a page, in order. Each is a decimal digit, its
// place from 1: after the third choice and then the first, it is 31.
type Picks int

// Places returns the places, from 0, of the choices that were tried.
func (p Picks) Places() []int {
	var places []int
	for ; p > 0; p /= 10 {
		places = append(places, int(p%10)-1)
	}
	slices.Reverse(places)
	return places
}

// Last returns the choice on a page that was tried last, if any was.
func (p Picks) Last(page Page) (last exercise.Choice, tried bool) {
	if p == 0 {
		return exercise.Choice{}, false
	}
	return page.Choices[p%10-1], true
}

// Resume returns p if the course has such a page, and otherwise the start of its
// lesson or of the course. A new member is at lesson 0.
func (p Progress) Resume() Progress {
	switch {
	case p.AtEnd():
		return p
	case p.Lesson < 1:
		return p.Open(1)
	case p.Page >= p.Current().Pages():
		return p.Open(p.Lesson)
	}
	return p
}

// AtEnd reports whether the member is past the last lesson, where there is no page.
func (p Progress) AtEnd() bool { return p.Lesson > len(Lessons(p.Problem)) }

// Current returns the lesson that the member is in. They must not be at the end.
func (p Progress) Current() Lesson { return Lessons(p.Problem)[p.Lesson-1] }

// PageNumber returns the place, from 1, at which their page is read in its lesson.
func (p Progress) PageNumber() int { return slices.Index(p.Current().Order(), p.Page) + 1 }

// OnLastPage reports whether they are on the page that sums their lesson up.
func (p Progress) OnLastPage() bool { return p.PageNumber() == p.Current().Pages() }

// Shown returns the page that they are on.
func (p Progress) Shown(l say.Language) Page { return p.Current().Page(l, p.Page, p.Seed) }

// graded returns the page for its answers, which are the same in every language.
func (p Progress) graded() Page { return p.Shown(say.Language{}) }

// Finished reports whether a lesson, numbered from 1, is done.
func (p Progress) Finished(lesson int) bool { return p.Done&(1<<(lesson-1)) != 0 }

// Unfinished returns the numbers of the lessons that are still to do, extras aside.
func (p Progress) Unfinished() []int {
	var lessons []int
	for i := range Length(p.Problem) {
		if !p.Finished(i + 1) {
			lessons = append(lessons, i+1)
		}
	}
	return lessons
}

// Complete reports whether no lesson is still to do.
func (p Progress) Complete() bool { return len(p.Unfinished()) == 0 }

// Open goes to the first page of a lesson, and keeps what is done.
func (p Progress) Open(lesson int) Progress {
	p.Lesson = lesson
	if p.AtEnd() {
		return p.turnTo(0)
	}
	return p.turnTo(p.Current().Order()[0])
}

// Answer tries the choice at a place, if the question is open and that choice is untried.
func (p Progress) Answer(place int) Progress {
	if p.AtEnd() {
		return p
	}
	page := p.graded()
	if place < 0 || place >= len(page.Choices) || p.passed(page) || slices.Contains(p.Picks.Places(), place) {
		return p
	}
	p.Picks = 10*p.Picks + Picks(place+1)
	return p
}

// FirstTry reports whether just one choice has been tried on the page, and whether that was right.
func (p Progress) FirstTry() (made, right bool) {
	made = len(p.Picks.Places()) == 1
	return made, made && p.passed(p.graded())
}

// AsksAgain reports whether a miss on the page calls for another question like it.
func (p Progress) AsksAgain(page Page) bool { return len(p.Picks.Places()) > 1 && !page.Once }

// passed reports whether the page leaves nothing to answer.
func (p Progress) passed(page Page) bool {
	last, tried := p.Picks.Last(page)
	return !page.Asks() || tried && last.Right
}

// Next goes on from a page that is passed. After a miss it asks a like question, so such
// a page is left only by a right first try. A lesson is done when its last page is reached.
func (p Progress) Next() Progress {
	switch {
	case p.AtEnd() && p.Complete():
		return p
	case p.AtEnd():
		return p.Open(p.Unfinished()[0])
	}
	page := p.graded()
	switch {
	case !p.passed(page):
		return p
	case p.AsksAgain(page):
		return p.turnTo(p.Page)
	case p.OnLastPage() && (p.Complete() || p.Lesson >= Length(p.Problem)):
		return p.Open(len(Lessons(p.Problem)) + 1)
	case p.OnLastPage():
		return p.Open(p.Lesson + 1)
	}
	next := p.step(+1)
	if next.OnLastPage() {
		next.Done |= 1 << (p.Lesson - 1)
	}
	return next
}

// Back goes to the page before, within a lesson.
func (p Progress) Back() Progress {
	if p.AtEnd() || p.PageNumber() == 1 {
		return p
	}
	return p.step(-1)
}

// step goes forwards or back by some pages, in reading order.
func (p Progress) step(pages int) Progress {
	place := p.PageNumber() - 1 + pages
	return p.turnTo(p.Current().Order()[place])
}

// turnTo takes the next seed, which gives a page new numbers and its next variant.
func (p Progress) turnTo(page int) Progress {
	return Progress{Problem: p.Problem, Lesson: p.Lesson, Page: page, Seed: p.Seed + 1, Done: p.Done}
}
