// Package search finds a server's puzzles by the titles that members type.
package search

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/text"

	"predictbot/store"
)

const keyPrefix = "id:"

// PuzzleKey returns text that names a puzzle even where titles repeat.
func PuzzleKey(p store.Puzzle) string { return keyPrefix + strconv.FormatInt(p.ID, 10) }

// Puzzle finds a puzzle by its key or title. It refuses a hidden one in the same words as a missing one.
func Puzzle(a *usecase.Action, name string, hidden store.Secrecy) (store.Puzzle, error) {
	digits, ok := strings.CutPrefix(name, keyPrefix)
	if ok {
		id, _ := strconv.ParseInt(digits, 10, 64) // no puzzle has the ID 0
		p, err := a.Tx.ShownPuzzle(hidden, id)
		if err != nil || p.ID != 0 {
			return p, err
		}
	}
	found, err := a.Tx.SearchPuzzles(hidden, name, MaxSet)
	if err != nil {
		return store.Puzzle{}, err
	}
	found = Titled(found, name, func(p store.Puzzle) string { return p.Title })
	switch {
	case len(found) == 0:
		return store.Puzzle{}, usecase.Refuse("There is no puzzle “%.80s” here. Pick one from the suggestions as you type.", name)
	case len(found) > 1:
		return store.Puzzle{}, usecase.Refuse("More than one puzzle is called “%s”. Pick one from the suggestions as you type.", found[0].Title)
	}
	return found[0], nil
}

// Titled keeps those of a list with a typed title: with its very accents if any has them, and otherwise with any.
func Titled[T any](list []T, typed string, title func(T) string) []T {
	list = slices.DeleteFunc(list, func(t T) bool { return text.Fold(title(t)) != text.Fold(typed) })
	exact := slices.DeleteFunc(slices.Clone(list), func(t T) bool { return !strings.EqualFold(title(t), text.Clean(typed)) })
	if len(exact) > 0 {
		return exact
	}
	return list
}

// MaxSet is the most puzzles that a set has.
const MaxSet = 25

// Set returns the puzzles whose titles start with some whole words, in order of title.
// "Week 1" takes "Week 1: b" and not "Week 10", and 2 comes before 10.
func Set(a *usecase.Action, start string, hidden store.Secrecy) ([]store.Puzzle, error) {
	set, err := a.Tx.PuzzlesStarting(hidden, start)
	if err != nil {
		return nil, err
	}
	set = slices.DeleteFunc(set, func(p store.Puzzle) bool { return !startsWithWords(p.Title, start) })
	if len(set) == 0 {
		return nil, usecase.Refuse("No puzzle has a title that starts with the whole words “%.80s”. "+
			"I leave out future daily puzzles, and puzzles in homework that is not yet due. See the titles with /puzzle list.", start)
	}
	if len(set) > MaxSet {
		return nil, usecase.Refuse("More than %d titles start with “%.80s”. Type more of the title.", MaxSet, start)
	}
	order := collate.New(language.Und, collate.Numeric, collate.Loose)
	slices.SortFunc(set, func(a, b store.Puzzle) int {
		return cmp.Or(order.CompareString(a.Title, b.Title), cmp.Compare(a.ID, b.ID))
	})
	return set, nil
}

func startsWithWords(title, start string) bool {
	start = text.Fold(start)
	after, starts := strings.CutPrefix(text.Fold(title), start)
	last, _ := utf8.DecodeLastRuneInString(start)
	next, _ := utf8.DecodeRuneInString(after)
	splitsWord := isInWord(last) && isInWord(next)
	return starts && !splitsWord
}

// isInWord leaves out Chinese characters, since no space marks where their words end.
func isInWord(r rune) bool {
	return unicode.In(r, unicode.Letter, unicode.Digit) && !unicode.Is(unicode.Han, r)
}
