package main

import (
	"errors"
	"fmt"

	"predictbot/puzzles"
)

// maxCount is the longest row that is solved.
const maxCount = 10_000_000

// errLastCount stops the reading at a count of 0.
var errLastCount = errors.New("the count is 0")

// solveCounted reads a judge's input: a count, then that many numbers over any
// lines, repeated until the end or a count of 0.
func solveCounted(in *rowSource, answer func(puzzles.Row) error) error {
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
			if err := answer(row); err != nil {
				return err
			}
			count = 0
		}
		return nil
	})
	switch {
	case errors.Is(err, errLastCount):
		return nil
	case err == nil && count > 0:
		return fmt.Errorf("the last count is %d, but the input ends after %d of its numbers", count, len(row))
	}
	return err
}

// A countSpotter watches input that is solved line by line, to tell whether
// solveCounted would have read all of it.
type countSpotter struct {
	owed     int // numbers that the last count still calls for
	longest  int
	ended    bool // by a count of 0
	ruledOut bool
}

func (s *countSpotter) add(numbers puzzles.Row) {
	for _, number := range numbers {
		switch {
		case s.owed > 0:
			s.owed--
		case s.ended || number < 0:
			s.ruledOut = true
			return
		default:
			s.owed, s.ended = int(number), number == 0
			s.longest = max(s.longest, s.owed)
		}
	}
}

// looksCounted leaves out counts of 1 alone, since the row 1 5 is not likely to be one.
func (s *countSpotter) looksCounted() bool { return !s.ruledOut && s.owed == 0 && s.longest > 1 }
