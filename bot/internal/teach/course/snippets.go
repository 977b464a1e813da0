package course

import (
	"embed"
	"strconv"
	"strings"

	"predictbot/puzzles"
)

// No line of a snippet is longer than 30 characters, which is what a phone shows.
//
//go:embed snippets
var snippets embed.FS

func snippet(name string) string {
	code, err := snippets.ReadFile("snippets/" + name)
	if err != nil {
		panic(err) // the files are part of the program, and the tests read every one
	}
	return strings.TrimSpace(string(code))
}

func fenced(syntax, code string) string { return "```" + syntax + "\n" + code + "\n```" }

func python(name string) string { return fenced("py", snippet(name)) }

// numbered shows a Python function with up to nine lines in its body. Their
// numbers stand in the indentation, so that no line grows.
func numbered(code string) string {
	listing := strings.Split(code, "\n")
	for i := 1; i < len(listing); i++ {
		listing[i] = strconv.Itoa(i) + listing[i][1:]
	}
	return fenced("py", lines(listing...))
}

func pythonBool(value bool) string {
	if value {
		return "True"
	}
	return "False"
}

// A Solution is the rolling line in one language, in LeetCode's signature.
type Solution struct {
	Language     string
	syntax, file string
}

// Listing returns the solution as a block of code.
func (s Solution) Listing() string { return fenced(s.syntax, snippet(s.file)) }

// Solutions returns the solution in each language. Buttons name one by its place here.
func Solutions() []Solution {
	return []Solution{
		{"Python", "py", "solution.py"},
		{"Java", "java", "Solution.java"},
		{"C++", "cpp", "solution.cpp"},
		{"Go", "go", "solution.go.txt"},
		{"JavaScript", "js", "solution.js"},
	}
}

// A TestRow is a row to try a solution on, and the mistake that it is there to catch.
type TestRow struct {
	Row     puzzles.Row
	Catches string
}

// TestRows returns rows within LeetCode's limits. Every wrong version in the course fails on one of them.
func TestRows() []TestRow {
	return []TestRow{
		{puzzles.Row{0}, "one number"},
		{puzzles.Row{1, 2, 1}, "a tie"},
		{puzzles.Row{1, 3, 1}, "the outer loop"},
		{puzzles.Row{1, 3, 1, 1}, "the inner loop"},
		{puzzles.Row{1, 1, 3, 1, 1}, "the neighbours"},
		{puzzles.Row{2, 9, 3, 1}, "greed"},
		{puzzles.Row{2, 2, 7, 1, 1}, "parity"},
		{puzzles.Row{0, 0, 7, 6, 5, 6, 1}, "parity after a move"},
	}
}
