package puzzles

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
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

// NewPuzzle reads a puzzle from its typed parts. The date may be blank, and so
// may the title, which is then made from the row.
func NewPuzzle(numbers, title, date string) (Puzzle, error) {
	row, err := ParsePlayable(numbers)
	if err != nil {
		return Puzzle{}, err
	}
	p := Puzzle{Row: row, Title: tidy(title)}
	if length := utf8.RuneCountInString(p.Title); length > MaxTitle {
		return Puzzle{}, fmt.Errorf("the title has %d characters, and the limit is %d", length, MaxTitle)
	} else if length == 0 {
		p.Title = shorten("Row "+row.join(" "), MaxTitle)
	}
	if tidy(date) != "" {
		if p.Date, err = ParseDate(date); err != nil {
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
