package puzzles

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The names of the three columns, without case or punctuation. The first of
// each is the one that export writes.
var (
	numbersNames = strings.Fields("numbers nums number array arrays row rows values coins sequence list input puzzle puzzles")
	titleNames   = strings.Fields("title name label puzzletitle puzzlename")
	dateNames    = strings.Fields("date day daily when scheduled schedule dailydate puzzledate postdate publishdate")
)

// headerWithin is how many lines may stand above the header.
const headerWithin = 50

// A header says where the columns are. A missing column is at -1.
type header struct {
	line                 int
	delimiter            rune
	cells                []string
	numbers, title, date int
}

var sepLine = regexp.MustCompile(`(?i)^"?sep=(.)`)

// readTable reads text by its header or, with none, as one row to a line.
func readTable(text string) (sheet, error) {
	lines := strings.Split(text, "\n")
	delimiters := []rune{',', ';', '\t', '|'}
	if match := sepLine.FindStringSubmatch(lines[0]); match != nil {
		delimiters, lines[0] = []rune(match[1]), ""
	}
	h, found := findHeader(lines, delimiters)
	if !found {
		return readLines(lines), nil
	}
	if err := h.placeColumns(); err != nil {
		return sheet{}, ListError{{h.line, err.Error()}}
	}

	s := sheet{ignored: h.ignored()}
	for i, line := range lines[:h.line-1] {
		for _, cell := range append(split(line, h.delimiter), trimPadding(line)) {
			if _, err := ParsePlayable(cell); err == nil {
				s.reject(i+1, "this row is above the header on line %d; move it below", h.line)
				break
			}
		}
	}
	body := strings.Join(lines[h.line:], "\n")
	if line := unclosedQuote(body, h.delimiter); line > 0 {
		s.reject(h.line+line, strayQuote)
		return sheet{}, s.problems
	}
	records := newCSV(body, h.delimiter)
	for {
		cells, err := records.Read()
		if errors.Is(err, io.EOF) {
			return s, nil
		} else if err != nil {
			return sheet{}, fmt.Errorf("the file is not valid CSV: %w", err)
		}
		line, _ := records.FieldPos(0)
		h.read(&s, h.line+line, cells)
	}
}

func newCSV(text string, delimiter rune) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.LazyQuotes = delimiter, -1, true
	r.TrimLeadingSpace = delimiter != '\t' // it would take an empty cell's tab too
	return r
}

const strayQuote = "a quote opens a cell here and does not close it, so it takes in what follows; remove it, or double the quotes inside"

// unclosedQuote returns the first line with a cell that starts with a quote and
// does not end with one, or 0. A quote inside a bare cell is only text.
func unclosedQuote(text string, delimiter rune) int {
	strict := newCSV(text, delimiter)
	strict.LazyQuotes = false
	for {
		_, err := strict.Read()
		if failure, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrQuote) {
			return failure.StartLine
		} else if err != nil && !ok {
			return 0
		}
	}
}

func split(line string, delimiter rune) []string {
	cells, _ := newCSV(line, delimiter).Read() // a line that fails has no cells
	return cells
}

// findHeader returns the line and delimiter that name the most columns, the
// numbers among them. So a heading such as "Puzzles" is not taken for the header.
func findHeader(lines []string, delimiters []rune) (best header, found bool) {
	most := 0
	for i, line := range lines[:min(len(lines), headerWithin)] {
		for _, delimiter := range delimiters {
			h := header{line: i + 1, delimiter: delimiter, cells: split(line, delimiter)}
			known := min(1, len(h.matching(titleNames))) + min(1, len(h.matching(dateNames))) + 1
			if len(h.matching(numbersNames)) > 0 && (known > most || known == most && best.isHeadingOf(h)) {
				best, most, found = h, known, true
			}
		}
	}
	return best, found
}

// isHeadingOf reports whether h is a lone word above the real header.
func (h *header) isHeadingOf(later header) bool {
	return h.line < later.line && columnName(strings.Join(h.cells, "")) == "puzzles"
}

var remark = regexp.MustCompile(`\(.*\)`)

func columnName(cell string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, remark.ReplaceAllString(cell, ""))
}

