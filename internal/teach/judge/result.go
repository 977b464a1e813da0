package judge

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A Result is what a checker printed.
type Result struct {
	answers []problem.Answer // to the first so many rows
	stop    byte             // the mark at the row after those, if any
	times   []time.Duration
	note    string
}

const (
	crashed  = '!'
	strange  = '?'
	timedOut = '~'
)

var (
	// A terminal may have wrapped the line, so its breaks are taken out first.
	resultLine = regexp.MustCompile(`predictbot:(\d+):(\w+):((?:[tfABT]|-?\d+,)*)([!?~]?):([\d,]*):(.*?):end`)
	resultHead = regexp.MustCompile(`predictbot:\d+:`)
	answerMark = regexp.MustCompile(`[tfABT]|-?\d+`)
)

// ErrNoResult is the error for a text with no line of a checker in it.
var ErrNoResult = phrase.Errorf("I find no result in that. Run the checker, and paste the line that starts with predictbot.")

var errCutShort = phrase.Errorf("That result is cut short. Copy the whole line, from predictbot to end.")

// Read finds the checker's last line in a text. Its errors are for whoever pasted that.
func (c Checker) Read(text string) (Result, error) {
	text = strings.NewReplacer("\r", "", "\n", "").Replace(text)
	heads := resultHead.FindAllStringIndex(text, -1)
	if heads == nil {
		return Result{}, ErrNoResult
	}
	line := resultLine.FindStringSubmatch(text[heads[len(heads)-1][0]:])
	switch {
	case line == nil:
		return Result{}, errCutShort
	case line[1] != strconv.Itoa(c.Problem.Number):
		return Result{}, phrase.Errorf("That result is for problem %.8s, and this is %d. Run this problem's checker.", line[1], c.Problem.Number)
	case line[2] != c.tag:
		return Result{}, phrase.Errorf("That result is from another checker. Get your own with /code, and run that.")
	}

	r := Result{note: strings.TrimSpace(line[6])}
	r.answers = c.answersOf(answerMark.FindAllString(line[3], -1))
	if line[4] != "" {
		r.stop = line[4][0]
	}
	for _, digits := range answerMark.FindAllString(line[5], -1) {
		microseconds, _ := strconv.ParseInt(digits, 10, 32) // one that is too large comes as the largest
		r.times = append(r.times, time.Duration(microseconds)*time.Microsecond)
	}
	if !c.isWhole(r) {
		return Result{}, errCutShort
	}
	return r, nil
}

func (c Checker) answersOf(marks []string) (answers []problem.Answer) {
	words := map[string]string{"t": "true", "f": "false", "A": "Alice", "B": "Bob", "T": "Tie"}
	onlyBits := !slices.ContainsFunc(marks, func(mark string) bool { return words[mark] == "" && mark != "0" && mark != "1" })
	if c.Problem.Returns == problem.Bool && onlyBits { // LeetCode takes these too
		words["1"], words["0"] = "true", "false"
	}
	for _, mark := range marks {
		answers = append(answers, problem.Answer(cmp.Or(words[mark], mark)))
	}
	return answers
}

// isWhole reports whether r answers every row, or stops where a checker does.
func (c Checker) isWhole(r Result) bool {
	if len(r.answers) > len(c.Rows) || len(r.times) != len(c.timedRows(r)) {
		return false
	}
	if len(r.answers) == len(c.Rows) {
		return r.stop == 0
	}
	return r.stop != 0 || len(r.times) > 1 && r.times[len(r.times)-1] >= slowRow
}

// timedRows returns the long rows that r answers.
func (c Checker) timedRows(r Result) []puzzles.Row {
	return slices.DeleteFunc(slices.Clone(c.Rows[:len(r.answers)]), func(row puzzles.Row) bool { return len(row) <= shortRow })
}
