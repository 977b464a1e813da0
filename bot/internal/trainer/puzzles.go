package trainer

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

const keyPrefix = "id:"

// PuzzleKey returns text that names a puzzle even where titles repeat.
func PuzzleKey(p store.Puzzle) string { return keyPrefix + strconv.FormatInt(p.ID, 10) }

// AddPuzzle saves one custom puzzle.
func (t *Trainer) AddPuzzle(ctx context.Context, c usecase.Caller, p puzzles.Puzzle) error {
	return change(ctx, t, c, func(a *action) error {
		twin, err := a.tx.PuzzleOfRow(p.Row)
		if err != nil {
			return err
		}
		if twin.ID != 0 {
			return usecase.Refuse("This server already has that row, as “%s”. Change it with /puzzle edit.", twin.Title)
		}
		if err := a.requireFreeDay(p.Date); err != nil {
			return err
		}
		if err := a.requireRoom(1); err != nil {
			return err
		}
		added := store.Puzzle{ID: a.nextPuzzleID(), Row: p.Row, Title: p.Title, Day: p.Date}
		return a.editPuzzle(store.Edit{After: added})
	})
}

// EditPuzzle gives the puzzle with a title or key a new title, date or both, as
// they were typed. An empty one stays as it is, and the date "none" clears it.
// The puzzle keeps its ID, and so its results.
func (t *Trainer) EditPuzzle(ctx context.Context, c usecase.Caller, name, title, date string) (store.Edit, error) {
	return update(ctx, t, c, func(a *action) (store.Edit, error) {
		before, err := a.findPuzzle(name, true)
		if err != nil {
			return store.Edit{}, err
		}
		after, err := retyped(before, title, date)
		if err != nil {
			return store.Edit{}, Unreadable(err)
		}
		edit := store.Edit{Before: before, After: after}
		if samePuzzle(before, after) {
			return edit, nil
		}
		if err := a.requireMovable(edit); err != nil {
			return store.Edit{}, err
		}
		return edit, a.editPuzzle(edit)
	})
}

func retyped(p store.Puzzle, title, date string) (store.Puzzle, error) {
	if strings.EqualFold(strings.TrimSpace(date), "none") {
		p.Day, date = 0, ""
	}
	typed, err := puzzles.NewPuzzle(p.Row.String(), title, date)
	if title != "" {
		p.Title = typed.Title
	}
	if typed.Date != 0 {
		p.Day = typed.Date
	}
	return p, err
}

// RemovePuzzle removes the puzzle with a title or key, and returns it. Rounds
// under way, and a daily already drawn, go on.
func (t *Trainer) RemovePuzzle(ctx context.Context, c usecase.Caller, name string) (store.Puzzle, error) {
	return update(ctx, t, c, func(a *action) (store.Puzzle, error) {
		p, err := a.findPuzzle(name, true)
		if err != nil {
			return p, err
		}
		return p, a.editPuzzle(store.Edit{Before: p})
	})
}

// Puzzles returns all of the server's puzzles, oldest first.
func (t *Trainer) Puzzles(ctx context.Context, c usecase.Caller) ([]store.Puzzle, error) {
	return view(ctx, t, c, func(a *action) ([]store.Puzzle, error) { return a.tx.Puzzles() })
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
func (t *Trainer) PuzzlePage(ctx context.Context, c usecase.Caller, page int) (PuzzlePage, error) {
	return view(ctx, t, c, func(a *action) (PuzzlePage, error) {
		all, err := a.tx.Puzzles()
		if err != nil || len(all) == 0 {
			return PuzzlePage{}, err
		}
		slices.Reverse(all)
		pages := slices.Collect(slices.Chunk(all, puzzlesPerPage))
		page = min(page, len(pages)-1)
		result := PuzzlePage{Page: page, Pages: len(pages), Total: len(all), Puzzles: pages[page]}
		for _, p := range result.Puzzles {
			tally, err := a.tx.PuzzleTally(p.ID)
			if err != nil {
				return result, err
			}
			result.Tallies = append(result.Tallies, tally)
		}
		return result, nil
	})
}

// SearchPuzzles returns the puzzles with text in their title. Those whose daily
// has not closed are left out, unless coming is set.
func (t *Trainer) SearchPuzzles(ctx context.Context, c usecase.Caller, text string, coming bool, limit int) ([]store.Puzzle, error) {
	return view(ctx, t, c, func(a *action) ([]store.Puzzle, error) {
		hidden, err := a.hiddenFrom(coming)
		if err != nil {
			return nil, err
		}
		return a.tx.SearchPuzzles(text, hidden, limit)
	})
}

// hiddenFrom returns the first day whose puzzle may not be seen.
func (a *action) hiddenFrom(coming bool) (puzzles.Date, error) {
	if coming {
		return math.MaxInt32, nil
	}
	open, err := a.openDailies()
	first := a.oldestOpenDay()
	for _, daily := range open {
		first = min(first, daily.Day)
	}
	return first, err
}

// findPuzzle refuses a hidden puzzle in the same words as a missing one.
func (a *action) findPuzzle(name string, coming bool) (store.Puzzle, error) {
	hidden, err := a.hiddenFrom(coming)
	if err != nil {
		return store.Puzzle{}, err
	}
	digits, ok := strings.CutPrefix(name, keyPrefix)
	if ok {
		id, _ := strconv.ParseInt(digits, 10, 64) // no puzzle has the ID 0
		p, err := a.tx.Puzzle(id)
		if err != nil || p.ID != 0 && p.Day < hidden {
			return p, err
		}
	}
	found, err := a.tx.SearchPuzzles(name, hidden, 2)
	found = slices.DeleteFunc(found, func(p store.Puzzle) bool {
		return !strings.EqualFold(p.Title, strings.Join(strings.Fields(name), " "))
	})
	switch {
	case err != nil:
		return store.Puzzle{}, err
	case len(found) == 0:
		return store.Puzzle{}, usecase.Refuse("There is no puzzle “%.80s” here. Pick one from the suggestions as you type.", name)
	case len(found) > 1:
		return store.Puzzle{}, usecase.Refuse("More than one puzzle is called “%s”. Pick one from the suggestions as you type.", found[0].Title)
	}
	return found[0], nil
}

// Unreadable refuses a typed row, title or date.
func Unreadable(cause error) error {
	return usecase.Refuse("I can't use that: %v. Correct it and try again.", cause)
}
