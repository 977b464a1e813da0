package puzzles

import (
	"encoding/csv"
	"io"
	"regexp"
)

// WriteList writes puzzles as CSV in UTF-8, which [ReadList] reads back
// unchanged. No cell runs as a formula in a spreadsheet. Excel shows accents
// rightly only if the caller writes a byte order mark first.
func WriteList(w io.Writer, puzzles []Puzzle) error {
	records := [][]string{{numbersNames[0], titleNames[0], dateNames[0]}}
	for _, p := range puzzles {
		numbers := p.Row.join(" ")
		if len(p.Row) > 0 && p.Row[0] < 0 {
			numbers = "[" + numbers + "]"
		}
		records = append(records, []string{numbers, guard(p.Title), p.Date.String()})
	}
	return csv.NewWriter(w).WriteAll(records)
}

// A formula can start a cell or, where a spreadsheet splits lines at
// semicolons, follow one. An apostrophe disarms it. Apostrophes that were there
// already get one more, so that unguard always removes exactly what guard added.
const formulaStart = `['" ]*[=+\-@＝＋－＠]`

var (
	formula = regexp.MustCompile(`(^|;)(` + formulaStart + `)`)
	guarded = regexp.MustCompile(`(^|;)'(` + formulaStart + `)`)
)

func guard(title string) string  { return formula.ReplaceAllString(title, "$1'$2") }
func unguard(cell string) string { return guarded.ReplaceAllString(cell, "$1$2") }
