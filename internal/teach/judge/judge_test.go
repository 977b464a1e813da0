package judge

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A pretence is how a made-up run of a checker goes.
type pretence struct {
	answer func(testCase) problem.Answer  // the right one, if nil
	took   func(length int) time.Duration // a microsecond, if nil
	stopAt func(testCase) bool
	mark   stop
}

// line returns what the checker would print.
func (p pretence) line(c Checker) string {
	var answers strings.Builder
	for _, test := range c.cases {
		if p.stopAt != nil && p.stopAt(test) {
			answers.WriteString(string(p.mark))
			break
		}
		answer, took := test.want(), time.Microsecond
		if p.answer != nil {
			answer = p.answer(test)
		}
		if p.took != nil {
			took = p.took(len(test.row))
		}
		if strings.ContainsAny(string(answer), "0123456789") {
			answers.WriteString(string(answer) + ",")
		} else {
			answers.WriteString(string(answer[:1]))
		}
		if test.role == timed {
			fmt.Fprintf(&answers, "(%d)", took)
		}
	}
	return fmt.Sprintf("predictbot:%d:%s:%s::end", c.Problem.Number, c.tag, &answers)
}

func (p pretence) verdict(t *testing.T, c Checker) Verdict {
	t.Helper()
	result, err := c.Read(p.line(c))
	if err != nil {
		t.Fatal(err, p.line(c))
	}
	return c.Judge(result)
}

// The sums are those of the rows in release 1.2.0, whose Explain buttons name them by place.
func TestTheListedRowsAreThoseThatWereReleased(t *testing.T) {
	for number, want := range map[int]uint32{486: 511602200, 1690: 3484335589, 1406: 497209168, 1140: 3407795976} {
		if got := crc32.ChecksumIEEE(fmt.Append(nil, ListedRows(problem.Numbered(number)))); got != want {
			t.Errorf("%d: got %d", number, got)
		}
	}
}

func TestTheRowsReachTheLimitsInASmallFile(t *testing.T) {
	for _, p := range problem.All() {
		c, limits := For(p, 7), p.Limits
		var long []puzzles.Row
		for _, test := range c.cases {
			if len(test.row) >= limits.Longest/5 {
				long = append(long, test.row)
			}
		}
		for what, wanted := range map[string]func(puzzles.Row) bool{
			"longest": func(row puzzles.Row) bool { return len(row) == limits.Longest && slices.Min(row) < slices.Max(row) },
			"highest": func(row puzzles.Row) bool { return len(row) == limits.Longest && slices.Min(row) == limits.High },
			"lowest":  func(row puzzles.Row) bool { return slices.Max(row) == limits.Low },
			"zeros":   func(row puzzles.Row) bool { return limits.Low > 0 || slices.Min(row) == 0 && slices.Max(row) == 0 },
		} {
			if !slices.ContainsFunc(long, wanted) {
				t.Errorf("%d has no row of the %s", p.Number, what)
			}
		}
		for i, test := range c.cases {
			if limits.Allow(test.row) == (test.role == spare) || i > 0 && c.cases[i-1].role == spare && test.role != spare {
				t.Errorf("%d: just the last rows may be outside the limits, but see row %d", p.Number, i)
			}
		}
		if plan, line := c.plan(), (pretence{}).line(c); len(plan) > 8000 || len(line) > 1000 {
			t.Errorf("%d: the plan has %d bytes, and the result %d", p.Number, len(plan), len(line))
		}
	}
}

func TestASeedDrawsOtherRows(t *testing.T) {
	p := problem.Main()
	if first := Afresh(p, 1).plan(); first == Afresh(p, 2).plan() || first != Afresh(p, 1).plan() {
		t.Error("want one plan for each seed")
	}
}

func TestAStandInForInfinityGivesWay(t *testing.T) {
	c := For(problem.Numbered(1406), 7)
	for _, floor := range []int64{-1000, -10_000, -1_000_000, -10_000_000} {
		floored := c.Problem.Method.But(problem.Method{Best: func(worths []int64) int64 { return max(floor, slices.Max(worths)) }})
		if !slices.ContainsFunc(c.cases, func(test testCase) bool {
			return (len(test.row) <= shortRow || strings.Contains(test.spelling, "0,0,")) && floored.On(test.row) != test.want()
		}) {
			t.Errorf("a best move that starts at %d passes", floor)
		}
	}
}

