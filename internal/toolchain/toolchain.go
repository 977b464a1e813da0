// Package toolchain runs a user's own solution with their own compiler or interpreter,
// for the command line. It runs with the user's rights, and the bot never calls it.
package toolchain

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// A recipe says how a language's checker is built and run, in its own folder.
type recipe struct {
	build, run []string
	// fit makes a solution and its checker agree, where a file may hold what LeetCode's editor
	// need not. It keeps the solution's lines where they are.
	fit func(checker, solution string) (string, string)
}

func recipeFor(l problem.Language) recipe {
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "python"
	}
	const program = "./checker.exe"
	file := judge.FileName(l)
	return map[string]recipe{
		"py":   {run: []string{python, file}, fit: hoisting(futureImport)},
		"js":   {run: []string{"node", file}, fit: fitJavaScript},
		"java": {build: []string{"javac", "-encoding", "UTF-8", "-d", ".", file}, run: []string{"java", "-cp", ".", "Main"}, fit: fitJava},
		"cpp":  {build: []string{"g++", "-std=c++20", "-O1", "-o", program, file}, run: []string{program}},
		"go":   {build: []string{"go", "build", "-o", program, file}, run: []string{program}, fit: fitGo},
	}[l.Extension]
}

var (
	futureImport = regexp.MustCompile(`(?m)^from __future__ import [\w, ]+`)
	javaImport   = regexp.MustCompile(`(?m)^[ \t]*import [\w.* ]+;`)
	javaOutside  = regexp.MustCompile(`(?m)^package [\w.]+;|^public +(?:(class|final) )`)
	javaMain     = regexp.MustCompile(`\bMain\b`)
	javaOwnPair  = regexp.MustCompile(`(class|record) Pair\b`)
	jsExport     = regexp.MustCompile(`(?m)^export (default )?`)
	goOutside    = regexp.MustCompile(`(?m)^package \w+`)
	goImport     = regexp.MustCompile(`(?m)^import ("\w+")\n`)
)

// hoisting moves a solution's imports to the top of the file.
func hoisting(imports *regexp.Regexp) func(checker, solution string) (string, string) {
	return func(checker, solution string) (string, string) {
		return strings.Join(append(imports.FindAllString(solution, -1), checker), "\n"), imports.ReplaceAllString(solution, "")
	}
}

func fitJava(checker, solution string) (string, string) {
	solution = javaMain.ReplaceAllString(javaOutside.ReplaceAllString(solution, "$1 "), "OwnMain")
	if !javaOwnPair.MatchString(solution) {
		checker += javaPair
	}
	return hoisting(javaImport)(checker, solution)
}

// javaPair stands in for the class that LeetCode supplies.
const javaPair = `
class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> { Pair(K key, V value) { super(key, value); } }
`

func fitJavaScript(checker, solution string) (string, string) {
	return checker, jsExport.ReplaceAllString(solution, "")
}

// fitGo leaves out the imports that the solution has itself, and its package and main function.
func fitGo(checker, solution string) (string, string) {
	checker = goImport.ReplaceAllStringFunc(checker, func(line string) string {
		if strings.Contains(solution, goImport.FindStringSubmatch(line)[1]) {
			return ""
		}
		return line
	})
	solution = strings.NewReplacer("func main(", "func _(", "PredictTheWinner(", "predictTheWinner(").Replace(solution)
	return checker, goOutside.ReplaceAllString(solution, "")
}

// A Job is one solution to judge.
type Job struct {
	Solution judge.Solution
	// Seed, unless it is 0, draws the long rows and some short ones afresh.
	Seed uint64
	// Limit, unless it is 0, is the processor time that one run of the solution may take
	// in all. The operating system measures it, so the solution can't misreport it.
	Limit time.Duration
}

// Judge runs a solution on a machine. It returns an error only if it could not, as when
// the toolchain is missing. The right answers stay in this process.
func Judge(ctx context.Context, m Machine, job Job) (judge.Verdict, error) {
	s := job.Solution
	language, _ := problem.LanguageNamed(s.Language)
	p, err := s.Problem()
	if err != nil {
		return judge.Verdict{Outcome: judge.Invalid, Error: err.Error()}, nil
	}
	folder, err := os.MkdirTemp("", "predictbot-judge-")
	if err != nil {
		return judge.Verdict{}, err
	}
	defer os.RemoveAll(folder)

	w := workshop{name: s.Name, language: language, code: s.Submitted(), recipe: recipeFor(language), folder: folder}
	verdict, err := w.judge(ctx, judge.For(p, 0))
	if failed, ok := errors.AsType[doesNotRun](err); ok {
		verdict, err = judge.Verdict{Outcome: judge.Invalid, Error: string(failed)}, nil
	}
	verdict.Problem, verdict.Error = p.Number, w.inOwnLines(verdict.Error)
	return verdict, err
}

// doesNotRun is what a toolchain said of a solution that printed no result.
type doesNotRun string

func (d doesNotRun) Error() string { return string(d) }

// A workshop is one solution in its scratch folder.
type workshop struct {
	name, code string
	language   problem.Language
	recipe
	folder string
	offset int // the checker's lines before the solution
}

func (w *workshop) judge(ctx context.Context, checker judge.Checker) (judge.Verdict, error) {
	if err := w.write(checker); err != nil {
		return judge.Verdict{}, err
	}
	if w.build != nil {
		if _, err := execute(ctx, w.folder, w.build); err != nil {
			return judge.Verdict{}, err
		}
	}
	run := func(c judge.Checker) (string, error) {
		return execute(ctx, w.folder, w.run, judge.RowsVariable+"="+judge.Spell(c.Rows))
	}
	printed, err := run(checker)
	if err != nil {
		return judge.Verdict{}, err
	}
	result, err := checker.Read(printed)
	if err != nil {
		return judge.Verdict{}, doesNotRun("it ended before its function had answered")
	}
	return checker.Shrink(checker.Judge(result), run)
}

var slotLine = regexp.MustCompile(`(?m)^.*` + judge.Slot + `.*$`)

func (w *workshop) write(checker judge.Checker) error {
	source, code := checker.Source(w.language), w.code
	if w.fit != nil {
		source, code = w.fit(source, code)
	}
	slot := slotLine.FindStringIndex(source)
	w.offset = strings.Count(source[:slot[0]], "\n")
	program := source[:slot[0]] + code + source[slot[1]:]
	return os.WriteFile(filepath.Join(w.folder, judge.FileName(w.language)), []byte(program), 0o600)
}

var (
	place  = regexp.MustCompile(`(?:[^\s"(]*[/\\])?(?:checker\.\w+|Main\.java)(:|", line )(\d+)`)
	gutter = regexp.MustCompile(`(?m)^ +\d* \| `) // in which g++ repeats the numbers
	frames = regexp.MustCompile(`(?m)^(    at .*node:.*|Node\.js v.*|# command-line-arguments)\n?`)
)

// inOwnLines makes a toolchain's message point at the user's own file.
func (w *workshop) inOwnLines(message string) string {
	message = place.ReplaceAllStringFunc(message, func(found string) string {
		parts := place.FindStringSubmatch(found)
		line, _ := strconv.Atoi(parts[2]) // the pattern has only digits
		line = min(max(line-w.offset, 1), strings.Count(strings.TrimRight(w.code, "\n"), "\n")+1)
		return w.name + parts[1] + strconv.Itoa(line)
	})
	message = strings.ReplaceAll(message, judge.FileName(w.language)+": ", w.name+": ")
	return strings.TrimSpace(frames.ReplaceAllString(gutter.ReplaceAllString(message, "  "), ""))
}
