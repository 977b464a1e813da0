package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"predictbot/internal/text"
	"predictbot/puzzles"
)

// A rowSource is the row in the arguments or, with none, each line of standard input.
type rowSource struct {
	words      []string
	stdin      io.Reader
	punctuated bool // it had a separator or a bracket, which no judge's input has
}

func isMark(r rune) bool { return r == ',' || r == ';' || r == '[' || r == '(' || r == '{' }

// each passes on each row as it arrives, skips blank lines, and stops at the first error.
func (s *rowSource) each(use func(puzzles.Row) error) error {
	if len(s.words) > 0 {
		typed := strings.Join(s.words, " ")
		s.punctuated = strings.ContainsFunc(typed, isMark)
		row, err := puzzles.ParseRow(typed)
		if err != nil {
			return err
		}
		return use(row)
	}
	lines := &lineReader{in: bufio.NewReaderSize(text.Decode(s.stdin), 64<<10)}
	for number := 1; !lines.ended; number++ {
		row, err := puzzles.ReadRow(lines)
		if errors.Is(err, puzzles.ErrNoNumbers) {
			continue
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
		s.punctuated = lines.punctuated
		if err := use(row); err != nil {
			return fmt.Errorf("line %d: %w", number, err)
		}
	}
	return nil
}

// A lineReader reports the end of input once at the end of each line.
type lineReader struct {
	in          *bufio.Reader
	afterReturn bool
	ended       bool
	punctuated  bool
}

func (l *lineReader) ReadRune() (rune, int, error) {
	r, size, err := l.in.ReadRune()
	if r == '\n' && l.afterReturn {
		r, size, err = l.in.ReadRune()
	}
	l.afterReturn, l.ended = r == '\r', err != nil
	l.punctuated = l.punctuated || isMark(r)
	if r == '\n' || r == '\r' {
		return 0, 0, io.EOF
	}
	return r, size, err
}

// maxCount is the longest row that is solved.
const maxCount = 10_000_000

// errLastCount stops the reading at a count of 0.
var errLastCount = errors.New("the count is 0")

// solveCounted reads a judge's input: a count, then that many numbers over any
// lines, repeated until the end or a count of 0.
func solveCounted(in *rowSource, answer answerer, out io.Writer) error {
	var row puzzles.Row
	count := 0 // of the row being read, or 0 between rows
	err := in.each(func(numbers puzzles.Row) error {
		for _, number := range numbers {
			switch {
			case count > 0:
				row = append(row, number)
			case number == 0:
				return errLastCount
			case number < 0 || number > maxCount:
				return fmt.Errorf("%d stands where a count should, and a count is 1 to 10,000,000", number)
			default:
				count = int(number)
				row = make(puzzles.Row, 0, count)
			}
			if len(row) < count {
				continue
			}
			if err := answer(out, row); err != nil {
				return err
			}
			count = 0
		}
		return nil
	})
	switch {
	case errors.Is(err, errLastCount):
		return nil
	case err != nil:
		return err
	case count > 0:
		return fmt.Errorf("the last count is %d, but the input ends after %d of its numbers", count, len(row))
	}
	return nil
}

var errLooksCounted = errors.New("this looks like a judge's input, where a count comes before each row; " +
	"read it so with --counted, or put commas or brackets in the rows to solve every number")

// solveLines answers each line. It holds the answers back for as long as the input may
// turn out to have counts in it, which would make them wrong.
func solveLines(in *rowSource, answer answerer, out io.Writer) error {
	var counts puzzles.CountSpotter
	var held bytes.Buffer
	err := in.each(func(row puzzles.Row) error {
		counts.Add(row, in.punctuated)
		if err := answer(&held, row); err != nil {
			return err
		}
		if counts.Possible() {
			return nil
		}
		_, err := held.WriteTo(out)
		return err
	})
	if err == nil && counts.Certain() {
		return errLooksCounted
	}
	// The lines before a bad one are still answered.
	_, unwritten := held.WriteTo(out)
	return errors.Join(err, unwritten)
}
