package puzzles

// A CountSpotter watches rows, one to a line, to tell whether they are a judge's input,
// which puts a count before each row. That is a lone number and then just that many, or
// several lines that each start with their count; either may follow a count of the cases,
// and end with a 0. The zero CountSpotter is ready to use.
type CountSpotter struct {
	whole, afterFirst cases
	lines             int
	firstNumber       int
}

// Add takes the next line. One with commas or brackets is marked as a row, and so is not a judge's input.
func (s *CountSpotter) Add(line Row, marked bool) {
	s.lines++
	s.whole.add(line, marked)
	if s.lines > 1 {
		s.afterFirst.add(line, marked)
		return
	}
	s.firstNumber = int(line[0])
	s.afterFirst.ruledOut = marked || len(line) > 1
}

// Possible reports whether the lines so far may be the start of such input.
func (s *CountSpotter) Possible() bool { return !s.whole.ruledOut || !s.afterFirst.ruledOut }

// Certain reports whether the lines are such input, whole.
func (s *CountSpotter) Certain() bool {
	return s.lines > 1 && (s.whole.complete() || s.afterFirst.complete() && s.afterFirst.count == s.firstNumber)
}

// cases follows counts and the numbers that each announces.
type cases struct {
	count    int
	missing  int  // how many numbers of the last count are still to come
	ended    bool // by a count of 0
	ruledOut bool
}

func (c *cases) add(line Row, marked bool) {
	switch {
	case marked || c.ended || c.missing > 0 && len(line) > c.missing:
		c.ruledOut = true
	case c.missing > 0:
		c.missing -= len(line)
	case len(line) == 1 && line[0] == 0:
		c.ended = true
	case len(line) == 1 && line[0] > 0:
		c.count, c.missing = c.count+1, int(line[0])
	case int(line[0]) == len(line)-1:
		c.count++
	default:
		c.ruledOut = true
	}
}

func (c *cases) complete() bool { return !c.ruledOut && c.missing == 0 && c.count > 0 }
