// Package exercisetest checks questions against arithmetic and a minimax of its own.
package exercisetest

import (
	"cmp"
	"fmt"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"predictbot/internal/teach/exercise"
	"predictbot/puzzles"
)

// Totals plays out every game on a row, and returns the two totals under perfect
// play. It shares nothing with the solver.
func Totals(row puzzles.Row) (mover, other int64) {
	if len(row) == 0 {
		return 0, 0
	}
	last := len(row) - 1
	theirsAfterLeft, mineAfterLeft := Totals(row[1:])
	theirsAfterRight, mineAfterRight := Totals(row[:last])
	return max(int64(row[0])+mineAfterLeft, int64(row[last])+mineAfterRight), min(theirsAfterLeft, theirsAfterRight)
}

// Lead returns the gap between a row's [Totals].
func Lead(row puzzles.Row) int64 {
	mover, other := Totals(row)
	return mover - other
}

// BestMove returns the label of the only best end, or else "either".
func BestMove(row puzzles.Row) string {
	last := len(row) - 1
	left, right := int64(row[0])-Lead(row[1:]), int64(row[last])-Lead(row[:last])
	switch {
	case left > right:
		return fmt.Sprintf("Take left (%d)", row[0])
	case right > left:
		return fmt.Sprintf("Take right (%d)", row[last])
	default:
		return "either"
	}
}

// Check requires one right answer among different choices, a different
// correction for each wrong one, and every sum in the question to be true.
func Check(t testing.TB, q exercise.Page) {
	t.Helper()
	if len(q.Choices) < 2 || len(q.Choices) > exercise.MostChoices || q.Ask == "" || q.Working == "" {
		t.Fatalf("want two to four choices, a question and its working: %+v", q)
	}
	answers, corrections := map[string]bool{}, map[string]bool{}
	for _, choice := range q.Choices {
		answer := cmp.Or(choice.Text, choice.Label)
		if answers[answer] || corrections[choice.Correction] || choice.Right != (choice.Correction == "") {
			t.Fatalf("two choices, or their corrections, are the same: %+v", q)
		}
		answers[answer], corrections[choice.Correction] = true, true
		CheckSums(t, q.Row, choice.Correction)
	}
	if !corrections[""] {
		t.Fatalf("no choice is right: %+v", q)
	}
	CheckSums(t, q.Row, q.Given+"\n"+q.Working)
}

var (
	codeSpan   = regexp.MustCompile("`[^`\n]+`")
	arithmetic = regexp.MustCompile(`^(?:[-+/(), \d]|max)+$`)
	cellName   = regexp.MustCompile(`d\[\d\]\[\d\]`)
	numberName = regexp.MustCompile(`a\[\d\]`)
	leadClaim  = regexp.MustCompile("(?:[Tt]he lead of `(\\[[-\\d, ]+\\])` is|`(\\[[-\\d, ]+\\])`, (?:whose|where the|where your opponent's) lead is) (-?\\d+)")
)

// CheckSums evaluates every equation in a text, with the row's numbers and cells
// in place of their names, and checks every claim about the lead of a row.
func CheckSums(t testing.TB, row puzzles.Row, text string) {
	t.Helper()
	if strings.Contains(text, "%!") {
		t.Fatalf("bad formatting in %q", text)
	}
	for _, span := range codeSpan.FindAllString(text, -1) {
		values := map[string]bool{}
		for side := range strings.SplitSeq(strings.Trim(span, "`"), " = ") {
			value, known := evaluate(row, side)
			if known {
				values[value] = true
			}
		}
		if len(values) > 1 {
			t.Fatalf("on %v, %s is false in %q", row, span, text)
		}
	}
	for _, claim := range leadClaim.FindAllStringSubmatch(text, -1) {
		part, err := puzzles.ParseRow(claim[1] + claim[2])
		if err != nil || fmt.Sprint(Lead(part)) != claim[3] {
			t.Fatalf("%q is false: %v", claim[0], err)
		}
	}
}

func evaluate(row puzzles.Row, expression string) (value string, known bool) {
	if row != nil {
		expression = cellName.ReplaceAllStringFunc(expression, func(name string) string {
			return fmt.Sprintf("(%d)", Lead(row[name[2]-'0':name[5]-'0'+1]))
		})
		expression = numberName.ReplaceAllStringFunc(expression, func(name string) string {
			return fmt.Sprintf("(%d)", row[name[2]-'0'])
		})
	}
	if !arithmetic.MatchString(expression) {
		return "", false
	}
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, expression)
	if err != nil || result.Value == nil {
		return "", false
	}
	return result.Value.String(), true
}

// CheckLike is [Check] for a question in any language, which must have its answer where the English has.
func CheckLike(t testing.TB, q, english exercise.Page) {
	t.Helper()
	same := func(a, b exercise.Choice) bool { return a.Right == b.Right && a.Value == b.Value }
	if !slices.Equal(q.Row, english.Row) || !slices.EqualFunc(q.Choices, english.Choices, same) {
		t.Fatalf("%+v differs from the English %+v", q, english)
	}
	if len(q.Choices) > 0 {
		Check(t, q)
	}
}
