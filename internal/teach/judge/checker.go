// Package judge tells a learner what is wrong with their solution. It runs nothing: it
// writes a [Checker], which the learner or a toolchain runs, and turns the line that this
// prints into a [Verdict]. The package is pure.
package judge

import (
	"embed"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"text/template"

	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
)

// Slot marks the one line of a checker that a solution replaces.
const Slot = "YOUR CODE HERE"

// What a checker allows a solution. Times are seconds of processor time. A checker times a
// fixed loop first, and scales patience by it, so that the computer's speed does not matter.
const (
	patience      = 3.0  // for one row
	sparePatience = 0.25 // for a row outside LeetCode's limits
	timing        = 0.04 // for which a timed row is repeated: three ticks of Windows' clock
	mostMemory    = 512 << 20
	stackSize     = 128 << 20
)

// A Checker is the program that runs a solution to one problem. It is the same in every
// language, and knows no answers. It runs the rows of a plan, and prints a [Result].
//
// Given the argument "judge", it reads its plan from standard input, and also prints each
// answer at once. "show" does the same, and passes the solution's prints to standard error.
type Checker struct {
	Problem *problem.Problem
	cases   []testCase
	tag     string
}

// For returns an owner's checker. Its result fits no other owner's, nor other rows.
func For(p *problem.Problem, owner int64) Checker {
	c := Checker{Problem: p, cases: usualCases[p]()}
	hash := crc32.ChecksumIEEE(fmt.Append(nil, owner, c.plan()))
	c.tag = strconv.FormatUint(uint64(hash), 36)
	return c
}

// Afresh returns a checker whose long rows and near-ties are drawn from a seed.
// The seed 0 gives the usual rows.
func Afresh(p *problem.Problem, seed uint64) Checker {
	if seed == 0 {
		return For(p, 0)
	}
	return Checker{Problem: p, cases: drawCases(p, seed), tag: "0"}
}

// Instructions say how a learner uses the checker in one language.
type Instructions struct {
	File          string
	LeaveOut      phrase.Phrase // of their own file
	Commands      []string
	LastOnWindows string // in place of the last command, if that differs
}

// InstructionsFor returns a language's instructions. Each command stands alone, since
// Windows PowerShell has no &&.
func InstructionsFor(l problem.Language) Instructions {
	const compile = "g++ -std=c++20 -O1 -pthread -fsanitize=bounds,return -fsanitize-undefined-trap-on-error -o checker checker.cpp"
	return map[string]Instructions{
		"py": {
			"checker.py", phrase.New("Paste only what you would submit to LeetCode, and leave out any `from __future__` line."),
			[]string{"python3 checker.py"}, "py checker.py",
		},
		"js": {
			"checker.js", phrase.New("Paste only what you would submit to LeetCode, and leave out `import` and `export`."),
			[]string{"node checker.js"}, "",
		},
		"java": {
			"Main.java", phrase.New("Paste only what you would submit to LeetCode, and leave out the `package` and `import` lines."),
			[]string{"java Main.java"}, "",
		},
		"cpp": {
			"checker.cpp", phrase.New("Paste only what you would submit to LeetCode, and leave out the `#include` lines."),
			[]string{compile, "./checker"}, `.\checker`,
		},
		"go": {
			"checker.go", phrase.New("Paste only what you would submit to LeetCode, and leave out `package`, `import` and `func main`."),
			[]string{"go run checker.go"}, "",
		},
	}[l.Extension]
}

//go:embed checkers
var templateFiles embed.FS

var templates = template.Must(template.ParseFS(templateFiles, "checkers/*"))

// templateFields are what the checkers' templates fill in.
type templateFields struct {
	*problem.Problem
	Instructions
	OldName, Head, Plan, RunWith    string
	Slot, Imports, Pair             string
	Patience, SparePatience, Timing float64
	Memory, Stack                   int

	Whole        bool   // the solution goes in the checker's own file
	SolutionFile string // with FirstLine, where the lines that a crash may cite are
	FirstLine    int
}

// Source returns the checker as one file, in which a learner replaces the [Slot].
func (c Checker) Source(l problem.Language) string {
	fields := c.fields(l)
	fields.Whole, fields.SolutionFile, fields.Plan = true, fields.File, c.plan()
	beforeSlot, _, _ := strings.Cut(fields.render(l), Slot)
	fields.FirstLine = strings.Count(beforeSlot, "\n") + 1
	return fields.render(l)
}

func (c Checker) fields(l problem.Language) templateFields {
	p, instructions := c.Problem, InstructionsFor(l)
	return templateFields{
		Problem: p, Instructions: instructions, RunWith: strings.Join(instructions.Commands, "  and then  "),
		OldName: oldName(p), Head: fmt.Sprintf("%d:%s", p.Number, c.tag),
		Slot: Slot, Imports: suppliedImports(l), Pair: javaPair,
		Patience: patience, SparePatience: sparePatience, Timing: timing, Memory: mostMemory, Stack: stackSize,
	}
}

func (f templateFields) render(l problem.Language) string {
	var source strings.Builder
	if err := templates.ExecuteTemplate(&source, l.Extension+".txt", f); err != nil {
		panic(err) // the templates are part of the program, and the tests run every one
	}
	return source.String()
}

// oldName returns the function's name with a capital, as LeetCode once had it.
func oldName(p *problem.Problem) string { return strings.ToUpper(p.Function[:1]) + p.Function[1:] }
