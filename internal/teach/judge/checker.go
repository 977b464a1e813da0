// Package judge tells a learner what is wrong with their solution. It runs nothing: it
// writes a [Checker], which the learner or their own toolchain runs, and turns the line
// that this prints into a [Verdict]. The package is pure.
package judge

import (
	"embed"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"text/template"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// Slot marks the one line of a checker that a solution replaces.
const Slot = "YOUR CODE HERE"

// RowsVariable names the environment variable whose rows a checker runs in place of its own.
const RowsVariable = "PREDICTBOT_ROWS"

// A Checker is the program that runs a solution to one problem. It is the same in
// every language, and knows no answers. It prints one line:
//
//	predictbot:PROBLEM:TAG:ANSWERS:TIMES:NOTE:end
//
// An answer is the first letter of a word, or a number and a comma. A last mark may say
// why the run stopped at a row: ! for an error and ? for a value of another kind, which
// the note has, or ~ for 4 seconds with no answer. The times are the microseconds of
// processor that each long row took. The run also stops once two have taken 0.1 seconds.
type Checker struct {
	Problem *problem.Problem
	Rows    []puzzles.Row
	tag     string
}

// For returns an owner's checker. Its result fits no other owner's, nor other rows.
func For(p *problem.Problem, owner int64) Checker {
	rows := rowsOf[p]()
	hash := crc32.ChecksumIEEE(fmt.Append(nil, owner, rows))
	return Checker{Problem: p, Rows: rows, tag: strconv.FormatUint(uint64(hash), 36)}
}

//go:embed checkers
var files embed.FS

var checkers = template.Must(template.ParseFS(files, "checkers/*"))

// FileName returns what a checker is saved as.
func FileName(l problem.Language) string {
	if l.Extension == "java" {
		return "Main.java"
	}
	return "checker." + l.Extension
}

// Source returns the checker in a language.
func (c Checker) Source(l problem.Language) string {
	fields := struct{ Title, Function, OldName, Slot, Head, Rows, Variable, Command string }{
		Title: c.Problem.Title(), Command: Command(l), Function: c.Problem.Function,
		OldName: strings.ToUpper(c.Problem.Function[:1]) + c.Problem.Function[1:],
		Slot:    Slot, Head: fmt.Sprintf("%d:%s", c.Problem.Number, c.tag), Rows: Spell(c.Rows), Variable: RowsVariable,
	}
	var source strings.Builder
	if err := checkers.ExecuteTemplate(&source, l.Extension+".txt", fields); err != nil {
		panic(err) // the templates are part of the program, and the tests run every one
	}
	return source.String()
}

// Command returns what runs a checker.
func Command(l problem.Language) string {
	format := map[string]string{"py": "python3 %s", "js": "node %s", "java": "java %s", "cpp": "g++ -O1 %s && ./a.out", "go": "go run %s"}
	return fmt.Sprintf(format[l.Extension], FileName(l))
}
