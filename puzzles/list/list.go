// Package list reads and writes lists of puzzles, as people save them from spreadsheets. A list
// is read correctly, or refused with the cause and what to do.
package list

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"predictbot/internal/phrase"
	"predictbot/internal/text"
	"predictbot/puzzles"
)

// MaxPuzzles is the most puzzles that a list, or a server, has.
const MaxPuzzles = 5000

// The limits on a file, which keep the work of reading it small.
const (
	// MaxBytes is the size of the largest workbook, with its pictures.
	MaxBytes     = 10 << 20
	maxListBytes = 1 << 20
	maxColumns   = 16_384         // a spreadsheet's width, to which it may pad its lines
	maxRecord    = 128 << 10      // bytes, in a line below the header
	maxLines     = 50_000         // that are not empty
	maxEntries   = 2 * MaxPuzzles // too many even if half are repeats
)

var (
	errCutShort = phrase.Errorf("the file could not be read to its end; try again")
	errTooLarge = phrase.Errorf("the file is larger than 1 MiB, or 10 MiB for a workbook; split it")
	errTooWide  = phrase.Errorf("the file has more than %d columns, which is the limit; keep only the numbers, title and date", maxColumns)
	errLongLine = phrase.Errorf("a line is longer than 128 KiB, which is the limit; keep only the numbers, title and date")
	errTooLong  = phrase.Errorf("the file has more than %d lines, which is the limit; split it", maxLines)
	errTooMany  = phrase.Errorf("the file has more than %d puzzles, which is the limit; remove some", MaxPuzzles)
	errEmpty    = phrase.Errorf("the file is empty: it has no puzzles; put one row of numbers on each line")
)

// A List is what a file of puzzles holds.
type List struct {
	Puzzles []puzzles.Puzzle
	Repeats int      // lines left out because an earlier one has their row
	Ignored []string // the names of the columns that were not read
	Sheet   string   // that was read, of a workbook
}

// A Problem is what is wrong with one line of a list.
type Problem struct {
	Line  int
	Cause phrase.Phrase
	sheet string
}

// An Error holds every bad line of a list, in order.
type Error []Problem

// Phrases returns a line's number and its cause for each problem.
func (e Error) Phrases() []phrase.Phrase {
	lines := make([]phrase.Phrase, len(e))
	for i, p := range e {
		lines[i] = inSheet(p.sheet, phrase.New("line %d: %v", p.Line, p.Cause))
	}
	return lines
}

func inSheet(name string, cause phrase.Phrase) phrase.Phrase {
	if name == "" {
		return cause
	}
	return phrase.New("sheet %q, %v", text.Excerpt(name), cause)
}

// Error names the first ten bad lines, one to a line, and counts the rest.
func (e Error) Error() string {
	const shown = 10
	rest := phrase.When(len(e) > shown, phrase.New("and %d more", len(e)-shown))
	return phrase.Join("\n", append(e[:min(len(e), shown)].Phrases(), rest)...).String()
}

// Options say how a list is to be read.
type Options struct {
	Today puzzles.Date // for reading two-digit years
	Sheet string       // of a workbook that has several lists
}

// Read reads a list of puzzles, whole or not at all. It takes CSV with a header as
// spreadsheets save it, one typed row to a line, a JSON array of arrays, or an .xlsx
// workbook that holds any of these. The error for bad lines is an [Error].
func Read(r io.Reader, o Options) (List, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return List{}, fmt.Errorf("%w (%w)", errCutShort, err)
	}
	zipped := bytes.HasPrefix(data, []byte("PK\x03\x04"))
	switch {
	case len(data) > MaxBytes, len(data) > maxListBytes && !zipped:
		return List{}, errTooLarge
	case zipped:
		return readWorkbook(data, o)
	case o.Sheet != "":
		return List{}, phrase.Errorf(`only an .xlsx workbook has sheets; leave out the "sheet" option`)
	}
	content, err := decode(data)
	if err != nil {
		return List{}, err
	}
	found, err := readText(content)
	if err != nil {
		return List{}, err
	}
	return found.list(o.Today)
}

// A sheet is a file's cells, before they are understood.
type sheet struct {
	headed   bool
	entries  []entry
	problems Error
	ignored  []string
}

type entry struct {
	line                 int
	numbers, title, date string
}

func (s *sheet) list(today puzzles.Date) (List, error) {
	if len(s.entries) > maxEntries {
		return List{}, errTooMany
	}
	column := make([]string, len(s.entries))
	for i, e := range s.entries {
		column[i] = e.date
	}
	dates, dateErrs := puzzles.ParseDates(column, today)

	list := List{Ignored: s.ignored}
	byRow, byDate := map[string]puzzles.Puzzle{}, map[puzzles.Date]int{}
	for i, e := range s.entries {
		p, rowErr := e.puzzle()
		if err := cmp.Or(rowErr, dateErrs[i]); err != nil {
			s.reject(e.line, phrase.Of(err))
			continue
		}
		p.Line, p.Date = e.line, dates[i]
		twin, repeated := byRow[p.Row.String()]
		switch {
		case repeated && p.Date != 0 && p.Date != twin.Date:
			s.reject(p.Line, phrase.New("line %d has the same row, but not on %v; keep only one of the two lines", twin.Line, p.Date.Phrase()))
		case repeated:
			list.Repeats++
		case p.Date != 0 && byDate[p.Date] != 0:
			s.reject(p.Line, phrase.New("%v is already the date on line %d; a day can have only one daily, so change one of the dates", p.Date.Phrase(), byDate[p.Date]))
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
	return list, nil
}

// puzzle reads an entry, but for its date.
func (e entry) puzzle() (puzzles.Puzzle, error) {
	row, err := puzzles.ParseListed(e.numbers)
	if err != nil {
		return puzzles.Puzzle{}, err
	}
	return puzzles.Titled(row, e.title)
}

// isRow reports whether a cell or a line is a row to play.
func isRow(cell string) bool {
	if len(cell) < len("1 2") || !strings.ContainsFunc(cell, unicode.IsDigit) {
		return false
	}
	_, err := puzzles.ParseListed(cell)
	return err == nil
}

func (s *sheet) reject(line int, cause phrase.Phrase) {
	s.problems = append(s.problems, Problem{Line: line, Cause: cause})
}
