package judge

import (
	"regexp"
	"strings"

	"predictbot/internal/phrase"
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
