package list

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

func newCSV(in io.Reader, delimiter rune) *csv.Reader {
	r := csv.NewReader(in)
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = delimiter, -1, true
	r.TrimLeadingSpace = delimiter != '\t' // it would take an empty cell's tab too
	return r
}

func split(line string, delimiter rune) []string {
	cells, _ := newCSV(strings.NewReader(line), delimiter).Read() // a line that fails has no cells
	return cells
}

// A recordReader gives up on a record past maxRecord. Quoted line ends can
// join short lines into one record, whose every cell costs 40 bytes.
type recordReader struct {
	*csv.Reader
	content string
	input   *io.LimitedReader
}

func newRecordReader(content string, delimiter rune) recordReader {
	input := &io.LimitedReader{R: strings.NewReader(content)}
	r := recordReader{newCSV(input, delimiter), content, input}
	r.ReuseRecord = true
	return r
}

// next returns a record, which is valid until the next call.
func (r recordReader) next() ([]string, error) {
	rest := r.content[r.InputOffset():]
	emptyLines := len(rest) - len(strings.TrimLeft(rest, "\n"))
	r.input.N = int64(emptyLines + maxRecord)
	cells, err := r.Read()
	if r.input.N == 0 && !errors.Is(err, csv.ErrQuote) {
		return nil, errLongLine
	}
	return cells, err
}

var strayQuote = phrase.New("a quote opens a cell here and is never closed; remove the quote or, if it belongs in the text, write it twice")

// unclosedQuote returns the first line with a cell that starts with a quote and
// does not end with one, or 0. A quote inside a bare cell is only text.
func unclosedQuote(content string, delimiter rune) int {
	strict := newRecordReader(content, delimiter)
	strict.LazyQuotes = false
	for {
		_, err := strict.next()
		failure, malformed := errors.AsType[*csv.ParseError](err)
		if malformed && errors.Is(err, csv.ErrQuote) {
			return failure.StartLine
		}
		if err != nil && !malformed {
			return 0
		}
	}
}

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
