package homework

import (
	"context"
	"slices"

	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// Work is one student's homework, open at one item. Its homework's DueAt is that student's own.
type Work struct {
	Homework
	Grade Grade
	Index int        // of the item; -1 once all are done
	Mark  store.Mark // if that item is a puzzle
}

// Row returns the row of the puzzle that is open. A random one is nil until it is drawn.
func (w Work) Row() puzzles.Row {
	if w.Items[w.Index].Random != 0 {
		return w.Mark.Row
	}
	return w.Items[w.Index].Puzzle.Row
}

func (w Work) atPuzzle() bool { return w.Index >= 0 && w.Items[w.Index].IsPuzzle() }

// Start puts the caller in the class, and opens their next item. A moderator's work is a
// preview. If the item is a puzzle, the solver is closed to the caller until they answer it.
func (svc *Service) Start(ctx context.Context, c usecase.Caller, id store.ID, moderator bool) (Work, error) {
	var drawn puzzles.Row
	for {
		w, err := usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Work, error) { return start(a, id, moderator, drawn) })
		if err != nil {
			return Work{}, err
		}
		if !w.atPuzzle() || w.Row() != nil {
			return w, nil
		}
		drawn = deal.Prediction(svc.run.Random, w.Level) // too slow for an update
	}
}

// start shows drawn, if the next item is a random row that the caller does not have yet.
func start(a *usecase.Action, id store.ID, moderator bool, drawn puzzles.Row) (Work, error) {
	w, err := workOf(a, id)
	if err != nil {
		return Work{}, err
	}
	a.Self.Username = a.Username
	if s := w.Grade.Student; s.StartedAt.IsZero() {
		if !moderator && !isFor(a.Caller, w.Homework.Homework) {
			return Work{}, usecase.Refuse("This homework is for another class. If you are in that class, ask your teacher for its role.")
		}
		s.StartedAt, s.Preview, s.HasRole = a.At, moderator, moderator && slices.Contains(a.Roles, w.Class)
		if err := a.Tx.SaveStudent(s); err != nil {
			return Work{}, err
		}
		w, err = workOf(a, id) // now with their lessons and code
		if err != nil {
			return Work{}, err
		}
	}
	if err := w.open(a, w.Grade.Next()); err != nil {
		return Work{}, err
	}
	if !w.atPuzzle() || !w.Mark.ShownAt.IsZero() {
		return w, nil
	}
	if w.Row() == nil {
		w.Mark.Row = drawn
	}
	if w.Row() == nil {
		return w, nil
	}
	w.Mark.ShownAt = a.At
	return w, a.Tx.SaveMark(w.Mark)
}

// workOf returns the caller's work, with no item open yet.
func workOf(a *usecase.Action, id store.ID) (Work, error) {
	h, err := load(a, id)
	if err != nil {
		return Work{}, err
	}
	s, err := a.Tx.Student(id, a.Member)
	if err != nil {
		return Work{}, err
	}
	return gradeWork(a, h, s)
}

// gradeWork is workOf for homework and a student that have been read already.
func gradeWork(a *usecase.Action, h Homework, s store.Student) (Work, error) {
	progress, err := a.Tx.Progress(h.Homework, s.Member)
	if err != nil {
		return Work{}, err
	}
	g := grade(h, []store.NamedStudent{{Student: s}}, progress)[0]
	h.DueAt = g.Deadline.In(a.Calendar.Zone)
	return Work{Homework: h, Grade: g, Index: -1}, nil
}

func (w *Work) open(a *usecase.Action, index int) (err error) {
	w.Index = index
	if w.atPuzzle() {
		w.Mark, err = a.Tx.Mark(w.ID, a.Member, w.Items[index].Place)
	}
	return err
}