func (h *header) matching(names []string) (columns []int) {
	for i, cell := range h.cells {
		if slices.Contains(names, columnName(cell)) {
			columns = append(columns, i)
		}
	}
	return columns
}

func (h *header) placeColumns() error {
	place := func(names []string) (int, error) {
		columns := h.matching(names[:1])
		if len(columns) == 0 {
			columns = h.matching(names)
		}
		if len(columns) > 1 {
			return 0, fmt.Errorf("the columns %q and %q could both be the %s; call just one of them %[3]q",
				shorten(h.cells[columns[0]], maxWord), shorten(h.cells[columns[1]], maxWord), names[0])
		}
		return append(columns, -1)[0], nil
	}
	var numbersErr, titleErr, dateErr error
	h.numbers, numbersErr = place(numbersNames)
	h.title, titleErr = place(titleNames)
	h.date, dateErr = place(dateNames)
	return errors.Join(numbersErr, titleErr, dateErr)
}

func (h *header) ignored() (names []string) {
	for i, cell := range h.cells {
		if name := tidy(cell); name != "" && i != h.numbers && i != h.title && i != h.date {
			names = append(names, shorten(name, maxWord))
		}
	}
	return names
}

// read adds one record to s.
func (h *header) read(s *sheet, line int, cells []string) {
	at := func(cells []string, column int) string {
		if column < 0 || column >= len(cells) {
			return ""
		}
		return tidy(cells[column])
	}
	whole := trimPadding(strings.Join(cells, ";"))
	unnamed := func(column int) bool { return at(cells, column) != "" && at(h.cells, column) == "" }
	switch {
	case whole == "", strings.EqualFold(at(cells, h.numbers), at(h.cells, h.numbers)):
		// An empty row, or the header again where two lists were joined.
	case h.numbers == 0 && tidy(strings.Join(h.cells[1:], "")) == "":
		s.entries = append(s.entries, entry{line: line, numbers: whole})
	case slices.ContainsFunc(cells, func(cell string) bool { return swallowsLines(cell, h) }):
		s.reject(line, strayQuote)
	case unnamed(h.numbers+1) || len(cells) > len(h.cells) && tidy(strings.Join(cells[len(h.cells):], "")) != "":
		s.reject(line, "there are more cells than the header names; keep the numbers in one cell, "+
			"and put quotes around a cell that has %q in it", string(h.delimiter))
	default:
		s.entries = append(s.entries, entry{line, at(cells, h.numbers), unguard(at(cells, h.title)), at(cells, h.date)})
	}
}

// swallowsLines reports whether a cell holds what looks like further records,
// as it does between two stray quotes.
func swallowsLines(cell string, h *header) bool {
	return slices.ContainsFunc(strings.Split(cell, "\n")[1:], func(line string) bool {
		cells := split(line, h.delimiter)
		if h.numbers >= len(cells) {
			return false
		}
		_, err := ParsePlayable(cells[h.numbers])
		return err == nil
	})
}

// trimPadding removes the empty cells that a spreadsheet adds after a short line.
func trimPadding(line string) string {
	return strings.TrimRightFunc(strings.ReplaceAll(line, `""`, ""), func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) })
}

// readLines reads a file with no header.
func readLines(lines []string) sheet {
	var s sheet
	emptyColumns := math.MaxInt // on the left of every line; any other empty cell is a missing number
	for i, line := range lines {
		if line = strings.ReplaceAll(trimPadding(line), "\t", ";"); line == "" {
			continue
		}
		filled := strings.TrimLeft(line, ",;")
		if first := len(s.entries)+len(s.problems) == 0; first && strings.ContainsFunc(line, unicode.IsLetter) {
			if _, err := ParseRow(filled); err != nil {
				s.reject(i+1, `%v; for titles or dates, start with the header "numbers,title,date"`, err)
				continue
			}
		}
		emptyColumns = min(emptyColumns, len(line)-len(filled))
		s.entries = append(s.entries, entry{line: i + 1, numbers: line})
	}
	for i := range s.entries {
		s.entries[i].numbers = s.entries[i].numbers[emptyColumns:]
	}
	return s
}
