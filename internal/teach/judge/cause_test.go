package judge

import (
	"slices"
	"strings"
	"testing"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// rowsForCauses returns the checker's rows that are compared with known bugs.
func rowsForCauses(p *problem.Problem) []puzzles.Row {
	return slices.DeleteFunc(drawRows(p), func(row puzzles.Row) bool { return len(row) > longestEvidence })
}

func causeOf(p *problem.Problem, v problem.Version) string {
	rows := rowsForCauses(p)
	cause, _ := likelyCause(p, evidence{rows, v(rows)})
	return cause.String()
}

func TestAKnownBugIsNamedAsAGuessOrNotAtAll(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs every known bug on every row")
	}
	for _, p := range problem.All() {
		unnamed := 0
		for _, bug := range p.Bugs() {
			if strings.Contains(bug.Cause.String(), "memo") {
				t.Errorf("%d: the program may have no memo: %v", p.Number, bug.Cause)
			}
			for i, version := range bug.Versions {
				cause := causeOf(p, version)
				if cause == "" && i == 0 {
					unnamed++
				}
				namesIt := strings.Contains(cause, bug.Cause.String()) || strings.Contains(cause, "for every row")
				if cause != "" && !namesIt {
					t.Errorf("%d, version %d of %q is named %q", p.Number, i, bug.Cause, cause)
				}
			}
		}
		if unnamed > 2 { // two of 1690's bugs have a rival that gives the same answers
			t.Errorf("%d: %d bugs are never named", p.Number, unnamed)
		}
	}
}

// answeringWith returns a version that works out the right lead, and then answers in its own way.
func answeringWith(p *problem.Problem, answer func(lead, total int64) string) problem.Version {
	return p.Method.But(problem.Method{Answer: func(lead, total int64) problem.Answer { return problem.Answer(answer(lead, total)) }})
}

func TestAnAnswerOfTheWrongTypeIsNamed(t *testing.T) {
	for _, test := range []struct {
		number       int
		answer, want string
	}{
		{1140, "10.0", "`//`"}, {486, "-3", "true or false"}, {1406, "4", "`Tie`"}, {1690, "None", "`return`"}, {486, "true", "opponent"},
	} {
		p := problem.Numbered(test.number)
		cause := causeOf(p, answeringWith(p, func(_, _ int64) string { return test.answer }))
		if !strings.Contains(cause, test.want) {
			t.Errorf("%d, answering %s: want %q in %q", test.number, test.answer, test.want, cause)
		}
	}
}

func TestAHarmlessSpecialCaseHidesNoBug(t *testing.T) {
	p := problem.Main()
	losesTies := answeringWith(p, func(lead, _ int64) string { return string(problem.YesOrNo(lead > 0)) })
	for name, special := range map[string]func(length int) bool{
		"none":        func(int) bool { return false },
		"one number":  func(length int) bool { return length == 1 },
		"two or less": func(length int) bool { return length <= 2 },
		"even length": func(length int) bool { return length%2 == 0 },
	} {
		cause := causeOf(p, func(rows []puzzles.Row) []problem.Answer {
			answers := losesTies(rows)
			for i, row := range rows {
				if special(len(row)) {
					answers[i] = "true"
				}
			}
			return answers
		})
		if !strings.Contains(cause, "gives a tie") || !strings.Contains(cause, "guess") {
			t.Errorf("with the special case %q, got %q", name, cause)
		}
	}
}

func TestARunThatStoppedEarlyNamesNoBug(t *testing.T) {
	p := problem.Main()
	rows := rowsForCauses(p)[:20]
	if cause, _ := likelyCause(p, evidence{rows, problem.Greedy()(rows)}); !cause.IsZero() {
		t.Error(cause)
	}
}
