package judge

import (
	"errors"
	"regexp"
	"sync"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A Runner runs a checker that holds a solution, with a plan on its standard input.
// It returns an error only for a fault that is not the solution's.
type Runner func(plan string) (Output, error)

// An Output is what came of one run of a checker.
type Output struct {
	Printed   string // on standard output
	Complaint string // on standard error, or else how the process ended
	Overtime  bool   // it passed a time limit that was kept from outside
}

// Run judges a solution on the checker's rows, and looks for the smallest that it fails.
func (c Checker) Run(run Runner) (Verdict, error) {
	var solving sync.WaitGroup
	defer solving.Wait()
	solving.Go(func() { // the long rows take a while, so they are solved during the run
		for _, test := range c.cases {
			test.want()
		}
	})

	v, err := c.verdictOf(run, c.Judge)
	if err != nil {
		return Verdict{}, err
	}
	// A solution that was stopped for its memory has no Error, and is not run again.
	if v.Outcome == Wrong || v.Outcome == Crashed && v.Error != "" {
		return c.shrink(v, run)
	}
	return v, nil
}

// RunRow judges a solution on one row, which must be within the problem's limits.
func (c Checker) RunRow(row puzzles.Row, run Runner) (Verdict, error) {
	v, err := c.only(row).try(run)
	if err != nil {
		return Verdict{}, err
	}
	if v.Outcome == Accepted {
		want := c.Problem.Answer(row)
		v.Failure = problem.Failure{Row: row, Want: want, Got: want}
	}
	return v, nil
}

// Confirm checks an accepted solution to 486 again, without trusting the times that it
// reported. run must allow about five seconds. The other problems need no such check,
// because a slow solution overruns any limit on their long rows.
func (c Checker) Confirm(accepted Verdict, l problem.Language, seed uint64, run Runner) (Verdict, error) {
	if c.Problem != problem.Main() {
		return accepted, nil
	}
	v, err := c.endurance(l, seed).try(run)
	if err != nil {
		return Verdict{}, err
	}
	switch v.Outcome {
	case Accepted:
		return accepted, nil
	case Slow:
		return Verdict{Problem: v.Problem, Outcome: Slow, Cause: exponential()}, nil
	default:
		return v, nil
	}
}

// try judges the answers alone: it names no cause, and compares no times.
func (c Checker) try(run Runner) (Verdict, error) { return c.verdictOf(run, c.failure) }

var memoryRanOut = regexp.MustCompile(`MemoryError|out of memory|cannot allocate memory|bad_alloc`)

func (c Checker) verdictOf(run Runner, judge func(Result) Verdict) (Verdict, error) {
	output, err := run(c.plan())
	if err != nil {
		return Verdict{}, err
	}
	r, err := c.read(output.Printed)
	switch {
	case err == nil: // the checker itself has said how the run ended
	case output.Overtime:
		r.stop = timedOut
	case memoryRanOut.MatchString(output.Complaint):
		r.stop = outOfMemory
	case errors.Is(err, errCutShort):
		r.stop, r.note = crashed, output.Complaint
	default:
		return c.DoesNotRun(output.Complaint), nil
	}
	if r.stop == crashed && !missing(r.note).IsZero() {
		return c.DoesNotRun(r.note), nil
	}
	v := judge(r)
	if output.Overtime && v.Outcome == Accepted {
		v.Outcome, v.Cause = Slow, phrase.New("Every answer is right, but it took too long in all.")
	}
	return v, nil
}
