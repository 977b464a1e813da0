package homework

import (
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Result is how a student has done on one item. Only the part for its kind is filled in.
type Result struct {
	FinishedAt time.Time
	FirstTries store.Tally // a puzzle has one, and so does code: whether the first result was accepted
	Mark       store.Mark
	Solution   store.Solution
}

// resultsOf sorts progress by member, with a result for each of the homework's items.
func resultsOf(h Homework, p store.Progress) func(member store.ID) []Result {
	byMember := map[store.ID][]Result{}
	of := func(member store.ID) []Result {
		if byMember[member] == nil {
			byMember[member] = make([]Result, len(h.Items))
		}
		return byMember[member]
	}
	for _, lesson := range p.Lessons {
		i := slices.IndexFunc(h.Items, func(item Item) bool { return item.Lesson == lesson.Number })
		of(lesson.Member)[i] = Result{FinishedAt: lesson.FinishedAt, FirstTries: lesson.FirstTries()}
	}
	firstPuzzle := slices.IndexFunc(h.Items, Item.IsPuzzle)
	for _, mark := range p.Marks {
		i := firstPuzzle + mark.Place
		if mark.Prediction == 0 && !mark.LookedUp { // it has only been shown
			of(mark.Member)[i] = Result{Mark: mark}
			continue
		}
		right := mark.Prediction == h.Items[i].Puzzle.Row.Winner() && !mark.LookedUp
		of(mark.Member)[i] = Result{FinishedAt: mark.AnsweredAt, FirstTries: oneTry(right), Mark: mark}
	}
	for _, s := range p.Solutions {
		of(s.Member)[len(h.Items)-1] = Result{FinishedAt: s.AcceptedAt, FirstTries: oneTry(s.Tries == 1 && !s.AcceptedAt.IsZero()), Solution: s}
	}
	return of
}

func oneTry(right bool) store.Tally {
	if right {
		return store.Tally{Played: 1, Right: 1}
	}
	return store.Tally{Played: 1}
}

// Work is one student's homework.
type Work struct {
	Homework
	Results []Result // one for each item
}

// Next returns the index of the first item that is not finished, or -1.
func (w Work) Next() int {
	return slices.IndexFunc(w.Results, func(r Result) bool { return r.FinishedAt.IsZero() })
}

// Start puts the caller in the class, and returns their work. If the next item is
// a puzzle, it is recorded as shown, which closes the solver until it is answered.
func (svc *Service) Start(ctx context.Context, c usecase.Caller, id store.ID) (Work, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Work, error) {
		w, err := startWork(a, id)
		if err != nil {
			return Work{}, err
		}
		next := w.Next()
		if next < 0 || !w.Items[next].IsPuzzle() {
			return w, nil
		}
		return w, a.Tx.MarkShown(id, a.Member, w.Items[next].Place, a.At)
	})
}

// OpenQuestion returns the homework that closes the solver to the caller, which is zero if there is none.
func (svc *Service) OpenQuestion(ctx context.Context, c usecase.Caller) (store.OpenQuestion, error) {
	return secrecy.FindOpenQuestion(ctx, svc.run, c)
}

func startWork(a *usecase.Action, id store.ID) (Work, error) {
	h, err := homework(a, id)
	if err != nil {
		return Work{}, err
	}
	if err := a.Tx.AddStudent(id, a.Member, a.At); err != nil {
		return Work{}, err
	}
	progress, err := a.Tx.Progress(h.Homework, a.Member)
	return Work{h, resultsOf(h, progress)(a.Member)}, err
}

// Homework returns a piece of homework, which is zero if it has been removed.
func (svc *Service) Homework(ctx context.Context, c usecase.Caller, id store.ID) (Homework, error) {
	h, err := usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Homework, error) { return homework(a, id) })
	return h, usecase.UnlessRefusal(err)
}

// Call answers the puzzle that is an item, by its index. The first answer stands.
func (svc *Service) Call(ctx context.Context, c usecase.Caller, id store.ID, item int, winner puzzles.Player) (Work, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Work, error) {
		w, err := startWork(a, id)
		if err != nil {
			return w, err
		}
		if item >= len(w.Items) || !w.Items[item].IsPuzzle() {
			return w, usecase.Refuse("That homework has no such puzzle. Press Start again.")
		}
		if !w.Results[item].FinishedAt.IsZero() {
			return w, nil
		}
		if err := answer(a, id, w.Items[item], w.Results[item].Mark, winner); err != nil {
			return w, err
		}
		return startWork(a, id)
	})
}

// answer records a first answer. A mark that an earlier release made says "looked up" for good.
func answer(a *usecase.Action, id store.ID, item Item, mark store.Mark, winner puzzles.Player) error {
	p := item.Puzzle
	round, err := rounds.RecordPrediction(a, store.Round{
		Source: store.SourceHomework, Puzzle: p.ID, Title: p.Title, Game: puzzles.Game{Row: p.Row}, Prediction: winner, Spoiled: mark.LookedUp,
	})
	if err != nil {
		return err
	}
	mark.Homework, mark.Member, mark.Place = id, a.Member, item.Place
	mark.Round, mark.Prediction, mark.AnsweredAt = round.ID, winner, a.At
	return a.Tx.SaveMark(mark)
}
