package homework

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/text"
	"predictbot/store"
)

// termLength is how long starting one piece of homework keeps a student in its class.
const termLength = 60 * 24 * time.Hour

// A Report is how a class has done on a piece of homework.
type Report struct {
	Homework
	Grades   []Grade // of the students whom the bot has seen, by name
	teachers int     // moderators who are known to hold the class's role
}

// Report returns the report on the homework with a title or key. It reads a snapshot, and holds up no writer.
//
// The class is those who have a place in this homework, and those who started
// other homework of the same class in the term before this one is due.
func (svc *Service) Report(ctx context.Context, c usecase.Caller, name string) (Report, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Report, error) {
		h, err := find(a, name)
		if err != nil {
			return Report{}, err
		}
		students, err := a.Tx.Students(h.ID)
		if err != nil {
			return Report{}, err
		}
		classmates, err := a.Tx.Classmates(h.Class, h.DueAt.Add(-termLength), h.DueAt)
		if err != nil {
			return Report{}, err
		}
		for _, s := range classmates {
			s.Student = store.Student{Member: s.Member, Preview: s.Preview, HasRole: s.HasRole}
			students = append(students, s)
		}
		// The sort is stable, so a place in this homework wins over one in another.
		slices.SortStableFunc(students, func(a, b store.NamedStudent) int { return cmp.Compare(a.Member, b.Member) })
		students = slices.CompactFunc(students, func(a, b store.NamedStudent) bool { return a.Member == b.Member })
		slices.SortFunc(students, byName)

		r := Report{Homework: h}
		for _, s := range students {
			if s.HasRole {
				r.teachers++
			}
		}
		r.Grades, err = gradeStudents(a, h, students)
		return r, err
	})
}

// gradeStudents leaves out moderators' previews.
func gradeStudents(a *usecase.Action, h Homework, students []store.NamedStudent) ([]Grade, error) {
	progress, err := a.Tx.Progress(h.Homework, 0)
	if err != nil {
		return nil, err
	}
	students = slices.DeleteFunc(students, func(s store.NamedStudent) bool { return s.Preview })
	return grade(h, students, progress), nil
}

func byName(a, b store.NamedStudent) int {
	return cmp.Or(cmp.Compare(text.Fold(a.Name), text.Fold(b.Name)), cmp.Compare(a.Member, b.Member))
}

// With returns the students who have a status.
func (r Report) With(status Status) []Grade {
	return slices.DeleteFunc(slices.Clone(r.Grades), func(g Grade) bool { return g.Status() != status })
}

// Unseen returns how many of the role's holders the report does not name.
func (r Report) Unseen(holders int) int { return max(0, holders-r.teachers-len(r.Grades)) }

// An ItemTally adds up the class's results for an item.
type ItemTally struct {
	Item
	store.Tally
}

// Hardest returns the lessons and shared puzzles with any miss, those that the class got wrong most first.
func (r Report) Hardest() []ItemTally {
	tallies := make([]ItemTally, len(r.Items))
	for i, item := range r.Items {
		tallies[i].Item = item
		for _, g := range r.Grades {
			tallies[i].Played += g.Results[i].Played
			tallies[i].Right += g.Results[i].Right
		}
	}
	// A random row differs for each student, and code has no first try that counts.
	tallies = slices.DeleteFunc(tallies, func(t ItemTally) bool { return t.Right == t.Played || t.Random != 0 || t.Problem != nil })
	// One imagined right try and one wrong keep a lone miss from coming before a whole class's.
	share := func(t ItemTally) float64 { return float64(t.Right+1) / float64(t.Played+2) }
	slices.SortStableFunc(tallies, func(a, b ItemTally) int { return cmp.Compare(share(a), share(b)) })
	return tallies
}

// Submissions returns the last code that each member handed in to a piece of homework.
func (svc *Service) Submissions(ctx context.Context, c usecase.Caller, id store.ID) ([]store.Submission, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]store.Submission, error) { return a.Tx.Submissions(id) })
}
