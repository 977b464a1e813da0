package judge

import (
	"strings"
	"testing"
)

func TestOnlyWhatIsSubmittedCounts(t *testing.T) {
	const code = "def stoneGameII(a): pass"
	for name, file := range map[string]string{
		"VS Code's marks":    "import mine\r\n# @lc code=start\r\n" + code + "\r\n# @lc code=end\r\nstoneGameVII([1])",
		"JetBrains' marks":   "stoneGameVII(x)\n# leetcode submit region begin(Prohibit modification)\n" + code + "\n# leetcode submit region end",
		"fences":             "Here's my stoneGameVII(a):\n```python3\n" + code + "\n```\nIt's wrong.",
		"an unclosed fence":  "\n```\n" + code,
		"a comment":          "# like stoneGameVII(a)\n\n" + code + " # or stoneGameIII(a)",
		"a string":           "note = 'stoneGameIII(a)'\n\n" + code,
		"fences in a string": "\n\n" + code + "\n'''\n```\nstoneGameVII(a)\n```\n'''",
	} {
		s := Solution{Language: "python", Code: file}
		p, err := s.Problem()
		if err != nil || p.Number != 1140 {
			t.Errorf("%s: got %v, %v", name, p, err)
		}
		if third := strings.Split(s.submitted(), "\n")[2]; !strings.HasPrefix(third, code) {
			t.Errorf("%s: the third line is now %q", name, third)
		}
	}
}

func TestAFileIsReadOrRefused(t *testing.T) {
	s, err := ReadSolution("some/Mine.PY", strings.NewReader("\xff\xfea\x00"))
	if err != nil || s != (Solution{Name: "Mine.PY", Language: "python", Code: "a"}) {
		t.Errorf("got %+v, %v", s, err)
	}
	if _, err := ReadSolution("a.py", strings.NewReader(strings.Repeat("a", maxSolution+1))); err == nil {
		t.Error("a file over the limit is read")
	}
	both := Solution{Language: "go", Code: "func stoneGameII(a []int) int\nfunc stoneGameIII(a []int) string"}
	if _, err := both.Problem(); err == nil || !strings.Contains(err.Error(), "both") {
		t.Errorf("got %v", err)
	}
}
