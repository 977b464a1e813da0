// Package text makes what people typed safe to keep and to show. Every name and
// title passes through [Clean] before it is escaped for where it goes.
package text

import (
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Printable drops the marks that change the direction of writing, and puts a
// space for each control character other than a line feed.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r):
			return -1
		case unicode.IsControl(r) && r != '\n':
			return ' '
		}
		return r
	}, text)
}

// Clean puts [Printable] text on one line, with single spaces and composed accents.
func Clean(text string) string {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || r == '\ufeff' || r == '\u200b' }
	words := strings.FieldsFunc(Printable(text), isGap)
	return norm.NFC.String(strings.Join(words, " "))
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

// Decode returns the text of a file: UTF-8, or what a byte-order mark says. Bytes
// that are neither come as U+FFFD.
func Decode(file io.Reader) io.Reader {
	return transform.NewReader(file, encoding.BOMOverride(encoding.UTF8.NewDecoder()))
}

// Stored titles are folded too, so a change to these letters needs a migration.
var accents = strings.NewReplacer(
	"á", "a", "à", "a", "â", "a", "ã", "a", "ä", "a", "é", "e", "è", "e", "ê", "e", "ë", "e", "í", "i", "ì", "i", "î", "i", "ï", "i",
	"ó", "o", "ò", "o", "ô", "o", "õ", "o", "ö", "o", "ú", "u", "ù", "u", "û", "u", "ü", "u", "ç", "c", "ñ", "n",
)

// Fold returns text for comparing: clean, in lower case, and without the accents of Spanish and Portuguese.
func Fold(text string) string { return accents.Replace(strings.ToLower(Clean(text))) }

// Capitalise puts a text's first letter in upper case.
func Capitalise(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// IsNone reports whether a typed value says "none", in any of the bot's languages.
func IsNone(typed string) bool {
	return slices.Contains([]string{"none", "nenhum", "nenhuma", "ninguno", "ninguna"}, Fold(typed))
}

// Excerpt returns as much of someone's text as a message quotes.
func Excerpt(typed string) string { return Shorten(Clean(typed), 40) }
