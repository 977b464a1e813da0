package puzzles

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// MaxPuzzles is the most puzzles that a list, or a server, has.
const MaxPuzzles = 5000

// The limits on a file, which keep the work of reading it small.
const (
	maxListBytes = 1 << 20
	maxColumns   = 16_384         // a spreadsheet's width, to which it may pad its lines
	maxRecord    = 128 << 10      // bytes, in a line below the header
	maxLines     = 50_000         // that are not empty
	maxEntries   = 2 * MaxPuzzles // too many even if half are repeats
)

var (
	errTooLarge = errors.New("the file is larger than 1 MiB; split it")
	errTooWide  = errors.New("the file has more than 16,384 columns, which is the limit; keep only the numbers, title and date")
	errLongLine = errors.New("a line is longer than 128 KiB, which is the limit; keep only the numbers, title and date")
	errTooLong  = errors.New("the file has more than 50,000 lines, which is the limit; split it")
	errTooMany  = errors.New("the file has more than 5,000 puzzles, which is the limit")
	errEmpty    = errors.New("the file is empty: it has no puzzles; put one row of numbers on each line")
)

// A List is what a file of puzzles holds.
type List struct {
	Puzzles []Puzzle
	Repeats int      // lines left out because an earlier one has their row
	Ignored []string // the names of the columns that were not read
	Notes   []string // sentences about how the file was read, for whoever sent it
}

// A Problem is what is wrong with one line of a list.
type Problem struct {
	Line  int
	Cause string
}

// A ListError holds every bad line of a list, in order.
type ListError []Problem

// Error names the first ten bad lines, one to a line, and counts the rest.
func (e ListError) Error() string {
	const shown = 10
	var lines []string
	for _, p := range e[:min(len(e), shown)] {
		lines = append(lines, fmt.Sprintf("line %d: %s", p.Line, p.Cause))
	}
	if len(e) > shown {
		lines = append(lines, fmt.Sprintf("and %d more", len(e)-shown))
	}
	return strings.Join(lines, "\n")
}

// ReadList reads a list of puzzles, whole or not at all. It takes CSV with a
// header as spreadsheets save it, one typed row to a line, a JSON array of
// arrays, or an .xlsx workbook that holds any of these. A file has up to 1 MiB,
// 16,384 columns and 50,000 lines that are not empty; a workbook has up to 8 MiB
// unzipped. The error for bad lines is, or wraps, a [ListError].
func ReadList(r io.Reader) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxListBytes+1))
	if err != nil {
		return List{}, err
	}
	if len(data) > maxListBytes {
		return List{}, errTooLarge
	}
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return readWorkbook(data)
	}
	content, notes, err := decode(data)
	if err != nil {
		return List{}, err
	}
	found, err := readText(content)
	if err != nil {
		return List{}, err
	}
	return found.list(notes)
}

var jsonStart = regexp.MustCompile(`^\s*\[\s*\[`)

func readText(content string) (sheet, error) {
	if jsonStart.MatchString(content) {
		return readJSON(content)
	}
	return readCSV(content)
}

// A sheet is a file's cells, before they are understood.
type sheet struct {
	headed   bool
	entries  []entry
	problems ListError
	ignored  []string
}

type entry struct {
	line                 int
	numbers, title, date string
}

func (s *sheet) reject(line int, format string, args ...any) {
	s.problems = append(s.problems, Problem{line, fmt.Sprintf(format, args...)})
}

func (s *sheet) list(notes []string) (List, error) {
	if len(s.entries) > maxEntries {
		return List{}, errTooMany
	}
	list := List{Ignored: s.ignored, Notes: notes}
	byRow, byDate := map[string]Puzzle{}, map[Date]int{}
	for _, p := range s.puzzles() {
		twin, repeated := byRow[p.Row.String()]
		switch {
		case repeated && p.Date != 0 && p.Date != twin.Date:
			s.reject(p.Line, "line %d has the same row, but not the date %v; keep one of them", twin.Line, p.Date)
		case repeated:
			list.Repeats++
		case p.Date != 0 && byDate[p.Date] != 0:
			s.reject(p.Line, "the date %v is already on line %d; a day has one daily", p.Date, byDate[p.Date])
		default:
			byRow[p.Row.String()], byDate[p.Date] = p, p.Line
			list.Puzzles = append(list.Puzzles, p)
		}
	}
	switch {
	case len(s.problems) > 0:
		slices.SortStableFunc(s.problems, func(a, b Problem) int { return a.Line - b.Line })
		return List{}, s.problems
	case len(list.Puzzles) == 0:
		return List{}, errEmpty
	case len(list.Puzzles) > MaxPuzzles:
		return List{}, errTooMany
	}
	if startWithCounts(list.Puzzles) {
		list.Notes = append(list.Notes, countsNote)
	}
	return list, nil
}

const countsNote = "Every row starts with the count of the numbers after it, as a judge's input does. " +
	"The counts were read as part of the rows; if they are not, take them out."

func startWithCounts(puzzles []Puzzle) bool {
	return !slices.ContainsFunc(puzzles, func(p Puzzle) bool {
		rest := len(p.Row) - 1
		return int(p.Row[0]) != rest || rest < minLength
	})
}

// puzzles returns the entries that can be read, and rejects the others.
func (s *sheet) puzzles() []Puzzle {
	dates := make([]writtenDate, len(s.entries))
	for i, e := range s.entries {
		dates[i] = readDate(e.date)
	}
	orders := commonOrders(dates)
	var puzzles []Puzzle
	for i, e := range s.entries {
		p, err := e.undated()
		if err == nil && e.date != "" {
			p.Date, err = dates[i].resolve(orders)
		}
		if err != nil {
			s.reject(e.line, "%v", err)
			continue
		}
		p.Line = e.line
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func (e entry) undated() (Puzzle, error) {
	row, err := parseListed(e.numbers)
	if err != nil {
		return Puzzle{}, err
	}
	return titled(row, e.title)
}

// isRow reports whether a cell or a line is a row to play.
func isRow(cell string) bool {
	if len(cell) < len("1 2") || !strings.ContainsFunc(cell, unicode.IsDigit) {
		return false
	}
	_, err := parseListed(cell)
	return err == nil
}

func readJSON(content string) (sheet, error) {
	var s sheet
	err := json.Unmarshal([]byte(content), new(json.RawMessage))
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	if ok {
		s.reject(1+strings.Count(content[:syntax.Offset], "\n"), "this is not a JSON array of arrays: %v", err)
		return s, nil
	}
	rows := json.NewDecoder(strings.NewReader(content))
	if _, err := rows.Token(); err != nil { // the opening bracket
		return sheet{}, err
	}
	line, counted := 1, 0
	for rows.More() {
		if len(s.entries) == maxEntries {
			return sheet{}, errTooMany
		}
		var row json.RawMessage
		if err := rows.Decode(&row); err != nil {
			return sheet{}, err
		}
		start := int(rows.InputOffset()) - len(row)
		line += strings.Count(content[counted:start], "\n")
		counted = start
		s.entries = append(s.entries, entry{line: line, numbers: string(row)})
	}
	return s, nil
}
