package homework

import (
	"math"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Status is how far a student is. These values are in the CSV.
type Status string

// The statuses.
const (
	Done       Status = "done"
	Late       Status = "late"
	Started    Status = "started"
	NotStarted Status = "not started"
)

// A Result is how a student has done on one item.
type Result struct {
	Begun, Done bool
	LookedUp    bool
	// Tally counts a lesson's first tries. A puzzle has one try. So has code, however
	// often it was submitted, and that try is right once the code is accepted.
	store.Tally
}

// Score returns what the item is worth, from 0 to 1.
func (r Result) Score() float64 {
	switch {
	case !r.Done:
		return 0
	case r.Played == 0: // a lesson from before first tries were stored
		return 1
	default:
		return float64(r.Right) / float64(r.Played)
	}
}

// A Grade is one student's work on one piece of homework.
type Grade struct {
	store.NamedStudent
	Deadline   time.Time
	Results    []Result // one for each item
	Solution   store.Solution
	LastWorkAt time.Time // when they last finished an item
}

// Next returns the index of the first item that is not done, or -1.
func (g Grade) Next() int {
	return slices.IndexFunc(g.Results, func(r Result) bool { return !r.Done })
}

// Status returns how far the student is.
func (g Grade) Status() Status {
	switch {
	case g.StartedAt.IsZero():
		return NotStarted
	case g.Next() >= 0:
		return Started
	case g.LastWorkAt.After(g.Deadline):
		return Late
	default:
		return Done
	}
}

// Score adds up the items' scores, to two decimal places. Late work scores as any other.
func (g Grade) Score() float64 {
	var sum float64
	for _, r := range g.Results {
		sum += r.Score()
	}
	return round(sum)
}

// grade returns a grade for each of some students, from the progress that they have made.
func grade(h Homework, students []store.NamedStudent, p store.Progress) []Grade {
	grades := make([]Grade, len(students))
	byMember := make(map[store.ID]*Grade, len(students))
	for i, s := range students {
		grades[i] = Grade{NamedStudent: s, Deadline: deadline(h.Homework, s.Student), Results: make([]Result, len(h.Items))}
		byMember[s.Member] = &grades[i]
	}
	for _, run := range p.Lessons {
		if g := byMember[run.Member]; g != nil {
			i := slices.IndexFunc(h.Items, func(item Item) bool { return item.Lesson == run.Number })
			g.Results[i] = Result{Begun: true, Done: !run.FinishedAt.IsZero(), Tally: run.FirstTries()}
			g.LastWorkAt = usecase.Later(g.LastWorkAt, run.FinishedAt)
		}
	}
	for _, marks := range p.Marks {
		if g := byMember[marks.Member]; g != nil {
			g.addMarks(h, marks)
		}
	}
	for _, s := range p.Solutions {
		if g := byMember[s.Member]; g != nil {
			accepted := !s.AcceptedAt.IsZero()
			g.Results[len(h.Items)-1] = Result{Begun: true, Done: accepted, Tally: oneTry(accepted)}
			g.Solution, g.LastWorkAt = s, usecase.Later(g.LastWorkAt, s.AcceptedAt)
		}
	}
	return grades
}

func (g *Grade) addMarks(h Homework, marks store.MarkSummary) {
	for i, item := range h.Items {
		place := int64(1) << item.Place
		answered, lookedUp := marks.Answered&place != 0, marks.LookedUp&place != 0
		if item.IsPuzzle() && (answered || lookedUp) {
			g.Results[i] = Result{Begun: true, Done: answered, LookedUp: lookedUp, Tally: oneTry(marks.Solved&place != 0)}
		}
	}
	g.LastWorkAt = usecase.Later(g.LastWorkAt, marks.LastAnswerAt)
}

func oneTry(right bool) store.Tally {
	if right {
		return store.Tally{Played: 1, Right: 1}
	}
	return store.Tally{Played: 1}
}

func round(score float64) float64 { return math.Round(100*score) / 100 }
