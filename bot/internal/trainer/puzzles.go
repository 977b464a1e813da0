package trainer

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"predictbot/puzzles"
	"predictbot/store"
)

const keyPrefix = "id:"

// PuzzleKey returns text that names a puzzle even where titles repeat.
func PuzzleKey(p store.Puzzle) string { return keyPrefix + strconv.FormatInt(p.ID, 10) }

// AddPuzzle saves one custom puzzle.
func (t *Trainer) AddPuzzle(ctx context.Context, c Caller, p puzzles.Puzzle) error {
	return change(ctx, t, c, func(a *action) error {
		if p.Date != 0 && p.Date < a.today {
			return Refuse("%v has passed. Choose a date from %v on, or leave it out.", p.Date, a.today)
		}
		result, err := a.addPuzzles([]puzzles.Puzzle{p})
		if problems, ok := errors.AsType[puzzles.ListError](err); ok {
			return Refuse("Not saved: %s.", problems[0].Cause)
		}
		if err == nil && result.Known > 0 {
			return Refusal("This server already has that row. Find it with /puzzle list.")
		}
		return err
	})
}

// Imported counts what became of a list's puzzles.
type Imported struct {
	Added     int
	Scheduled int // of those added
	PastDates int // of those added, without their date
	Known     int // skipped, because the server has their row
}

// ImportPuzzles saves a whole list, or fails with a [puzzles.ListError] or a refusal.
func (t *Trainer) ImportPuzzles(ctx context.Context, c Caller, list []puzzles.Puzzle) (Imported, error) {
	return update(ctx, t, c, func(a *action) (Imported, error) { return a.addPuzzles(list) })
}

func (a *action) addPuzzles(list []puzzles.Puzzle) (result Imported, err error) {
	saved, err := a.tx.Puzzles()
	if err != nil {
		return result, err
	}
	drawn, err := a.tx.Daily(a.today)
	if err != nil {
		return result, err
	}
	known, taken := map[string]bool{}, map[puzzles.Date]string{}
	for _, p := range saved {
		known[p.Row.String()], taken[p.Day] = true, p.Title
	}

	var added []store.Puzzle
	var problems puzzles.ListError
	for _, p := range list {
		switch {
		case known[p.Row.String()]:
			result.Known++
			continue
		case p.Date == 0:
		case p.Date < a.today:
			p.Date = 0
			result.PastDates++
		case taken[p.Date] != "":
			cause := fmt.Sprintf("%v is taken by “%s”; choose another date, or remove that puzzle", p.Date, taken[p.Date])
			problems = append(problems, puzzles.Problem{Line: p.Line, Cause: cause})
		case p.Date == drawn.Day:
			cause := fmt.Sprintf("the daily for %v is already drawn; choose a later date", p.Date)
			problems = append(problems, puzzles.Problem{Line: p.Line, Cause: cause})
		default:
			result.Scheduled++
		}
		a.server.LastPuzzle++
		added = append(added, store.Puzzle{ID: a.server.LastPuzzle, Row: p.Row, Title: p.Title, Day: p.Date})
	}
	if result.Added = len(added); len(problems) > 0 {
		return result, problems
	}
	if len(saved)+len(added) > puzzles.MaxPuzzles {
		return result, Refuse("A server can have 5,000 puzzles, and this one has room for %d more. Make room with /puzzle remove.",
			puzzles.MaxPuzzles-len(saved))
	}

	if err := a.tx.AddPuzzles(added...); err != nil {
		return result, err
	}
	return result, a.saveServer()
}

// RemovePuzzle removes the puzzle with a title or key, and returns it. Rounds
// under way, and a daily already drawn, go on.
func (t *Trainer) RemovePuzzle(ctx context.Context, c Caller, name string) (store.Puzzle, error) {
	return update(ctx, t, c, func(a *action) (store.Puzzle, error) {
		p, err := a.findPuzzle(name, true)
		if err != nil {
			return p, err
		}
		return p, a.tx.DeletePuzzle(p.ID)
	})
}

// Puzzles returns all of the server's puzzles, oldest first.
func (t *Trainer) Puzzles(ctx context.Context, c Caller) ([]store.Puzzle, error) {
	return view(ctx, t, c, func(a *action) ([]store.Puzzle, error) { return a.tx.Puzzles() })
}

// A PuzzlePage is one page of a server's puzzles, newest first.
type PuzzlePage struct {
	Page, Pages, Total int
	Puzzles            []store.Puzzle
	Tallies            []store.Tally // one for each puzzle
}

// PuzzlePage returns a page, counted from 0, or the last one if there is no such page.
func (t *Trainer) PuzzlePage(ctx context.Context, c Caller, page int) (PuzzlePage, error) {
	return view(ctx, t, c, func(a *action) (PuzzlePage, error) {
		all, err := a.tx.Puzzles()
		if err != nil || len(all) == 0 {
			return PuzzlePage{}, err
		}
		slices.Reverse(all)
		pages := slices.Collect(slices.Chunk(all, PageSize))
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
func (t *Trainer) SearchPuzzles(ctx context.Context, c Caller, text string, coming bool, limit int) ([]store.Puzzle, error) {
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
	if digits, ok := strings.CutPrefix(name, keyPrefix); ok {
		id, _ := strconv.ParseInt(digits, 10, 64) // no puzzle has the ID 0
		if p, err := a.tx.Puzzle(id); err != nil || p.ID != 0 && p.Day < hidden {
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
		return store.Puzzle{}, Refuse("There is no puzzle “%.80s” here. Pick one from the suggestions as you type.", name)
	case len(found) > 1:
		return store.Puzzle{}, Refuse("More than one puzzle is called “%s”. Pick one from the suggestions as you type.", found[0].Title)
	}
	return found[0], nil
}
