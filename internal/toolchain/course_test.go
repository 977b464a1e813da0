package toolchain

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

// wrapped makes a solution of one of the course's snippets.
func wrapped(snippet string) string {
	return snippet + "\nclass Solution:\n  def predictTheWinner(self, a): return predictTheWinner(a)"
}

// ran returns a Python solution's answers to some rows, by a harness of the test's own.
func ran(t *testing.T, code string, rows []puzzles.Row) []string {
	harness := "from functools import *\n" + code +
		"\nfor text in input().split():\n  try: print(str(Solution().predictTheWinner(list(map(int, text.split(','))))).lower())\n  except Exception: print('error')"
	command := exec.CommandContext(t.Context(), needs(t, "py").Run[0], "-c", harness)
	command.Stdin = strings.NewReader(strings.NewReplacer(", ", ",", "[", "", "]", "").Replace(fmt.Sprint(rows)))
	output, _ := command.Output() // a syntax error gives no answers
	return strings.Fields(string(output))
}

func answersAs(got []string, v problem.Version, rows []puzzles.Row) bool {
	return slices.EqualFunc(got, v(rows), func(a string, b problem.Answer) bool { return a == string(b) })
}

func freshRows() (rows []puzzles.Row) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 450 {
		row := make(puzzles.Row, 1+i%9)
		for j := range row {
			row[j] = random.Int32N(10)
		}
		rows = append(rows, row)
	}
	return rows
}

func TestTheCoursesCodeDoesWhatItSays(t *testing.T) {
	needs(t, "py")
	right := problem.Main().Method.But(problem.Method{})
	versions := map[string]problem.Version{problem.Snippet("parity.py"): problem.ByParity(), problem.Snippet("greedy.py"): problem.Greedy()}
	for _, name := range []string{"recursion.py", "memo.py", "table.py", "line.py"} {
		versions[problem.Snippet(name)] = right
	}
	for _, e := range append(problem.Edits(), problem.TieBugs()...) {
		versions[e.Listing(e.Code)] = e.Version
	}
	for code, version := range versions {
		if !answersAs(ran(t, wrapped(code), freshRows()), version, freshRows()) {
			t.Errorf("its version in Go differs:\n%s", code)
		}
	}
}