// Answer records a prediction for the puzzle that is an item, by its index. The first answer stands.
func (svc *Service) Answer(ctx context.Context, c usecase.Caller, id store.ID, index int, winner puzzles.Player) (Work, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Work, error) {
		w, err := workOf(a, id)
		if err != nil {
			return Work{}, err
		}
		if index < len(w.Items) && !w.Grade.StartedAt.IsZero() {
			if err := w.open(a, index); err != nil {
				return Work{}, err
			}
		}
		if !w.atPuzzle() || w.Row() == nil {
			return Work{}, usecase.Refuse("That puzzle is not open for you. Press Start on the homework again.")
		}
		if w.Mark.Prediction != 0 {
			return w, nil
		}
		if err := secrecy.CheckForAnswer(a, w.Row()); err != nil {
			return Work{}, err
		}
		p := w.Items[index].Puzzle
		round, err := rounds.RecordPrediction(a, store.Round{
			Source: store.SourceHomework, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: w.Row()}, Prediction: winner, Spoiled: w.Mark.LookedUp,
		})
		if err != nil {
			return Work{}, err
		}
		w.Mark.Round, w.Mark.Prediction, w.Mark.Solved, w.Mark.AnsweredAt = round.ID, winner, round.Solved, a.At
		return w, a.Tx.SaveMark(w.Mark)
	})
}

// Homework returns a piece of homework with the caller's own deadline. It is zero if it has been removed.
func (svc *Service) Homework(ctx context.Context, c usecase.Caller, id store.ID) (Homework, error) {
	h, err := usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) {
		h, err := load(a, id)
		if err != nil {
			return Homework{}, err
		}
		s, err := a.Tx.Student(id, a.Member)
		if err != nil {
			return Homework{}, err
		}
		h.DueAt = deadline(h.Homework, s).In(a.Calendar.Zone)
		return h, nil
	})
	return h, usecase.UnlessRefusal(err)
}

// ToDo returns the caller's homework, with their own deadlines: what is not yet due, the most
// urgent first, and then what is overdue and unfinished, the latest first.
func (svc *Service) ToDo(ctx context.Context, c usecase.Caller, moderator bool) ([]Homework, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]Homework, error) {
		all, err := a.Tx.AllHomework()
		if err != nil {
			return nil, err
		}
		var open, overdue []Homework
		for _, stored := range all {
			s, err := a.Tx.Student(stored.ID, a.Member)
			if err != nil {
				return nil, err
			}
			started := !s.StartedAt.IsZero()
			if !started && !moderator && !isFor(c, stored) {
				continue
			}
			h, err := withItems(a, stored)
			if err != nil {
				return nil, err
			}
			w, err := gradeWork(a, h, s)
			if err != nil {
				return nil, err
			}
			switch {
			case !a.At.After(w.DueAt):
				open = append(open, w.Homework)
			case moderator || w.Grade.Next() < 0:
			case started || a.At.Sub(w.DueAt) < termLength: // a newcomer owes nothing from last term
				overdue = append(overdue, w.Homework)
			}
		}
		slices.SortStableFunc(open, func(a, b Homework) int { return a.DueAt.Compare(b.DueAt) })
		slices.SortStableFunc(overdue, func(a, b Homework) int { return b.DueAt.Compare(a.DueAt) })
		return append(open, overdue...), nil
	})
}

// CheckSolution refuses to show a problem's solution to a student who has that problem
// as homework, in any server, until their own code is accepted or the homework is due.
func (svc *Service) CheckSolution(ctx context.Context, c usecase.Caller, p *problem.Problem, moderator bool) error {
	own, err := usecase.View(ctx, svc.run, c.AtHome(), func(a *usecase.Action) (store.Solution, error) { return a.Tx.Solution(a.Member, p.Number) })
	if err != nil {
		return err
	}
	if !own.AcceptedAt.IsZero() {
		return nil
	}
	inAClass, err := svc.run.Store.HasCodeDue(ctx, c.Member, p.Number, c.At.Add(-termLength), c.At)
	if err != nil {
		return err
	}
	// A student who has never pressed Start is known only here, by their roles.
	here, err := svc.List(ctx, c)
	if err != nil {
		return err
	}
	isSetForThem := func(h store.Homework) bool { return h.Problem == p.Number && !c.At.After(h.DueAt) && isFor(c, h) }
	if inAClass || !moderator && slices.ContainsFunc(here, isSetForThem) {
		return usecase.Refuse("This problem is your homework. I will show the solution once your own code is accepted, or the homework is due. Try it with /code.")
	}
	return nil
}
