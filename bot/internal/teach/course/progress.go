package course

import (
	"slices"

	"predictbot/bot/internal/teach/exercise"
)

// Progress is where a member is in the course. It is a value: each step returns a
// new one, and a step that isn't allowed returns the same.
type Progress struct {
	Lesson int // from 1; the number after the last lesson is the end of the course
	Page   int // from 0
	Seed   int64
	Picks  Picks
	Done   int // a bit for each finished lesson, the first lesson's lowest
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

func (p Picks) with(place int) Picks { return 10*p + Picks(place+1) }

// Resume returns p if the course has such a page, and otherwise the start of its
// lesson or of the course. A new member has the zero Progress, and a stored one
// may date from a release whose lessons had other pages.
func (p Progress) Resume() Progress {
	switch {
	case p.AtEnd():
		return p
	case p.Lesson < 1:
		return p.Open(1)
	case p.Page >= Lessons()[p.Lesson-1].Pages():
		return p.Open(p.Lesson)
	}
	if p.Picks != 0 && slices.Max(p.Picks.Places()) >= len(p.Current().Choices) {
		return p.turnTo(p.Lesson, p.Page)
	}
	return p
}

// AtEnd reports whether the member is past the last lesson, where there is no page.
func (p Progress) AtEnd() bool { return p.Lesson > len(Lessons()) }

// Current returns the page that the member is on. They must not be at the end.
func (p Progress) Current() Page {
	return Lessons()[p.Lesson-1].pages[p.Page](exercise.NewDice(p.Seed, 0))
}

// Finished reports whether a lesson, numbered from 1, is done.
func (p Progress) Finished(lesson int) bool { return p.Done&(1<<(lesson-1)) != 0 }

// Unfinished returns the numbers of the lessons that are still to do.
func (p Progress) Unfinished() []int {
	var lessons []int
	for i := range Lessons() {
		if !p.Finished(i + 1) {
			lessons = append(lessons, i+1)
		}
	}
	return lessons
}

// Complete reports whether every lesson is done.
func (p Progress) Complete() bool { return len(p.Unfinished()) == 0 }

// Open goes to the first page of a lesson, and keeps what is done.
func (p Progress) Open(lesson int) Progress { return p.turnTo(lesson, 0) }

// Answer tries the choice at a place, if the question is open and that choice is untried.
func (p Progress) Answer(place int) Progress {
	if p.AtEnd() {
		return p
	}
	page := p.Current()
	if place < 0 || place >= len(page.Choices) || p.passed(page) || slices.Contains(p.Picks.Places(), place) {
		return p
	}
	p.Picks = p.Picks.with(place)
	return p
}

// Missed reports whether it took more than one try to pass the page.
func (p Progress) Missed() bool { return len(p.Picks.Places()) > 1 }

// passed reports whether the page leaves nothing to answer.
func (p Progress) passed(page Page) bool {
	last, tried := p.Picks.Last(page)
	return !page.Asks() || tried && last.Right()
}

// Next goes on from a page that is passed. After a miss it asks a like question,
// so a page is left only by a right first try. A lesson is done when its last page is reached.
func (p Progress) Next() Progress {
	switch {
	case p.AtEnd() && p.Complete():
		return p
	case p.AtEnd():
		return p.Open(p.Unfinished()[0])
	case !p.passed(p.Current()):
		return p
	case p.Missed():
		return p.turnTo(p.Lesson, p.Page)
	}

	last := Lessons()[p.Lesson-1].Pages() - 1
	switch {
	case p.Page == last && p.Complete():
		return p.Open(len(Lessons()) + 1)
	case p.Page == last:
		return p.Open(p.Lesson + 1)
	case p.Page == last-1:
		p.Done |= 1 << (p.Lesson - 1)
	}
	return p.turnTo(p.Lesson, p.Page+1)
}

// Back goes to the page before, within a lesson.
func (p Progress) Back() Progress {
	if p.Page == 0 {
		return p
	}
	return p.turnTo(p.Lesson, p.Page-1)
}

// turnTo takes the next seed, which gives a page new numbers and its next variant.
func (p Progress) turnTo(lesson, page int) Progress {
	return Progress{Lesson: lesson, Page: page, Seed: p.Seed + 1, Done: p.Done}
}
