package toolchain

import (
	"regexp"
	"strings"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/judge"
	"predictbot/internal/text"
)

// longestError is as much of a compiler's complaint as anyone reads.
const longestError = 2000

var (
	// folders matches the way to one of the judge's own files.
	folders = regexp.MustCompile(`[^\s"(]*[/\\]((?:checker|[sS]olution|Main)\.\w+)`)
	// noise matches lines that are about the toolchain, not the solution.
	noise = regexp.MustCompile(`^(    at .*node:|Node\.js v|# command-line-arguments|Traceback \(most recent|\d+ errors?( generated\.)?$)`)
)

// inOwnWords makes a verdict's error speak only of the user's file, by its own name.
func (w *workshop) inOwnWords(v judge.Verdict, name string) judge.Verdict {
	if v.Error == "" {
		return v
	}
	checkerFile, solutionFile := judge.InstructionsFor(w.language).File, judge.SolutionFile(w.language)
	message := strings.ReplaceAll(v.Error, w.folder, ".")
	message = folders.ReplaceAllString(judge.WithoutSupplied(message), "$1")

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
		v.Cause = phrase.New("I could not use your code. Check that it declares `%s` as LeetCode does, with the same class and types.", w.checker.Problem.Function)
	}
	return v
}
