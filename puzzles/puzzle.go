package puzzles

import (
	"unicode/utf8"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
)

// MaxTitle is the most characters that a puzzle's title has.
const MaxTitle = 80

// A Puzzle is a row that a moderator chose.
type Puzzle struct {
	Row   Row
	Title string
	Date  Date // the day whose daily it is, if any
	Line  int  // where it stood in its list, if it was read from one
}

// NewPuzzle reads a puzzle from its typed parts. The title has up to 80
// characters, and is made from the row if it is blank. The date is blank, or in
// any spelling that has one meaning.
func NewPuzzle(numbers, title, date string, today Date) (Puzzle, error) {
	row, err := ParsePlayable(numbers)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := Titled(row, title)
	if err != nil {
		return Puzzle{}, err
	}
	if text.Clean(date) == "" {
		return p, nil
	}
	p.Date, err = ParseDate(date, today)
	if err != nil {
		return Puzzle{}, err
	}
	return p, nil
}

// DefaultTitle returns the title of a puzzle that was given none.
func DefaultTitle(row Row) string { return text.Shorten("Row "+row.Spaced(), MaxTitle) }

// Titled returns a puzzle with no date.
func Titled(row Row, title string) (Puzzle, error) {
	title = text.Clean(title)
	length := utf8.RuneCountInString(title)
	if length > MaxTitle {
		return Puzzle{}, phrase.Errorf("the title has %d characters, and the limit is %d", length, MaxTitle)
	}
	if length == 0 {
		title = DefaultTitle(row)
	}
	return Puzzle{Row: row, Title: title}, nil
}
