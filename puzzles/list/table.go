package list

import (
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"unicode"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

// A table is lines of cells, with or without a header.
type table struct {
	content    string
	delimiters []rune // that it may have
	grid       bool   // it is a workbook's sheet, so no cell was split by mistake
	header
}

// A record is a table's line or, where a cell has line ends, several.
type record struct {
	line  int
	cells []string
}

// read reads t by its header or, with none, as one row to a line.
func (t *table) read() (sheet, error) {
	if err := t.checkSize(); err != nil {
		return sheet{}, err
	}
	lines := strings.SplitN(t.content, "\n", headerWithin+1)
	t.header = findHeader(lines[:min(len(lines), headerWithin)], t.delimiters)
	if t.line == 0 {
		return readLines(t.content), nil
	}

	s := sheet{headed: true}
	for i, line := range lines[:t.line-1] {
		if holdsRow(line, t.delimiter) {
			s.reject(i+1, phrase.New("this row is above the header on line %d; move it below", t.line))
		}
	}
	body := strings.Join(lines[t.line:], "\n")
	line := unclosedQuote(body, t.delimiter)
	if line > 0 {
		s.reject(t.line+line, strayQuote)
		return s, nil
	}
	records, err := t.records(body)
	if err != nil {
		return sheet{}, err
	}
	if err := t.placeColumns(records); err != nil {
		return sheet{}, Error{{Line: t.line, Cause: phrase.Of(err)}}
	}
	s.ignored = t.ignored()
	for _, r := range records {
		t.add(&s, r)
	}
	return s, nil
}

// checkSize applies the limits on lines and columns before any line is split.
func (t *table) checkSize() error {
	filled := 0
	for line := range strings.Lines(t.content) {
		for _, delimiter := range t.delimiters {
			if len(line) >= maxColumns && strings.Count(line, string(delimiter)) >= maxColumns {
				return errTooWide
			}
		}
		if trimPadding(line) != "" {
			filled++
		}
		if filled > maxLines {
			return errTooLong
		}
	}
	return nil
}

// records returns the records that are not empty, without their empty last cells.
func (t *table) records(body string) ([]record, error) {
	var records []record
	reader := newRecordReader(body, t.delimiter)
	for {
		cells, err := reader.next()
		switch {
		case errors.Is(err, io.EOF):
			return records, nil
		case errors.Is(err, errLongLine):
			return nil, err
		case err != nil:
			return nil, phrase.Errorf("the file can't be read as CSV; save it again from a spreadsheet, with commas between the cells")
		case len(cells) > maxColumns:
			return nil, errTooWide
		case trimPadding(strings.Join(cells, ";")) == "", onlyUntickedBoxes(cells):
			continue
		}
		for cells[len(cells)-1] == "" {
			cells = cells[:len(cells)-1]
		}
		line, _ := reader.FieldPos(0)
		records = append(records, record{t.line + line, slices.Clone(cells)})
	}
}

// onlyUntickedBoxes reports whether a line is empty except for check boxes that are not ticked.
func onlyUntickedBoxes(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool {
		return cell != "" && !strings.EqualFold(cell, "false") && !strings.EqualFold(cell, "falso")
	})
}

func (r record) at(place int) string {
	if place < 0 || place >= len(r.cells) {
		return ""
	}
	return text.Clean(r.cells[place])
}

