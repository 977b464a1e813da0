package exercise

import (
	"embed"
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/solver"
)

// No line of a snippet is longer than 30 characters, which is what a phone shows.
//
//go:embed snippets
var snippets embed.FS

// Snippet returns a version of 486 in Python, as a function predictTheWinner(a).
func Snippet(name string) string {
	code, err := snippets.ReadFile("snippets/" + name)
	if err != nil {
		panic(err) // the files are part of the program, and the tests read every one
	}
	return strings.TrimSpace(string(code))
}

// InPython returns true or false as Python writes it.
func InPython(answer problem.Answer) string {
	return strings.ToUpper(string(answer[:1])) + string(answer[1:])
}

// An Edit is a snippet with one line changed for the worse. Members read its Python, and
// Version does the same in Go, so that rows can be tried on it. The tests hold the two together.
type Edit struct {
	Snippet string
	Line    int // of the body, from 1
	Code    string
	Version problem.Version
	Why     phrase.Phrase
}

// Listing returns the whole snippet, with its line replaced by some code.
func (e Edit) Listing(code string) string {
	lines := strings.Split(Snippet(e.Snippet), "\n")
	lines[e.Line] = strings.TrimSuffix(lines[e.Line], e.Correct()) + code
	return strings.Join(lines, "\n")
}

// Correct returns the line as it should be.
func (e Edit) Correct() string {
	return strings.TrimSpace(strings.Split(Snippet(e.Snippet), "\n")[e.Line])
}

// Numbered returns the wrong version as a block of code. The numbers of its first nine
// lines stand in the indentation, so that no line grows.
func (e Edit) Numbered() string {
	lines := strings.Split(e.Listing(e.Code), "\n")
	for i := 1; i < min(len(lines), 10); i++ {
		lines[i] = strconv.Itoa(i) + lines[i][1:]
	}
	return md.Code("py", strings.Join(lines, "\n"))
}

// Failing draws a row of digits, of one of some lengths, on which the edit gives the wrong verdict, and says so.
func (e Edit) Failing(d Dice, length func() int) (puzzles.Row, string) {
	draw := func() puzzles.Row { return d.Row(length(), 1, 9) }
	row := deal.Until(draw, func(row puzzles.Row) bool { return e.Version.On(row) != problem.Main().Answer(row) })
	return row, d.Say("On `%v` it wrongly returns %s.", row, InPython(e.Version.On(row)))
}

// Exposing names the smallest row on which a version of 486 is wrong.
func Exposing(d Dice, v problem.Version) string {
	f := problem.Main().SmallestFailure(v)
	return d.Say("The smallest row that exposes it is `%v`: the lead is %d, yet it returns %s.", f.Row, solver.Margin(f.Row), InPython(f.Got))
}

// FindTheLine shows an edit of the rolling line with a row that it fails on, and asks for the wrong line.
func FindTheLine(d Dice, e Edit) Page {
	row, failure := e.Failing(d, func() int { return 4 })
	step := StepOn(row)
	// Each says what is true of its own line, whatever is wrong with another.
	whyRight := map[int]string{
		3: d.Say("Line 3 is right. `i` counts down, so the pass for `%v` comes before the pass for the whole row.", step.Left.Rest),
		4: d.Say("Line 4 is right. `j` counts up, so within a pass `%v` comes before the whole row.", step.Right.Rest),
		5: d.Say("Line 5 is right. Taking the %d leaves `%v`, whose lead belongs in the old `d[j]`.", step.Left.Taken, step.Left.Rest),
		6: d.Say("Line 6 is right. Taking the %d leaves `%v`, whose lead belongs in the new `d[j-1]`.", step.Right.Taken, step.Right.Rest),
		8: d.Say("Line 8 is right. It would give the true verdict if `d[n-1]` held the row's lead, %d.", step.Lead),
	}
	lines := slices.DeleteFunc([]int{3, 4, 5, 6, 8}, func(line int) bool { return line == e.Line })
	lines[d.IntN(len(lines))] = e.Line
	slices.Sort(lines)
	delete(whyRight, e.Line)

	var choices []Choice
	for _, line := range lines {
		choices = append(choices, Choice{Label: strconv.Itoa(line), Right: line == e.Line, Correction: whyRight[line]})
	}
	return Page{
		Given:   md.Lines(e.Numbered(), failure),
		Ask:     d.Say("Which line of code is wrong?"),
		Choices: choices,
		Working: md.Sentences(d.Word(e.Why), Exposing(d, e.Version)),
	}
}
