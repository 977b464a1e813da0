package judge

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// printed returns the line that a checker prints for a version, whose long rows take some time each.
func printed(c Checker, v problem.Version, took func(length int) time.Duration) string {
	var answers, times string
	slow := 0
	for i, answer := range v(c.Rows) {
		if c.Problem.Returns == problem.Int {
			answers += string(answer) + ","
		} else {
			answers += string(answer[:1])
		}
		if length := len(c.Rows[i]); length > shortRow {
			times += fmt.Sprint(took(length).Microseconds(), ",")
			if took(length) >= slowRow {
				slow++
			}
		}
		if slow == 2 {
			break
		}
	}
	return fmt.Sprintf("predictbot:%d:%s:%s:%s::end", c.Problem.Number, c.tag, answers, times)
}

func quick(int) time.Duration { return time.Microsecond }

func right(p *problem.Problem) problem.Version { return p.Method.But(problem.Method{}) }

func verdictOn(t *testing.T, c Checker, line string) Verdict {
	t.Helper()
	result, err := c.Read(line)
	if err != nil {
		t.Fatal(err, line)
	}
	return c.Judge(result)
}

func TestEveryKnownBugIsCaught(t *testing.T) {
	for _, p := range problem.All() {
		c := For(p, 7)
		for _, bug := range p.Bugs() {
			for i, version := range bug.Versions {
				v := verdictOn(t, c, printed(c, version, quick))
				if v.Outcome != Wrong || !p.Limits.Allow(v.Row) {
					t.Errorf("%d, version %d of %q: %v on %v, named %q", p.Number, i, bug.Cause, v.Outcome, v.Row, v.Cause)
				}
			}
		}
	}
}

func TestSlownessGoesByGrowth(t *testing.T) {
	c := For(problem.Main(), 7)
	for name, test := range map[string]struct {
		took func(n int) time.Duration
		want Outcome
	}{
		"exponential, compiled":   {func(n int) time.Duration { return 1 << n }, Slow},
		"exponential, pruned":     {func(n int) time.Duration { return time.Microsecond << (n / 2) }, Slow},
		"cubic, on a slow laptop": {func(n int) time.Duration { return time.Duration(n*n*n) * 20 * time.Microsecond }, Accepted},
		"one hiccup":              {func(n int) time.Duration { return map[int]time.Duration{61: time.Second}[n] }, Accepted},
	} {
		if got := verdictOn(t, c, printed(c, right(c.Problem), test.took)).Outcome; got != test.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestOnlyRowsWithinTheLimitsConvict(t *testing.T) {
	c := For(problem.Main(), 7)
	wrongOutside := func(rows []puzzles.Row) []problem.Answer {
		answers := right(c.Problem)(rows)
		for i, row := range rows {
			if !c.Problem.Limits.Allow(row) {
				answers[i] = "false"
			}
		}
		return answers
	}
	if v := verdictOn(t, c, printed(c, wrongOutside, quick)); v.Outcome != Accepted {
		t.Errorf("got %+v", v)
	}
}

func TestAResultIsFoundOrRefused(t *testing.T) {
	c := For(problem.Main(), 7)
	line := printed(c, right(c.Problem), quick)
	wrapped := "$ python3 checker.py\r\n" + line[:80] + "\r\n" + line[80:] + "\r\n$ "
	if v := verdictOn(t, c, line[:50]+"\n"+wrapped); v.Outcome != Accepted {
		t.Errorf("got %+v", v)
	}
	other := For(problem.Numbered(1406), 7)
	for text, cause := range map[string]string{
		c.Source(problem.Languages()[0]):                    "no result",
		line[:len(line)-4]:                                  "cut short",
		line[:40] + line[45:]:                               "cut short",
		printed(other, right(other.Problem), quick):         "problem 1406",
		printed(For(c.Problem, 8), right(c.Problem), quick): "another checker",
	} {
		if _, err := c.Read(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}
