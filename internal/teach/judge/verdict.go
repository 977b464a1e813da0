package judge

import (
	"math"
	"slices"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
)

// An Outcome is how a solution did. These values are stored, and printed in JSON.
type Outcome string

// The outcomes.
const (
	Accepted Outcome = "accepted"
	Wrong    Outcome = "wrong"
	Crashed  Outcome = "crashed"
	Slow     Outcome = "slow"
	Invalid  Outcome = "invalid" // it does not run, which only a toolchain can find
)

// Phrase returns the outcome as LeetCode's users know it.
func (o Outcome) Phrase() phrase.Phrase {
	return map[Outcome]phrase.Phrase{
		Accepted: phrase.New("Accepted"),
		Wrong:    phrase.New("Wrong answer"),
		Crashed:  phrase.New("Crashed"),
		Slow:     phrase.New("Too slow"),
		Invalid:  phrase.New("Does not run"),
	}[o]
}

// A Verdict is an outcome, and what a learner needs to act on it. It survives JSON.
type Verdict struct {
	Problem         int // its number, or 0 if the solution is to none
	Outcome         Outcome
	problem.Failure               // the row at fault, if one is; Got is set for a wrong answer
	Cause           phrase.Phrase // the likely bug, if the answers name one, or why it is slow
	Error           string        // of a crash, in the program's own words
	Lesson          int           // that covers the cause, if one does
	Checked         int           // the rows within LeetCode's limits that it got right first
}

const (
	slowRow  = 100 * time.Millisecond
	patience = 4 * time.Second
)

// Judge returns the verdict on a result. A wrong answer comes before slowness.
func (c Checker) Judge(r Result) Verdict {
	v := c.firstFailure(r)
	switch {
	case v.Outcome == Wrong:
		v.Cause, v.Lesson = likelyCause(c.Problem, c.Rows[:len(r.answers)], r.answers)
	case v.Outcome != Crashed && c.isExponential(r):
		timed := c.timedRows(r)
		cause := phrase.New("Every answer was right, but the time is exponential: %d numbers took %.1f s. Solve each state once, with a memo or a table.",
			len(timed[len(timed)-1]), r.times[len(r.times)-1].Seconds())
		return Verdict{Outcome: Slow, Cause: cause, Checked: v.Checked}
	}
	return v
}

// firstFailure judges the rows within LeetCode's limits, which come smallest first.
func (c Checker) firstFailure(r Result) Verdict {
	v := Verdict{Outcome: Accepted}
	for i, row := range c.Rows[:min(len(r.answers)+1, len(c.Rows))] {
		if !c.Problem.Limits.Allow(row) {
			continue
		}
		failure := problem.Failure{Row: row, Want: c.Problem.Answer(row)}
		switch {
		case i < len(r.answers) && r.answers[i] == failure.Want:
			v.Checked++
			continue
		case i < len(r.answers):
			v.Outcome, failure.Got = Wrong, r.answers[i]
		case r.stop == strange:
			v.Outcome, failure.Got = Wrong, problem.Answer(r.note)
		case r.stop == crashed:
			v.Outcome, v.Error = Crashed, r.note
		case r.stop == timedOut:
			v.Outcome = Slow
			v.Cause = phrase.New("It gave no answer to this row in %.0f seconds, and no wrong one before. Look for a loop or a recursion that never ends.", patience.Seconds())
		default:
			return v
		}
		v.Failure = failure
		return v
	}
	return v
}

// isExponential goes by growth, so that a slow machine fails nobody: two rows
// must each be slow, and out of all proportion to an earlier one. One alone may be a hiccup.
func (c Checker) isExponential(r Result) bool {
	rows, times := c.timedRows(r), r.times
	if r.stop == timedOut {
		rows, times = append(rows, c.Rows[len(r.answers)]), append(slices.Clone(times), patience)
	}
	outgrows := func(late int) bool {
		for early := range late {
			fourthPower := math.Pow(float64(len(rows[late]))/float64(len(rows[early])), 4)
			if times[late].Seconds() > 4*fourthPower*max(times[early], time.Millisecond/2).Seconds() {
				return times[late] >= slowRow
			}
		}
		return false
	}
	count := 0
	for late := range times {
		if outgrows(late) {
			count++
		}
	}
	return count >= 2
}