// add puts a record in s, as an entry or as a problem.
func (t *table) add(s *sheet, r record) {
	spills := r.at(t.numbers+1) != "" && t.columns[t.numbers+1].name == ""
	overruns := len(r.cells) > t.width && text.Clean(strings.Join(r.cells[t.width:], "")) != ""
	switch {
	case strings.EqualFold(r.at(t.numbers), t.columns[t.numbers].name):
		// The header again, where two lists were joined.
	case t.onlyNumbers():
		s.entries = append(s.entries, entry{line: r.line, numbers: trimPadding(strings.Join(r.cells, ";"))})
	case slices.ContainsFunc(r.cells, t.swallowsLines):
		s.reject(r.line, strayQuote)
	case spills && t.numbers == t.lastNamed:
		s.entries = append(s.entries, entry{r.line, strings.Join(r.cells[t.numbers:], ";"), text.FromCell(r.at(t.title)), r.at(t.date)})
	case t.grid && spills:
		s.reject(r.line, phrase.New("there are more cells than the header has columns; keep the numbers in one cell"))
	case !t.grid && (spills || overruns):
		s.reject(r.line, phrase.New("there are more cells than the header has columns; keep the numbers in one cell, and put quotes around a cell that has %q in it",
			string(t.delimiter)))
	default:
		s.entries = append(s.entries, entry{r.line, r.at(t.numbers), text.FromCell(r.at(t.title)), r.at(t.date)})
	}
}

// swallowsLines reports whether a cell holds what looks like further records,
// as it does between two stray quotes.
func (t *table) swallowsLines(cell string) bool {
	_, rest, _ := strings.Cut(cell, "\n")
	for line := range strings.Lines(rest) {
		if !strings.ContainsFunc(line, unicode.IsDigit) {
			continue
		}
		cells := split(line, t.delimiter)
		if t.numbers < len(cells) && isRow(cells[t.numbers]) {
			return true
		}
	}
	return false
}

// trimPadding removes the empty cells that a spreadsheet adds after a short line.
func trimPadding(line string) string {
	return strings.TrimRightFunc(strings.ReplaceAll(line, `""`, ""), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// readLines reads a file with no header.
func readLines(content string) sheet {
	var s sheet
	emptyColumns := math.MaxInt // on the left of every line; any other empty cell is a missing number
	number := 0
	for line := range strings.Lines(content) {
		number++
		line = strings.ReplaceAll(trimPadding(line), "\t", ";")
		if line == "" {
			continue
		}
		filled := strings.TrimLeft(line, ",;")
		first := len(s.entries)+len(s.problems) == 0
		if first && strings.ContainsFunc(line, unicode.IsLetter) {
			if _, err := puzzles.ParseListed(filled); err != nil {
				s.reject(number, phrase.New(`%v; for titles or dates, start with the header "numbers,title,date"`, phrase.Of(err)))
				continue
			}
		}
		emptyColumns = min(emptyColumns, len(line)-len(filled))
		s.entries = append(s.entries, entry{line: number, numbers: line})
	}
	for i := range s.entries {
		s.entries[i].numbers = s.entries[i].numbers[emptyColumns:]
	}
	s.rejectAmbiguous()
	return s
}

// rejectAmbiguous rejects a list with no header if some of its numbers may be counts or column
// numbers. A row in brackets is never in doubt.
func (s *sheet) rejectAmbiguous() {
	if len(s.entries) < 2 || len(s.entries) > maxEntries {
		return
	}
	var counts puzzles.CountSpotter
	for i, e := range s.entries {
		row, err := puzzles.ParseRow(strings.TrimLeft(e.numbers, ",;"))
		if err != nil || strings.ContainsAny(e.numbers, "[({") { // the error is reported when the line is read
			return
		}
		if i == 0 && len(row) > 1 && countsFromZero(row) && strings.ContainsAny(e.numbers, ",;") {
			s.entries = nil
			s.reject(e.line, phrase.New("0, 1, 2… looks like a header that numbers the columns; remove it or, if it is a row, put it in brackets"))
			return
		}
		counts.Add(row, false)
		if !counts.Possible() {
			return
		}
	}
	if counts.Certain() {
		s.reject(s.entries[0].line, phrase.New("each row seems to have a count of its numbers before it; take the counts out or, if they are not counts, put each row in brackets"))
		s.entries = nil
	}
}

func countsFromZero(row puzzles.Row) bool {
	for i, n := range row {
		if int(n) != i {
			return false
		}
	}
	return true
}
