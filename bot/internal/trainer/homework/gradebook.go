package homework

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Gradebook is a term's scores.
type Gradebook struct {
	Homework []Homework // in the order in which it was set
	Lines    []*Line    // by name
}

// A Line is one student's term.
type Line struct {
	store.NamedStudent
	Entries []Entry // one for each homework
	Total   float64
	OutOf   int // the items of all homework that is for everyone, or for one of their classes

	classes []store.ID
}

// An Entry is a student's score for one piece of homework.
type Entry struct {
	Started, Restarted bool
	Late               bool // some of their work came after their deadline
	Score              float64
}

// Gradebook returns the scores for a class's homework or, with 0, for all of the
// server's. It reads a snapshot, and holds up no writer.
func (svc *Service) Gradebook(ctx context.Context, c usecase.Caller, class store.ID) (Gradebook, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Gradebook, error) {
		all, err := a.Tx.AllHomework()
		if err != nil {
			return Gradebook{}, err
		}
		all = slices.DeleteFunc(all, func(h store.Homework) bool { return class != 0 && h.Class != class })
		if len(all) == 0 {
			return Gradebook{}, usecase.Refuse("There is no homework to grade. See what has been set with /homework list.")
		}
		slices.Reverse(all)
		var book Gradebook
		lines := map[store.ID]*Line{}
		for column, stored := range all {
			h, err := withItems(a, stored)
			if err != nil {
				return Gradebook{}, err
			}
			book.Homework = append(book.Homework, h)
			students, err := a.Tx.Students(h.ID)
			if err != nil {
				return Gradebook{}, err
			}
			grades, err := gradeStudents(a, h, students)
			if err != nil {
				return Gradebook{}, err
			}
			for _, g := range grades {
				if lines[g.Member] == nil {
					lines[g.Member] = &Line{NamedStudent: g.NamedStudent, Entries: make([]Entry, len(all))}
					book.Lines = append(book.Lines, lines[g.Member])
				}
				lines[g.Member].enter(column, h.Class, g)
			}
		}
		for _, line := range book.Lines {
			for _, h := range book.Homework {
				if h.Class == 0 || slices.Contains(line.classes, h.Class) {
					line.OutOf += len(h.Items)
				}
			}
		}
		slices.SortFunc(book.Lines, func(a, b *Line) int { return byName(a.NamedStudent, b.NamedStudent) })
		return book, nil
	})
}

func (l *Line) enter(column int, class store.ID, g Grade) {
	l.Entries[column] = Entry{Started: !g.StartedAt.IsZero(), Restarted: g.Restarted, Late: g.LastWorkAt.After(g.Deadline), Score: g.Score()}
	l.Total = round(l.Total + l.Entries[column].Score)
	l.classes = append(l.classes, class)
}
