package judge

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
)

// A Result is what a checker printed. It is one line:
//
//	predictbot:PROBLEM:TAG:ANSWERS:NOTE:end
//
// An answer is the first letter of a word, or a number and a comma. That of a timed row is
// followed by its nanoseconds in brackets. If the run stopped early, a last mark says why.
type Result struct {
	answers  []problem.Answer      // to the first so many rows
	quickest map[int]time.Duration // of the timed rows, by length
	stop     stop                  // at the row after those answered
	note     string
}

// A stop is the mark for why a run ended early.
type stop string

const (
	finished    stop = ""
	crashed     stop = "!" // the note has the error
	strange     stop = "?" // the note has a returned value that is no answer
	timedOut    stop = "~"
	outOfMemory stop = "^"
)

const answerPattern = `(?:([tfABT])|(-?\d+(?:\.\d+)?),)(?:\((\d{1,15})\))?`

var (
	resultHead = regexp.MustCompile(`predictbot:(\d+):(\w+):`)
	resultBody = regexp.MustCompile(`^(?P<answers>(?:` + answerPattern + `)*)(?:(?P<stop>[!?~^]?):(?P<note>.*?)(?P<end>:end))?`)
	answerMark = regexp.MustCompile(answerPattern)
)

var (
	errNoResult = phrase.Errorf("I find no result in that. Run the checker, and paste the line that starts with predictbot.")
	errCutShort = phrase.Errorf("That result is cut short. Copy the whole line, from predictbot to end.")
)

// Read finds the checker's last line in a text that a learner pasted. Its errors are for them.
func (c Checker) Read(text string) (Result, error) {
	r, err := c.read(text)
	if err != nil || r.stop == crashed {
		// A checker that could not run is no fault of the solution.
		if advice := missing(text); !advice.IsZero() {
			return Result{}, &phrase.Error{Phrase: advice}
		}
	}
	return r, err
}

// read returns the answers so far along with errCutShort, if the line has no end.
func (c Checker) read(text string) (Result, error) {
	text = strings.NewReplacer("\r", "", "\n", "").Replace(text) // a terminal may have wrapped the line
	heads := resultHead.FindAllStringSubmatch(text, -1)
	if heads == nil {
		return Result{}, errNoResult
	}
	head := heads[len(heads)-1]
	if head[1] != strconv.Itoa(c.Problem.Number) {
		return Result{}, phrase.Errorf("That result is for problem %.8s, and this is %d. Run this problem's checker.", head[1], c.Problem.Number)
	}
	if head[2] != c.tag {
		return Result{}, phrase.Errorf("That result is from another checker. Get your own with /code, and run that.")
	}

	body := resultBody.FindStringSubmatch(text[strings.LastIndex(text, head[0])+len(head[0]):])
	field := func(name string) string { return body[resultBody.SubexpIndex(name)] }
	r, fits := c.readAnswers(field("answers"))
	if !fits {
		return Result{}, errCutShort
	}
	r.stop, r.note = stop(field("stop")), strings.TrimSpace(field("note"))
	if field("end") == "" || r.stop == finished && len(r.answers) < len(c.cases) {
		return r, errCutShort
	}
	return r, nil
}

// readAnswers also reports whether there are no more answers than rows, and a time for just the timed ones.
func (c Checker) readAnswers(text string) (r Result, fits bool) {
	r.quickest = map[int]time.Duration{}
	words := map[string]string{"t": "true", "f": "false", "A": "Alice", "B": "Bob", "T": "Tie"}
	for i, mark := range answerMark.FindAllStringSubmatch(text, -1) {
		letter, number, nanoseconds := mark[1], mark[2], mark[3]
		hasTime := nanoseconds != ""
		if i == len(c.cases) || hasTime != (c.cases[i].role == timed) {
			return Result{}, false
		}
		r.answers = append(r.answers, problem.Answer(words[letter]+number))
		if took, err := strconv.ParseInt(nanoseconds, 10, 64); err == nil {
			r.noteTime(len(c.cases[i].row), time.Duration(took))
		}
	}

	if c.Problem.Returns == problem.Bool && !c.hasLeads(r.answers) { // LeetCode takes 1 and 0 for true and false
		for i, answer := range r.answers {
			r.answers[i] = problem.YesOrNo(answer == "true" || answer == "1")
		}
	}
	return r, true
}

// noteTime keeps the least time for each length, since a disturbance only ever adds time.
func (r Result) noteTime(length int, took time.Duration) {
	if known, seen := r.quickest[length]; !seen || took < known {
		r.quickest[length] = took
	}
}

// hasLeads reports whether a row within the limits got another answer than true, false, 1 or 0.
func (c Checker) hasLeads(answers []problem.Answer) bool {
	for i, answer := range answers {
		if c.cases[i].role != spare && !slices.Contains([]problem.Answer{"true", "false", "1", "0"}, answer) {
			return true
		}
	}
	return false
}
