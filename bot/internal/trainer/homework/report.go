package homework

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/text"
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

// A Student is a member of the class, and their work on one piece of homework.
type Student struct {
	store.Student
	Status  Status
	Results []Result // one for each item
}

// A Report is how the class has done on a piece of homework.
type Report struct {
	Homework
	Class []Student // by name
}

// Report returns the report on the homework with a title or key. It reads a snapshot, and holds up no writer.
func (svc *Service) Report(ctx context.Context, c usecase.Caller, name string) (Report, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (r Report, err error) {
		r.Homework, err = find(a, name)
		if err != nil {
			return r, err
		}
		class, err := a.Tx.Class(r.ID)
		if err != nil {
			return r, err
		}
		progress, err := a.Tx.Progress(r.Homework.Homework, 0)
		results := resultsOf(r.Homework, progress)
		for _, s := range class {
			r.Class = append(r.Class, Student{Student: s, Status: r.status(s, results(s.Member)), Results: results(s.Member)})
		}
		slices.SortFunc(r.Class, func(a, b Student) int {
			return cmp.Or(cmp.Compare(text.Fold(a.Name), text.Fold(b.Name)), cmp.Compare(a.Member, b.Member))
		})
		return r, err
	})
}

func (h Homework) status(s store.Student, results []Result) Status {
	if s.StartedAt.IsZero() {
		return NotStarted
	}
	if (Work{Results: results}).Next() >= 0 {
		return Started
	}
	if slices.ContainsFunc(results, func(r Result) bool { return !r.FinishedAt.Before(h.ClosesAt) }) {
		return Late
	}
	return Done
}

// With returns the students who have a status.
func (r Report) With(status Status) []Student {
	return slices.DeleteFunc(slices.Clone(r.Class), func(s Student) bool { return s.Status != status })
}

// An ItemTally counts the class's first tries at an item.
type ItemTally struct {
	Item
	store.Tally
}

// Hardest returns the items with any miss, those that the class got wrong most first.
func (r Report) Hardest() []ItemTally {
	tallies := make([]ItemTally, len(r.Items))
	for i, item := range r.Items {
		tallies[i].Item = item
		for _, s := range r.Class {
			tallies[i].Played += s.Results[i].FirstTries.Played
			tallies[i].Right += s.Results[i].FirstTries.Right
		}
	}
	tallies = slices.DeleteFunc(tallies, func(t ItemTally) bool { return t.Right == t.Played })
	// One imagined right try and one wrong keep a lone miss from coming before a whole class's.
	share := func(t ItemTally) float64 { return float64(t.Right+1) / float64(t.Played+2) }
	slices.SortStableFunc(tallies, func(a, b ItemTally) int { return cmp.Compare(share(a), share(b)) })
	return tallies
}
