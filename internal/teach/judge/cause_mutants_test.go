package judge

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// A piece is a stretch of a solution. The file of solutions lists the labels.
type piece struct{ label, code string }

var labelled = regexp.MustCompile(`«([\w,]+) (.*?)»`)

// piecesOf cuts a solution up. The code between its labelled pieces has no label.
func piecesOf(source string) []piece {
	var pieces []piece
	done := 0
	for _, at := range labelled.FindAllStringSubmatchIndex(source, -1) {
		pieces = append(pieces, piece{"", source[done:at[0]]}, piece{source[at[2]:at[3]], source[at[4]:at[5]]})
		done = at[1]
	}
	return append(pieces, piece{"", source[done:]})
}

// slipsOfThePen are patterns, each followed by what a mutant may have in its place.
var slipsOfThePen = [][]string{
	{`max`, "min"}, {`min`, "max"}, {`^ - $`, " + "}, {`^ \+ $`, " - "}, {`\b - \b|\] - `, " + ", "] + "}, {`\) \+ `, ") - "},
	{`\+1`, "", "+2", "-1"}, {`-1`, "", "-2", "+1"}, {`\+2`, "+1", "+3"}, {`-2`, "-1"}, {`\+3`, "+2", "+4"}, {`\b4\b`, "3", "5"},
	{`\bi\b`, "j", "(i+1)", "(i-1)", "0"}, {`\bj\b`, "i", "(j+1)", "(j-1)"}, {`\bk\b`, "i", "(k+1)", "(k-1)"},
	{`\bx\b`, "1", "m", "(x+1)", "(x-1)"}, {`\bm\b`, "1", "x"}, {`\bn\b`, "(n-1)", "(n+1)"},
	{`\b0\b`, "1", "-1"}, {`\b1\b`, "0", "2"}, {`2\*`, "", "3*"}, {`-?inf`, "0", "-1"}, {` // 2`, " / 2", ""},
	{`>=`, ">", "<=", "<", "=="}, {` > `, " >= ", " < "}, {` < `, " <= ", " > "}, {`==`, ">=", "<="}, {` >= 0`, ""},
	{`True`, "False"}, {`False`, "True"}, {`reversed\(`, "list("}, {`list\(range`, "reversed(range"},
	{`\{\}`, "SHARED"}, {`\[:\]`, ""}, {`^\(i, \w\)$`, "i"}, {`max\(m, x\)`, "x", "m", "m+x"},
	{`max\(left, right\)`, "left", "right"}, {`^\w.*[])]$`, "0", "-($0)"},
}

// An edit puts other code in place of the piece at an index.
type edit struct {
	index int
	code  string
}

// editsOf returns every slip, at every place in a labelled piece where it applies.
func editsOf(pieces []piece) []edit {
	var edits []edit
	for _, slip := range slipsOfThePen {
		pattern := regexp.MustCompile(slip[0])
		for index, p := range pieces {
			if p.label == "" {
				continue
			}
			for _, at := range pattern.FindAllStringIndex(p.code, -1) {
				for _, other := range slip[1:] {
					e := edit{index, p.code[:at[0]] + strings.ReplaceAll(other, "$0", p.code) + p.code[at[1]:]}
					if !slices.Contains(edits, e) {
						edits = append(edits, e)
					}
				}
			}
		}
	}
	return edits
}

// A mutant is a solution with some edits.
type mutant struct {
	code    string
	labels  []string // of the edited pieces
	summary string
}

func mutate(pieces []piece, edits ...edit) mutant {
	var m mutant
	pieces = slices.Clone(pieces)
	for _, e := range edits {
		p := &pieces[e.index]
		m.labels = append(m.labels, strings.Split(p.label, ",")...)
		if e.code == "-("+p.code+")" {
			m.labels = append(m.labels, "sign")
		}
		m.summary += fmt.Sprintf("[%s: %q to %q]", p.label, p.code, e.code)
		p.code = e.code
	}
	for _, p := range pieces {
		m.code += p.code
	}
	return m
}

// everywhere returns an edit, and the same slip in every piece that has the same label and code.
func everywhere(pieces []piece, e edit) []edit {
	var edits []edit
	for index, p := range pieces {
		if p == pieces[e.index] {
			edits = append(edits, edit{index, e.code})
		}
	}
	return edits
}

// mutantsOf returns the solution itself, then each edit of it, and then some random pairs of edits.
func mutantsOf(source string) []mutant {
	const pairs = 20
	pieces := piecesOf(source)
	edits := editsOf(pieces)
	mutants := []mutant{mutate(pieces)}
	for _, e := range edits {
		mutants = append(mutants, mutate(pieces, e))
		if repeated := everywhere(pieces, e); len(repeated) > 1 && repeated[0] == e {
			mutants = append(mutants, mutate(pieces, repeated...))
		}
	}
	random := rand.New(rand.NewPCG(4, 86))
	for range pairs {
		mutants = append(mutants, mutate(pieces, edits[random.IntN(len(edits))], edits[random.IntN(len(edits))]))
	}
	return mutants
}

