package puzzles

import "slices"

// A CountSpotter watches rows, one to a line, to tell whether they are a judge's input,
// which puts a count before each row. That is a lone number and then just that many, or
// several lines that each start with their count; either may follow a count of the cases,
// and end with a 0. The zero CountSpotter is ready to use.
type CountSpotter struct {
	whole, afterFirst cases
	first             Row
	lines             int
}

// Add takes the next line. One with commas or brackets is marked as a row, and no judge's.
func (s *CountSpotter) Add(line Row, marked bool) {
	s.lines++
	s.whole.add(line, marked)
	if s.lines > 1 {
		s.afterFirst.add(line, marked)
		return
	}
	s.first = slices.Clone(line[:1])
	s.afterFirst.ruledOut = marked || len(line) > 1
}

// Possible reports whether the lines so far may be the start of such input.
func (s *CountSpotter) Possible() bool { return !s.whole.ruledOut || !s.afterFirst.ruledOut }

// Certain reports whether the lines are such input, whole.
func (s *CountSpotter) Certain() bool {
	return s.lines > 1 && (s.whole.complete() || s.afterFirst.complete() && s.afterFirst.count == int(s.first[0]))
}

// cases follows counts and the numbers that they call for.
type cases struct {
	count    int
	owed     int  // numbers that the last count still calls for
	ended    bool // by a count of 0
	ruledOut bool
}

func (c *cases) add(line Row, marked bool) {
	switch {
	case marked || c.ended || c.owed > 0 && len(line) > c.owed:
		c.ruledOut = true
	case c.owed > 0:
		c.owed -= len(line)
	case len(line) == 1 && line[0] == 0:
		c.ended = true
	case len(line) == 1 && line[0] > 0:
		c.count, c.owed = c.count+1, int(line[0])
	case int(line[0]) == len(line)-1:
		c.count++
	default:
		c.ruledOut = true
	}
}

func (c *cases) complete() bool { return !c.ruledOut && c.owed == 0 && c.count > 0 }
