package toolchain

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// pasted does what /code asks of a member, with the commands that it gives. It returns the
// verdict, and the number of the line at which the solution starts.
func pasted(t *testing.T, extension, code string) (verdict judge.Verdict, firstLine int) {
	t.Helper()
	needs(t, extension)
	l := language(extension)
	p, err := mine(extension, code).Problem()
	if err != nil {
		t.Fatal(err)
	}
	checker, instructions, folder := judge.For(p, 7), judge.InstructionsFor(l), t.TempDir()
	around := regexp.MustCompile(".*"+judge.Slot+".*").Split(checker.Source(l), -1)
	if err := os.WriteFile(filepath.Join(folder, instructions.File), []byte(around[0]+code+around[1]), 0o600); err != nil {
		t.Fatal(err)
	}
	var printed []byte
	for _, line := range instructions.Commands {
		words := strings.Fields(line)
		command := exec.CommandContext(t.Context(), words[0], words[1:]...)
		command.Dir = folder
		if printed, err = command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", line, err, printed)
		}
	}
	result, err := checker.Read(string(printed))
	if err != nil {
		t.Fatalf("%v\n%s", err, printed)
	}
	return checker.Judge(result), strings.Count(around[0], "\n") + 1
}

// withBody returns a solution to 486 whose function has a body, on one line.
func withBody(extension, body string) string {
	return map[string]string{
		"py":   "def predictTheWinner(a):\n  " + body,
		"js":   "class Solution { predictTheWinner(a) {\n" + body + " } }",
		"java": "public class Game { boolean predictTheWinner(int[] a) {\n" + body + " } }",
		"cpp":  "struct Solution { bool predictTheWinner(vector<int>& a) {\n" + body + " } };",
		"go":   "func predictTheWinner(a []int) bool {\n" + body + " }",
	}[extension]
}

func TestTheCheckerThatAMemberRuns(t *testing.T) {
	t.Parallel()
	deep := problem.Numbered(1406)
	for extension, bodies := range map[string]struct{ badIndex, endless, greedy string }{
		"py":   {"return a[9]", "while True: pass", "while True: a.append(b'x' * (len(a) + 10 ** 6))"},
		"js":   {"return a[9].x", "for (;;);", "for (;;) a.push(Buffer.alloc(1e6, 1))"},
		"java": {"return a[9] > 0;", "for (;;);", "for (var kept = new ArrayList<int[]>();;) kept.add(new int[1 << 18]);"},
		"cpp":  {"return a[9];", "for (volatile int on = 1; on;); return 0;", "for (list<vector<int>> kept;;) kept.emplace_back(1 << 18, 1);"},
		"go":   {"return a[9] > 0", "for {}", "for kept := list.New(); ; { kept.PushBack(strings.Repeat(`x`, 1<<20)) }"},
	} {
		for name, test := range map[string]struct{ code, want string }{
			"deep recursion": {deep.Solution(deep.Forms[1], language(extension)), "^accepted"},
			"bad index":      {withBody(extension, bodies.badIndex), "^crashed"},
			"endless loop":   {withBody(extension, bodies.endless), "^slow.*never ends"},
			"endless memory": {withBody(extension, bodies.greedy), "^crashed.*too much memory"},
		} {
			t.Run(extension+"/"+name, func(t *testing.T) {
				t.Parallel()
				v, firstLine := pasted(t, extension, test.code)
				if !regexp.MustCompile(test.want).MatchString(summary(v)) {
					t.Errorf("want %s, got %s", test.want, summary(v))
				}
				if name == "bad index" && extension != "cpp" && !strings.HasSuffix(v.Error, fmt.Sprintf(":%d)", firstLine+1)) {
					t.Errorf("want line %d, got %s", firstLine+1, v.Error)
				}
			})
		}
	}
}
