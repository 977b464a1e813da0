package list

import (
	"encoding/csv"
	"io"

	"predictbot/internal/text"
	"predictbot/puzzles"
)

// Write writes puzzles as CSV in UTF-8, which [Read] reads back
// unchanged. No cell runs as a formula in a spreadsheet. Excel shows accents
// correctly only if the caller writes a byte order mark first.
func Write(w io.Writer, listed []puzzles.Puzzle) error {
	records := [][]string{{"numbers", "title", "date"}}
	for _, p := range listed {
		numbers := p.Row.Spaced()
		if len(p.Row) > 0 && p.Row[0] < 0 {
			numbers = "[" + numbers + "]"
		}
		records = append(records, []string{numbers, text.Cell(p.Title), p.Date.String()})
	}
	return csv.NewWriter(w).WriteAll(records)
}
