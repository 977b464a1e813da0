package judge

import (
	"regexp"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
)

// lacking matches the ways in which toolchains name a library or a file that they can't find.
var lacking = regexp.MustCompile(strings.Join([]string{
	`No module named '([\w.]{1,60})'`,
	`NameError: name '(Sorted(?:List|Dict|Set))' is not defined`,
	`Cannot find module '([\w@./-]{1,60})'`,
	`(?m:^import .*from ['"]([\w@./-]{1,60})['"])`,
	`ReferenceError: (_|(?:Min|Max)?PriorityQueue|Queue|Deque) is not defined`,
	`error: package ([\w.]{1,60}) does not exist`,
	`fatal error: ([\w./+-]{1,60}): No such file`,
	`fatal error: '([\w./+-]{1,60})' file not found`,
	`no required module provides package ([\w./-]{1,80})`,
	`package ([\w./-]{1,80}) is not in (?:std|GOROOT)`,
}, "|"))

// oldPython matches what the Python checker says when the interpreter is what is slow.
var oldPython = regexp.MustCompile(`Python 3\.\d is too old`)

// missing says what a toolchain could not find, if its message is about that.
func missing(message string) phrase.Phrase {
	if strings.Contains(message, "Python was not found") { // Windows has a python3 that only says this
		return phrase.New("Windows did not find Python, so your code has not run. Try `py checker.py`, or install Python from python.org.")
	}
	if oldPython.MatchString(message) {
		return phrase.New("This Python is very slow at deep recursion, so it could not check your code. Install Python 3.10 or newer from python.org, and try again.")
	}
	found := lacking.FindStringSubmatch(message)
	if found == nil {
		return phrase.Phrase{}
	}
	name := strings.Join(found[1:], "") // only one group has matched
	if name == "_" {
		name = "lodash"
	}
	return phrase.New("Your code needs `%s`, which is not available here. Write the solution without it.", name)
}

// DoesNotRun returns the verdict on a solution that a toolchain refused with a message.
func (c Checker) DoesNotRun(message string) Verdict {
	v := Verdict{Problem: c.Problem.Number, Outcome: Invalid, Cause: missing(message)}
	if v.Cause.IsZero() {
		v.Error = message
	}
	return v
}

// longestError is as much of a compiler's complaint as anyone reads.
const longestError = 2000

var (
	// folders matches the way to one of the judge's own files.
	folders = regexp.MustCompile(`[^\s"(]*[/\\]((?:checker|[sS]olution|Main)\.\w+)`)
	// noise matches lines that are about the toolchain, not the solution.
	noise = regexp.MustCompile(`^(    at .*node:|Node\.js v|# command-line-arguments|Traceback \(most recent|\d+ errors?( generated\.)?$)`)
	// unsupplied removes what was put before the solution's first line, and moves the mark under that line back to match.
	unsupplied = strings.NewReplacer(javaImports, "", strings.Repeat(" ", len(javaImports)), "")
)

// InOwnWords makes a verdict's error speak only of the user's file, by its own name.
// folder is where a toolchain had the [Checker.Files].
func (c Checker) InOwnWords(v Verdict, name string, l problem.Language, folder string) Verdict {
	if v.Error == "" {
		return v
	}
	checkerFile, solutionFile := InstructionsFor(l).File, SolutionFile(l)
	message := strings.ReplaceAll(v.Error, folder, ".")
	message = folders.ReplaceAllString(unsupplied.Replace(message), "$1")

	var kept []string
	inChecker := false
	for line := range strings.SplitSeq(strings.ReplaceAll(message, "\r\n", "\n"), "\n") {
		continues := strings.HasPrefix(line, " ") && !strings.Contains(line, solutionFile)
		inChecker = strings.Contains(line, checkerFile) || inChecker && continues
		if !inChecker && !noise.MatchString(line) {
			kept = append(kept, strings.ReplaceAll(line, solutionFile, name))
		}
	}
	v.Error = text.Shorten(strings.TrimSpace(strings.Join(kept, "\n")), longestError)
	if v.Error == "" && v.Cause.IsZero() { // every complaint was about the checker's use of the solution
		v.Cause = phrase.New("I could not use your code. Check that it declares `%s` as LeetCode does, with the same class and types.", c.Problem.Function)
	}
	return v
}