// answersOfMutants runs them all in one Python process.
func answersOfMutants(t *testing.T, mutants []mutant, rows []puzzles.Row) [][]problem.Answer {
	t.Helper()
	job := struct {
		Rows     [][]int32
		Programs []string
	}{}
	for _, row := range rows {
		job.Rows = append(job.Rows, row)
	}
	for _, m := range mutants {
		job.Programs = append(job.Programs, m.code)
	}
	input, err := json.Marshal(job)
	if err != nil {
		t.Fatal(err)
	}
	python := exec.CommandContext(t.Context(), "python3", "testdata/mutants.py")
	python.Stdin = bytes.NewReader(input)
	output, err := python.Output()
	if err != nil {
		t.Fatal(err)
	}
	var answers [][]problem.Answer
	if err := json.Unmarshal(output, &answers); err != nil {
		t.Fatal(err)
	}
	return answers
}

// isWrong reports whether a row within the limits got a wrong answer.
func isWrong(p *problem.Problem, rows []puzzles.Row, got, want []problem.Answer) bool {
	for i, answer := range got {
		if answer != want[i] && p.Limits.Allow(rows[i]) {
			return true
		}
	}
	return false
}

// piecesPointedAt returns the labels of the pieces that a cause tells its reader to look at.
// The table was written by a model, from the wording of each cause.
func piecesPointedAt(t *testing.T, cause string) []string {
	t.Helper()
	for words, labels := range map[string]string{
		"It returns a ":                "answer",
		"It answers true for every":    "best start order save",
		"It gives a tie":               "answer base",
		"the wrong way round":          "answer start",
		"always takes the larger end":  "best",
		"as if Player 1 always got":    "best rest",
		"Its base case":                "base",
		"where any loops start":        "base order",
		"It takes all":                 "base",
		"check the signs":              "sign",
		"It gives Alice the whole row": "sign rest m best order",
		"help the first player":        "best",
		"picks the worst move":         "best",
		"It lets a player pass":        "best moves",
		"It saves or looks up":         "save rest",
		"one result for every":         "save",
		"It reuses results":            "save",
		"the rest of the row as 0":     "save rest order",
		"before that is ready":         "order",
		"Check those indexes":          "rest order",
		"for the wrong numbers":        "rest",
		"without its first or last":    "start order",
		"writes its results over":      "base",
		"always removes the same end":  "best gain rest",
		"removes both ends":            "rest",
		"sums are off by one":          "gain",
		"It scores the number":         "gain",
		"It scores only the last":      "gain",
		"Check that it tries":          "moves",
		"It loses track of M":          "m moves save",
		"M becomes the larger":         "m",
		"It returns Bob's":             "answer start",
		"It returns Alice's total":     "answer",
		"It turns the difference":      "answer",
		"It swaps the players":         "answer start",
		"It never answers `Tie`":       "answer",
	} {
		if strings.Contains(cause, words) {
			return strings.Fields(labels)
		}
	}
	t.Errorf("say which pieces this cause points at: %s", cause)
	return nil
}

// A cause misleads if it sends the reader to none of the pieces that were edited.
// Run this with -v to see the figures, and each cause that misleads.
func TestFewCausesMislead(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs thousands of programs")
	}
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	styles, err := txtar.ParseFile("testdata/mutants.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var wrong, named, misleading int
	for _, style := range styles.Files {
		t.Run(style.Name, func(t *testing.T) {
			number, err := strconv.Atoi(strings.Fields(style.Name)[0])
			if err != nil {
				t.Fatal(err)
			}
			p := problem.Numbered(number)
			rows := rowsForCauses(p)
			want := p.Method.But(problem.Method{})(rows)
			mutants := mutantsOf(string(style.Data))
			answers := answersOfMutants(t, mutants, rows)
			if len(answers[0]) < len(rows) || isWrong(p, rows, answers[0], want) {
				t.Fatal("the solution is wrong before any edit")
			}
			for i, m := range mutants {
				if !isWrong(p, rows, answers[i], want) {
					continue
				}
				wrong++
				cause, _ := likelyCause(p, evidence{rows[:len(answers[i])], answers[i]})
				if cause.IsZero() || cause.String() == "It gives the same answer for every row." { // a fact, which names no bug
					continue
				}
				named++
				pointed := piecesPointedAt(t, cause.String())
				if !slices.ContainsFunc(m.labels, func(label string) bool { return slices.Contains(pointed, label) }) {
					misleading++
					t.Logf("misleading: %s %v", m.summary, cause)
				}
			}
		})
	}
	t.Logf("%d wrong mutants, %d with a named cause, %d of those misleading", wrong, named, misleading)
	if 20*misleading > named || 4*named < wrong {
		t.Error("want a cause for at least 1 wrong mutant in 4, and at most 1 cause in 20 to mislead")
	}
}
