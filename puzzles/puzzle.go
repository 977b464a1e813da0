package puzzles

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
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
	p := Puzzle{Row: row, Title: tidy(title)}
	if length := utf8.RuneCountInString(p.Title); length > maxTitle {
		return Puzzle{}, fmt.Errorf("the title has %d characters, and the limit is %d", length, maxTitle)
	} else if length == 0 {
		p.Title = shorten("Row "+row.join(" "), maxTitle)
	}
	if tidy(date) != "" {
		if p.Date, err = parseDate(date); err != nil {
			return Puzzle{}, err
		}
	}
	return p, nil
}

// tidy puts text on one line, with single spaces and composed accents.
func tidy(text string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.IsControl(r) || r == '\ufeff' || r == '\u200b'
	})
	return norm.NFC.String(strings.Join(words, " "))
}

func shorten(text string, limit int) string {
	if runes := []rune(text); len(runes) > limit {
		return string(runes[:limit-1]) + "…"
	}
	return text
}
