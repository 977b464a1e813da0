package puzzles

import (
	"fmt"
	"unicode/utf8"

	"predictbot/internal/text"
)

// maxTitle is the most characters that a puzzle's title has.
const maxTitle = 80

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
func NewPuzzle(numbers, title, date string) (Puzzle, error) {
	row, err := ParsePlayable(numbers)
	if err != nil {
		return Puzzle{}, err
	}
	p, err := titled(row, title)
	if err != nil || text.Clean(date) == "" {
		return p, err
	}
	p.Date, err = parseDate(date)
	if err != nil {
		return Puzzle{}, err
	}
	return p, nil
}

func titled(row Row, title string) (Puzzle, error) {
	title = text.Clean(title)
	length := utf8.RuneCountInString(title)
	if length > maxTitle {
		return Puzzle{}, fmt.Errorf("the title has %d characters, and the limit is %d", length, maxTitle)
	}
	if length == 0 {
		title = text.Shorten("Row "+row.join(" "), maxTitle)
	}
	return Puzzle{Row: row, Title: title}, nil
}

// excerpt returns as much of someone's text as a message quotes.
func excerpt(typed string) string { return text.Shorten(text.Clean(typed), maxWord) }
