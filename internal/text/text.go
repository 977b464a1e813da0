// Package text makes what people typed safe to keep and to show. Every name and
// title passes through [Clean] before it is escaped for where it goes.
package text

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Clean puts text on one line, with single spaces and composed accents. It drops
// control characters and the marks that change the direction of writing.
func Clean(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r), r == '\ufeff', r == '\u200b':
			return ' '
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// Shorten cuts text to limit characters, the last of which is then an ellipsis.
func Shorten(text string, limit int) string {
	runes := []rune(text)
	if len(runes) <= limit {
		return text
	}
	return string(runes[:limit-1]) + "…"
}

// A formula can start a cell or, where a spreadsheet splits lines at
// semicolons, follow one. An apostrophe disarms it. Apostrophes that were there
// already get one more, so that FromCell always removes exactly what Cell added.
const formulaStart = `['" ]*[=+\-@＝＋－＠]`

var (
	formula = regexp.MustCompile(`(^|;)(` + formulaStart + `)`)
	guarded = regexp.MustCompile(`(^|;)'(` + formulaStart + `)`)
)

// Cell returns text for a CSV file: clean, and never a formula to a spreadsheet.
func Cell(text string) string { return formula.ReplaceAllString(Clean(text), "$1'$2") }

// FromCell takes off what [Cell] put on.
func FromCell(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }
