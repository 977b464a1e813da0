package judge

import (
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
	Cause           phrase.Phrase // the likely bug, or why the solution was stopped
	Error           string        // in the words of the program or its compiler
	Lesson          int           // that covers the cause, if one does
	Checked         int           // how many rows an accepted solution got right
}

// Judge returns the verdict on a result. A wrong answer comes before slowness.
func (c Checker) Judge(r Result) Verdict {
	v := c.failure(r)
	switch v.Outcome {
	case Wrong:
		v.Cause, v.Lesson = likelyCause(c.Problem, c.evidence(r))
	case Accepted:
		if v.Cause = c.growsTooFast(r); !v.Cause.IsZero() {
			v.Outcome = Slow
		}
	default:
	}
	return v
}

// failure finds the smallest row with a wrong answer, or else the row at which the run
// stopped. It accepts only a run that answered every row within LeetCode's limits.
func (c Checker) failure(r Result) Verdict {
	v := Verdict{Problem: c.Problem.Number, Outcome: Accepted}
	for i, got := range r.answers {
		test := c.cases[i]
		if test.role == spare || v.Outcome == Wrong && problem.Size(test.row, v.Row) >= 0 {
			continue
		}
		v.Checked++
		if got != test.want() {
			v.Outcome, v.Failure = Wrong, problem.Failure{Row: test.row, Want: test.want(), Got: got}
		}
	}
	if v.Outcome == Wrong || len(r.answers) == len(c.cases) || c.cases[len(r.answers)].role == spare {
		return v
	}

	test := c.cases[len(r.answers)]
	v.Failure = problem.Failure{Row: test.row, Want: test.want()}
	switch r.stop {
	case strange:
		v.Outcome, v.Got = Wrong, r.strangeAnswer(v.Want)
	case timedOut:
		v.Outcome, v.Cause = Slow, outOfTime(len(test.row))
	case outOfMemory:
		v.Outcome, v.Cause = Crashed, phrase.New("It used too much memory, so I stopped it. "+
			"Look for a list or a table that grows without end, or is far larger than it needs to be.")
	default:
		v.Outcome, v.Error = Crashed, r.note
	}
	return v
}

// strangeAnswer returns the value that is no answer, in a form that is never empty or right.
func (r Result) strangeAnswer(want problem.Answer) problem.Answer {
	if r.note == "" || r.note == string(want) {
		return problem.Answer(`"` + r.note + `"`)
	}
	return problem.Answer(r.note)
}

// LongestShown is the most numbers of a failing row that are worth showing in full.
const LongestShown = longestListed
