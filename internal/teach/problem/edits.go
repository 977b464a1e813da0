package problem

import (
	"slices"
	"strconv"
	"strings"

	"predictbot/internal/md"
	"predictbot/internal/phrase"
)

// An Edit is a snippet with one line changed for the worse. Members read its Python, and
// Version does the same in Go, so that rows can be tried on it. The tests hold the two together.
type Edit struct {
	Snippet string
	Line    int // of the body, from 1
	Code    string
	Version Version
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

// The wrong lines that the course and the drills show.

func losesTies(snippet string, line int, code string) Edit {
	return Edit{snippet, line, code, Main().Method.winsIf(func(lead int64) bool { return lead > 0 }),
		phrase.New("A lead of 0 is a tie, which Player 1 wins. It must be `>= 0`.")}
}

func reversesTheVerdict(snippet string, line int, code string) Edit {
	return Edit{snippet, line, code, Main().Method.winsIf(func(lead int64) bool { return lead <= 0 }),
		phrase.New("The whole row's lead is Player 1's, so Player 1 wins if it is 0 or more.")}
}

func keepsTheSmaller(snippet string, line int, code string) Edit {
	return Edit{snippet, line, code, Main().Method.But(Method{Best: slices.Min[[]int64]}),
		phrase.New("Each player picks their best move, so keep the larger.")}
}

func wrongBase(snippet string, line int, code string, times int64) Edit {
	return Edit{snippet, line, code, Main().Method.But(Method{Base: lastNumber(times)}),
		phrase.New("When one number is left, the next player takes it, so their lead is `a[i]`.")}
}

func countsUp(snippet string, line int, wrong loops) Edit {
	return Edit{snippet, line, "for i in range(n):", wrong.version(), phrase.New("Each pass builds on the pass for `i+1`, so `i` must count down.")}
}

// TieBugs returns the rolling line's wrong verdicts.
func TieBugs() []Edit {
	return []Edit{losesTies("line.py", 8, "return d[n-1] > 0"), losesTies("line.py", 8, "return 0 < d[n-1]")}
}

// LoopBugs returns the rolling line's wrong loops.
func LoopBugs() []Edit {
	return []Edit{
		countsUp("line.py", 3, loops{upwards: true}),
		{"line.py", 4, "for j in range(n-1,i,-1):", loops{backwards: true}.version(),
			phrase.New("`d[j-1]` must be new when it is read, so `j` must count up.")},
	}
}

// NeighbourBugs returns the rolling line's wrong sources.
func NeighbourBugs() []Edit {
	return []Edit{
		{"line.py", 5, "left = a[i] - d[j-1]", loops{leftReadsBeside: true}.version(),
			phrase.New("That is the wrong neighbour. Taking left leaves `i+1` to `j`, which is the old `d[j]`.")},
		{"line.py", 6, "right = a[j] - d[j]", loops{rightReadsBelow: true}.version(),
			phrase.New("That is the wrong neighbour. Taking right leaves `i` to `j-1`, which is the new `d[j-1]`.")},
	}
}

// Edits returns wrong lines for all three forms of the solution. Drills draw from it by place.
func Edits() []Edit {
	leftBeside := loops{table: true, leftReadsBeside: true}.version()
	rightBelow := loops{table: true, rightReadsBelow: true}.version()
	left := phrase.New("Taking left leaves `i+1` to `j`.")
	right := phrase.New("Taking right leaves `i` to `j-1`.")
	return slices.Concat(TieBugs()[:1], LoopBugs(), NeighbourBugs(), []Edit{
		reversesTheVerdict("line.py", 8, "return d[n-1] <= 0"),
		keepsTheSmaller("line.py", 7, "d[j] = min(left, right)"),
		{"line.py", 2, "d = a", loops{inPlace: true}.version(), phrase.New("`d` must be a copy, or writing to it changes the row.")},
		wrongBase("line.py", 2, "d = [0] * n", 0),

		countsUp("table.py", 3, loops{table: true, upwards: true}),
		wrongBase("table.py", 4, "d[i][i] = 0", 0),
		wrongBase("table.py", 4, "d[i][i] = -a[i]", -1),
		{"table.py", 5, "for j in range(n-1,i,-1):", loops{table: true, backwards: true}.version(),
			phrase.New("A cell needs the one to its left, so `j` must count up.")},
		keepsTheSmaller("table.py", 6, "d[i][j] = min("),
		{"table.py", 7, "a[i] - d[i][j-1],", leftBeside, left},
		{"table.py", 8, "a[j] - d[i+1][j])", rightBelow, right},
		losesTies("table.py", 9, "return d[0][n-1] > 0"),
		reversesTheVerdict("table.py", 9, "return d[0][n-1] <= 0"),

		wrongBase("memo.py", 4, "return 0", 0),
		wrongBase("memo.py", 4, "return -a[i]", -1),
		keepsTheSmaller("memo.py", 6, "memo[i, j] = min("),
		{"memo.py", 7, "a[i] - lead(i, j-1),", leftBeside, left},
		{"memo.py", 8, "a[j] - lead(i+1, j))", rightBelow, right},
	})
}
