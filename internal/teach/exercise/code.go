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

// The wrong lines that the course and the drills show.

func changed(change problem.Method) problem.Version { return problem.Main().Method.But(change) }

func verdict(wins func(lead int64) bool) problem.Version {
	return changed(problem.Method{Answer: func(lead, _ int64) problem.Answer { return problem.YesOrNo(wins(lead)) }})
}

func losesTies(snippet string, line int, code string) Edit {
	return Edit{snippet, line, code, verdict(func(lead int64) bool { return lead > 0 }),
		phrase.New("A lead of 0 is a tie, which Player 1 wins. It must be `>= 0`.")}
}

func reversesTheVerdict(snippet string, line int, code string) Edit {
	return Edit{snippet, line, code, verdict(func(lead int64) bool { return lead <= 0 }),
		phrase.New("The whole row's lead is Player 1's, so Player 1 wins if it is 0 or more.")}
}

func keepsTheSmaller(snippet string, line int, code string) Edit {
	return Edit{snippet, line, code, changed(problem.Method{Best: slices.Min[[]int64]}), phrase.New("Each player picks their best move, so keep the larger.")}
}

func wrongBase(snippet string, line int, code string, times int64) Edit {
	return Edit{snippet, line, code, changed(problem.Method{Base: problem.LastNumber(times)}),
		phrase.New("When one number is left, the next player takes it, so their lead is `a[i]`.")}
}

func countsUp(snippet string, line int, loops problem.Loops) Edit {
	loops.Upwards = true
	return Edit{snippet, line, "for i in range(n):", loops.Version(), phrase.New("Each pass builds on the pass for `i+1`, so `i` must count down.")}
}

// TieBugs returns the rolling line's wrong verdicts.
func TieBugs() []Edit {
	return []Edit{losesTies("line.py", 8, "return d[n-1] > 0"), losesTies("line.py", 8, "return 0 < d[n-1]")}
}

// LoopBugs returns the rolling line's wrong loops.
func LoopBugs() []Edit {
	return []Edit{
		countsUp("line.py", 3, problem.Loops{}),
		{"line.py", 4, "for j in range(n-1,i,-1):", problem.Loops{Backwards: true}.Version(),
			phrase.New("`d[j-1]` must be new when it is read, so `j` must count up.")},
	}
}

// NeighbourBugs returns the rolling line's wrong sources.
func NeighbourBugs() []Edit {
	return []Edit{
		{"line.py", 5, "left = a[i] - d[j-1]", problem.Loops{LeftReadsBeside: true}.Version(),
			phrase.New("That is the wrong neighbour. Taking left leaves `i+1` to `j`, which is the old `d[j]`.")},
		{"line.py", 6, "right = a[j] - d[j]", problem.Loops{RightReadsBelow: true}.Version(),
			phrase.New("That is the wrong neighbour. Taking right leaves `i` to `j-1`, which is the new `d[j-1]`.")},
	}
}

// Edits returns wrong lines for all three forms of the solution. Drills draw from it by place.
func Edits() []Edit {
	table := problem.Loops{Table: true, LateDiagonal: true}
	leftBeside, rightBelow, backwards := table, table, table
	leftBeside.LeftReadsBeside, rightBelow.RightReadsBelow, backwards.Backwards = true, true, true
	left := phrase.New("Taking left leaves `i+1` to `j`.")
	right := phrase.New("Taking right leaves `i` to `j-1`.")
	return slices.Concat(TieBugs()[:1], LoopBugs(), NeighbourBugs(), []Edit{
		reversesTheVerdict("line.py", 8, "return d[n-1] <= 0"),
		keepsTheSmaller("line.py", 7, "d[j] = min(left, right)"),
		{"line.py", 2, "d = a", problem.Loops{InPlace: true}.Version(), phrase.New("`d` must be a copy, or writing to it changes the row.")},
		wrongBase("line.py", 2, "d = [0] * n", 0),

		countsUp("table.py", 3, table),
		wrongBase("table.py", 4, "d[i][i] = 0", 0),
		wrongBase("table.py", 4, "d[i][i] = -a[i]", -1),
		{"table.py", 5, "for j in range(n-1,i,-1):", backwards.Version(), phrase.New("A cell needs the one to its left, so `j` must count up.")},
		keepsTheSmaller("table.py", 6, "d[i][j] = min("),
		{"table.py", 7, "a[i] - d[i][j-1],", leftBeside.Version(), left},
		{"table.py", 8, "a[j] - d[i+1][j])", rightBelow.Version(), right},
		losesTies("table.py", 9, "return d[0][n-1] > 0"),
		reversesTheVerdict("table.py", 9, "return d[0][n-1] <= 0"),

		wrongBase("memo.py", 4, "return 0", 0),
		wrongBase("memo.py", 4, "return -a[i]", -1),
		keepsTheSmaller("memo.py", 6, "memo[i, j] = min("),
		{"memo.py", 7, "a[i] - lead(i, j-1),", leftBeside.Version(), left},
		{"memo.py", 8, "a[j] - lead(i+1, j))", rightBelow.Version(), right},
	})
}
