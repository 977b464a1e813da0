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
)

// MaxPuzzles is the most puzzles that a list, or a server, has.
const MaxPuzzles = 5000

const maxListBytes = 1 << 20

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
// header as spreadsheets save it, one typed row to a line, or a JSON array of
// arrays, of up to 1 MiB. Bad lines are reported as a [ListError].
func ReadList(r io.Reader) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxListBytes+1))
	if err != nil {
		return List{}, err
	}
	if len(data) > maxListBytes {
		return List{}, errors.New("the file is larger than 1 MiB; split it")
	}
	text, err := decode(data)
	if err != nil {
		return List{}, err
	}
	var found sheet
	if jsonStart.MatchString(text) {
		found = readJSON(text)
	} else if found, err = readTable(text); err != nil {
		return List{}, err
	}
	return found.list()
}

// A sheet is a file's cells, before they are understood.
type sheet struct {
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

func (s *sheet) list() (List, error) {
	if len(s.entries) > 2*MaxPuzzles { // too many even if half are repeats
		return List{}, errTooMany
	}
	list := List{Ignored: s.ignored}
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
		return List{}, errors.New("the file is empty: it has no puzzles; put one row of numbers on each line")
	case len(list.Puzzles) > MaxPuzzles:
		return List{}, errTooMany
	}
	return list, nil
}

var errTooMany = errors.New("the file has more than 5,000 puzzles, which is the limit")

// puzzles returns the entries that can be read, and rejects the others.
func (s *sheet) puzzles() []Puzzle {
	dates := make([]writtenDate, len(s.entries))
	for i, e := range s.entries {
		dates[i] = readDate(e.date)
	}
	orders := commonOrders(dates)
	var puzzles []Puzzle
	for i, e := range s.entries {
		p, err := NewPuzzle(e.numbers, e.title, "")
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

var jsonStart = regexp.MustCompile(`^\s*\[\s*\[`)

func readJSON(text string) sheet {
	var s sheet
	var syntax *json.SyntaxError
	var rows []json.RawMessage
	if err := json.Unmarshal([]byte(text), &rows); errors.As(err, &syntax) {
		s.reject(1+strings.Count(text[:syntax.Offset], "\n"), "this is not a JSON array of arrays: %v", err)
	}
	line, rest := 1, []byte(text)
	for _, row := range rows {
		before, _, _ := bytes.Cut(rest, row)
		line += bytes.Count(before, []byte("\n"))
		rest = rest[len(before):]
		s.entries = append(s.entries, entry{line: line, numbers: string(row)})
	}
	return s
}
