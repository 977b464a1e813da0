package usecase

import (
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

// HiddenFrom returns the first day whose puzzle may not be seen.
func (a *Action) HiddenFrom(coming bool) (puzzles.Date, error) {
	if coming {
		return math.MaxInt32, nil
	}
	open, err := a.OpenDailies()
	first := a.OldestOpenDay()
	for _, daily := range open {
		first = min(first, daily.Day)
	}
	return first, err
}

// FindPuzzle refuses a hidden puzzle in the same words as a missing one.
func (a *Action) FindPuzzle(name string, coming bool) (store.Puzzle, error) {
	hidden, err := a.HiddenFrom(coming)
	if err != nil {
		return store.Puzzle{}, err
	}
	digits, ok := strings.CutPrefix(name, keyPrefix)
	if ok {
		id, _ := strconv.ParseInt(digits, 10, 64) // no puzzle has the ID 0
		p, err := a.Tx.Puzzle(id)
		if err != nil || p.ID != 0 && p.Day < hidden {
			return p, err
		}
	}
	found, err := a.Tx.SearchPuzzles(name, hidden, 2)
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

// Unreadable refuses a typed row, title or date.
func Unreadable(cause error) error {
	return Refuse("I can't use that: %v. Correct it and try again.", cause)
}
