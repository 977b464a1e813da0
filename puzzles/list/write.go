package puzzles

import (
	"encoding/csv"
	"io"

	"predictbot/internal/text"
)

// WriteList writes puzzles as CSV in UTF-8, which [ReadList] reads back
// unchanged. No cell runs as a formula in a spreadsheet. Excel shows accents
// rightly only if the caller writes a byte order mark first.
func WriteList(w io.Writer, puzzles []Puzzle) error {
	records := [][]string{{"numbers", "title", "date"}}
	for _, p := range puzzles {
		numbers := p.Row.join(" ")
		if len(p.Row) > 0 && p.Row[0] < 0 {
			numbers = "[" + numbers + "]"
		}
		records = append(records, []string{numbers, text.Cell(p.Title), p.Date.String()})
	}
	return csv.NewWriter(w).WriteAll(records)
}
