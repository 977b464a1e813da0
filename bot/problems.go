package bot

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/toolchain"
	"predictbot/puzzles"
)

// A Judgement is the verdict on a solution, in English.
type Judgement struct {
	Problem int            `json:"problem,omitempty"`
	Verdict judge.Outcome  `json:"verdict"`
	Row     puzzles.Row    `json:"row,omitempty"`
	Want    problem.Answer `json:"want,omitempty"`
	Got     problem.Answer `json:"got,omitempty"`
	Cause   string         `json:"cause,omitempty"`

	checked, lesson int
}

// Judge runs the solution in a file with the user's toolchain, and with their rights.
func Judge(ctx context.Context, path string) (Judgement, error) {
	file, err := os.Open(path)
	if err != nil {
		return Judgement{}, err
	}
	defer file.Close()
	solution, err := judge.ReadSolution(path, file)
	if err != nil {
		return Judgement{}, err
	}
	v, err := toolchain.Judge(ctx, toolchain.Local{}, toolchain.Job{Solution: solution})
	j := Judgement{
		Verdict: v.Outcome, Row: v.Row, Want: v.Want, Got: v.Got, Cause: cmp.Or(v.Error, v.Cause.String()),
		checked: v.Checked, lesson: v.Lesson,
	}
	j.Problem = v.Problem
	return j, err
}

// Accepted reports whether the solution is right, and quick enough.
func (j Judgement) Accepted() bool { return j.Verdict == judge.Accepted }

// String returns the judgement for a person to read.
func (j Judgement) String() string {
	lines := []string{j.Verdict.Phrase().String()}
	field := func(name string, applies bool, value string) {
		if applies {
			lines = append(lines, fmt.Sprintf("  %-9s %s", name+":", value))
		}
	}
	field("Checked", j.Accepted(), fmt.Sprintf("%d rows of LeetCode %d, and how the time grows", j.checked, j.Problem))
	field("Row", j.Row != nil, j.Row.String())
	field("Expected", j.Row != nil, string(j.Want))
	field("Returned", j.Got != "", string(j.Got))
	field("Cause", j.Cause != "", strings.ReplaceAll(j.Cause, "\n", "\n    "))
	field("Explain", j.Verdict == judge.Wrong, fmt.Sprintf("/solve numbers:%v problem:%d", j.Row, j.Problem))
	field("Lesson", j.lesson != 0, fmt.Sprintf("/learn lesson:%d problem:%d", j.lesson, j.Problem))
	return strings.Join(lines, "\n")
}

// A Solved is LeetCode's answer for a row, and the first player's lead.
type Solved struct {
	Problem int            `json:"problem"`
	Answer  problem.Answer `json:"answer"`
	Margin  int64          `json:"margin"`
}

// Solver returns what solves the rows of a LeetCode problem.
func Solver(number int) (func(puzzles.Row) (Solved, error), error) {
	p := problem.Numbered(number)
	if p == nil {
		return nil, fmt.Errorf("there is no problem %d here; choose one of %s", number, Problems())
	}
	return func(row puzzles.Row) (Solved, error) {
		if err := p.CheckLength(row); err != nil {
			return Solved{}, err
		}
		answer, margin := p.Solve(row)
		return Solved{Problem: number, Answer: answer, Margin: margin}, nil
	}, nil
}

// Problems lists the numbers of the problems that can be judged and solved.
func Problems() string {
	var numbers []string
	for _, p := range problem.All() {
		numbers = append(numbers, strconv.Itoa(p.Number))
	}
	return strings.Join(numbers, ", ")
}
