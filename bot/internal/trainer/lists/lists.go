// Package lists holds the use cases of keeping a server's list of puzzles: adding,
// editing, importing, generating and undoing.
package lists

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/trainer/search"
	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// AddPuzzle saves one custom puzzle.
func (svc *Service) AddPuzzle(ctx context.Context, c usecase.Caller, p puzzles.Puzzle) error {
	_, err := withEditor(ctx, svc, c, func(ed *editor) (store.Edit, error) {
		twin, err := ed.Tx.PuzzleOfRow(p.Row)
		if err != nil {
			return store.Edit{}, err
		}
		if twin.ID != 0 {
			return store.Edit{}, usecase.Refuse("This server already has that row, as “%s”. Change it with /puzzle edit.", twin.Title)
		}
		edit := store.Edit{After: store.Puzzle{ID: ed.nextID(), Row: p.Row, Title: p.Title, Day: p.Date}}
		if err := ed.requireMovable(edit); err != nil {
			return store.Edit{}, err
		}
		if err := ed.requireRoom(1); err != nil {
			return store.Edit{}, err
		}
		return edit, ed.apply(describeEdit(edit), edit)
	})
	return err
}

// EditPuzzle gives the puzzle with a title or key a new title, date or both, as
// they were typed. An empty one stays as it is, and the date "none" clears it.
// The puzzle keeps its ID, and so its results.
func (svc *Service) EditPuzzle(ctx context.Context, c usecase.Caller, name, title, date string) (store.Edit, error) {
	return withEditor(ctx, svc, c, func(ed *editor) (store.Edit, error) {
		before, err := search.Puzzle(ed.Action, name, store.Secrecy{})
		if err != nil {
			return store.Edit{}, err
		}
		after, err := withTypedChanges(before, title, date, ed.Today)
		if err != nil {
			return store.Edit{}, usecase.Unreadable(err)
		}
		edit := store.Edit{Before: before, After: after}
		if samePuzzle(before, after) {
			return edit, nil
		}
		if err := ed.requireMovable(edit); err != nil {
			return store.Edit{}, err
		}
		return edit, ed.apply(describeEdit(edit), edit)
	})
}

func withTypedChanges(p store.Puzzle, title, date string, today puzzles.Date) (store.Puzzle, error) {
	if text.IsNone(date) {
		p.Day, date = 0, ""
	}
	typed, err := puzzles.NewPuzzle(p.Row.String(), title, date, today)
	if err != nil {
		return store.Puzzle{}, err
	}
	if title != "" {
		p.Title = typed.Title
	}
	p.Day = cmp.Or(typed.Date, p.Day)
	return p, nil
}

// RemovePuzzle removes the puzzle with a title or key, and returns it. Rounds
// under way, and a daily already drawn, go on.
func (svc *Service) RemovePuzzle(ctx context.Context, c usecase.Caller, name string) (store.Puzzle, error) {
	return withEditor(ctx, svc, c, func(ed *editor) (store.Puzzle, error) {
		p, err := search.Puzzle(ed.Action, name, store.Secrecy{})
		if err != nil {
			return p, err
		}
		edit := store.Edit{Before: p}
		return p, ed.apply(describeEdit(edit), edit)
	})
}

// Puzzles returns all of the server's puzzles, oldest first.
func (svc *Service) Puzzles(ctx context.Context, c usecase.Caller) ([]store.Puzzle, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]store.Puzzle, error) { return a.Tx.Puzzles() })
}

// puzzlesPerPage is as many as a phone shows at once.
const puzzlesPerPage = 4

// A PuzzlePage is one page of a server's puzzles, newest first.
type PuzzlePage struct {
	Page, Pages, Total int
	Puzzles            []store.Puzzle
	Tallies            []store.Tally // one for each puzzle
}

// PuzzlePage returns a page, counted from 0, or the last one if there is no such page.
func (svc *Service) PuzzlePage(ctx context.Context, c usecase.Caller, page int) (PuzzlePage, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (PuzzlePage, error) {
		all, err := a.Tx.Puzzles()
		if err != nil || len(all) == 0 {
			return PuzzlePage{}, err
		}
		slices.Reverse(all)
		pages := slices.Collect(slices.Chunk(all, puzzlesPerPage))
		page = min(page, len(pages)-1)
		result := PuzzlePage{Page: page, Pages: len(pages), Total: len(all), Puzzles: pages[page]}
		for _, p := range result.Puzzles {
			tally, err := a.Tx.PuzzleTally(p.ID)
			if err != nil {
				return result, err
			}
			result.Tallies = append(result.Tallies, tally)
		}
		return result, nil
	})
}

// SearchPuzzles returns the puzzles with text in their title. Those that are hidden
// from members are left out, unless all is set.
func (svc *Service) SearchPuzzles(ctx context.Context, c usecase.Caller, typed string, all bool, limit int) ([]store.Puzzle, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) ([]store.Puzzle, error) {
		hidden, err := secrecy.Hidden(a)
		if err != nil {
			return nil, err
		}
		if all {
			hidden = store.Secrecy{}
		}
		return a.Tx.SearchPuzzles(hidden, typed, limit)
	})
}