func TestSlownessGoesByGrowth(t *testing.T) {
	for name, test := range map[string]struct {
		problem int
		took    func(n int) time.Duration
		want    Outcome
	}{
		"exponential, compiled":     {486, func(n int) time.Duration { return 1 << n }, Slow},
		"exponential, pruned":       {486, func(n int) time.Duration { return time.Microsecond << (n / 2) }, Slow},
		"cubic, on a slow laptop":   {486, func(n int) time.Duration { return time.Duration(n*n*n) * 20 * time.Microsecond }, Accepted},
		"quadratic, compiled":       {1406, func(n int) time.Duration { return time.Duration(n * n / 8) }, Slow},
		"linear, on a slow machine": {1406, func(n int) time.Duration { return time.Duration(n) * 50 * time.Microsecond }, Accepted},
	} {
		v := pretence{took: test.took}.verdict(t, For(problem.Numbered(test.problem), 7))
		if v.Outcome != test.want {
			t.Errorf("%s: got %+v", name, v)
		}
		if cause := v.Cause.String(); v.Outcome == Slow && test.problem == 486 && !strings.Contains(cause, "LeetCode would let this pass") {
			t.Errorf("%s: got %q", name, cause)
		}
	}

	hiccups := []time.Duration{1, time.Second, 1, 3}
	disturbed := pretence{took: func(int) time.Duration { return hiccups[0] }}
	disturbed.answer = func(test testCase) problem.Answer {
		if test.role == timed {
			hiccups = append(hiccups[1:], hiccups[0])
		}
		return test.want()
	}
	if v := disturbed.verdict(t, For(problem.Main(), 7)); v.Outcome != Accepted {
		t.Errorf("one disturbed timing: got %+v", v)
	}
}

func TestARunThatStoppedEarlyIsNeverAccepted(t *testing.T) {
	c := For(problem.Main(), 7)
	for mark, want := range map[stop]Outcome{timedOut: Slow, crashed: Crashed, outOfMemory: Crashed, strange: Wrong} {
		for _, last := range []testCase{c.cases[0], c.cases[len(c.cases)-33]} {
			v := pretence{mark: mark, stopAt: func(test testCase) bool { return test.spelling == last.spelling }}.verdict(t, c)
			if v.Outcome != want || !slices.Equal(v.Row, last.row) {
				t.Errorf("%s at %v: got %+v", mark, last.row, v)
			}
		}
	}
	unmarked := pretence{stopAt: func(test testCase) bool { return test.role == timed }}
	if _, err := c.Read(unmarked.line(c)); err == nil {
		t.Error("a line that only ends early is read")
	}
}

func TestOnlyRowsWithinTheLimitsConvict(t *testing.T) {
	c := For(problem.Main(), 7)
	isSpare := func(test testCase) bool { return test.role == spare }
	answering := func(answer problem.Answer) pretence {
		return pretence{answer: func(test testCase) problem.Answer {
			if isSpare(test) {
				return answer
			}
			return test.want()
		}}
	}
	for _, p := range []pretence{answering("false"), answering("-5"), {stopAt: isSpare, mark: crashed}, {stopAt: isSpare, mark: timedOut}} {
		if v := p.verdict(t, c); v.Outcome != Accepted {
			t.Errorf("got %+v", v)
		}
	}
}

func TestAResultIsFoundOrRefused(t *testing.T) {
	c, right := For(problem.Main(), 7), pretence{}
	line := right.line(c)
	wrapped := "$ python3 checker.py\r\n" + line[:80] + "\r\n" + line[80:] + "\r\n$ "
	if _, err := c.Read(line[:50] + "\n" + wrapped); err != nil {
		t.Error(err)
	}
	for text, cause := range map[string]string{
		c.Source(problem.Languages()[0]):                          "no result",
		line[:len(line)-4]:                                        "cut short",
		line[:40] + line[45:]:                                     "cut short",
		right.line(For(problem.Numbered(1140), 7)):                "problem 1140",
		right.line(For(c.Problem, 8)):                             "another checker",
		"predictbot:486:1x2y3z:ttf:12,40::end":                    "another checker",
		"Python was not found; run without arguments to install":  "py checker.py",
		"ModuleNotFoundError: No module named 'sortedcontainers'": "needs `sortedcontainers`",
	} {
		if _, err := c.Read(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("want %q, got %v", cause, err)
		}
	}
}

func TestAVerdictSurvivesJSON(t *testing.T) {
	c := For(problem.Main(), 7)
	for _, p := range []pretence{
		{answer: func(testCase) problem.Answer { return "true" }},
		{answer: func(testCase) problem.Answer { return "2.5" }},
		{took: func(n int) time.Duration { return 1 << n }},
	} {
		sent := p.verdict(t, c)
		data, err := json.Marshal(sent)
		if err != nil {
			t.Fatal(err)
		}
		var received Verdict
		if err := json.Unmarshal(data, &received); err != nil {
			t.Fatal(err)
		}
		if !reflect.DeepEqual(sent, received) {
			t.Errorf("sent %+v, received %+v", sent, received)
		}
	}
}
