//go:build linux

package sandbox

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/internal/toolchain"
)

// machineFor skips the test if the language is not installed, unless PREDICTBOT_TEST_TOOLCHAINS is all.
func machineFor(t testing.TB, language string) *Machine {
	t.Helper()
	wasRoot := os.Geteuid() == 0
	s := open(t)
	if wasRoot { // root's own folders are now out of reach
		t.Setenv("HOME", t.TempDir())
		t.Setenv("GOCACHE", t.TempDir())
	}
	l, _ := problem.LanguageNamed(language)
	var logged strings.Builder
	m := NewMachine(t.Context(), s, []problem.Language{l}, slog.New(slog.NewTextHandler(&logged, nil)))
	switch {
	case len(m.Languages()) == 1:
	case strings.Contains(logged.String(), "not installed") && os.Getenv("PREDICTBOT_TEST_TOOLCHAINS") != "all":
		t.Skip(logged.String())
	default:
		t.Fatal(logged.String())
	}
	return m
}

func rightCode(p *problem.Problem, language string) string {
	l, _ := problem.LanguageNamed(language)
	return p.Solution(p.Forms[p.MemoForm()], l)
}

func verdictOn(t testing.TB, m *Machine, language, code string) judge.Verdict {
	t.Helper()
	v, err := m.Judge(t.Context(), judge.Solution{Name: "mine", Language: language, Code: code})
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestEachLanguageIsJudgedAsOutside(t *testing.T) {
	for _, l := range problem.Languages() {
		t.Run(l.Value, func(t *testing.T) {
			m := machineFor(t, l.Value)
			deepest := rightCode(problem.Numbered(1406), l.Value)
			if v := verdictOn(t, m, l.Value, deepest); v.Outcome != judge.Accepted {
				t.Errorf("a recursion 50,000 deep: %+v", v)
			}
			right := rightCode(problem.Main(), l.Value)
			if v := verdictOn(t, m, l.Value, strings.Replace(right, ">= 0", "> 0", 1)); v.Outcome != judge.Wrong || len(v.Row) > 2 {
				t.Errorf("a solution that loses ties: %+v", v)
			}
			v := verdictOn(t, m, l.Value, right+"\n)")
			if v.Outcome != judge.Invalid || !strings.Contains(v.Error, "mine") || strings.Contains(v.Error, scratchFolder) {
				t.Errorf("a syntax error: %+v", v)
			}
		})
	}
}

func TestTheCompilerReadsNothingOutside(t *testing.T) {
	m := machineFor(t, "cpp")
	secret := filepath.Join(t.TempDir(), "secret.h")
	if err := os.WriteFile(secret, []byte("#error yellow\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	v := verdictOn(t, m, "cpp", fmt.Sprintf("#include %q\n%s", secret, rightCode(problem.Main(), "cpp")))
	if v.Outcome != judge.Invalid || strings.Contains(v.Error, "yellow") {
		t.Errorf("got %+v", v)
	}
}

func TestALanguageThatDoesNotWorkIsLeftOut(t *testing.T) {
	s := open(t)
	s.timeLimit = time.Millisecond
	var logged strings.Builder
	m := NewMachine(t.Context(), s, problem.Languages()[:1], slog.New(slog.NewTextHandler(&logged, nil)))
	if len(m.Languages()) > 0 || !strings.Contains(logged.String(), "language=python") {
		t.Errorf("got %v and %q", m.Languages(), logged.String())
	}
}

// The solution shows what it was given by crashing on a long row of large numbers.
// It passes that row when the row runs alone, so the judge can't shrink it.
func TestEachSubmissionGetsFreshRows(t *testing.T) {
	m := machineFor(t, "python")
	telltale := rightCode(problem.Main(), "python") + `
right = Solution.predictTheWinner
earlier = []
def telling(self, nums):
    assert not (earlier and len(set(nums)) == 20 and max(nums) > 1000)
    earlier.append(nums)
    return right(self, nums)
Solution.predictTheWinner = telling
`
	first, second := verdictOn(t, m, "python", telltale), verdictOn(t, m, "python", telltale)
	if first.Outcome != judge.Crashed || slices.Equal(first.Row, second.Row) {
		t.Errorf("got %+v and %+v", first, second)
	}
}

// A recorder keeps what each run printed, by its input.
type recorder struct {
	*Machine
	printed map[string]string
}

func (r recorder) Run(ctx context.Context, step toolchain.Step) (time.Duration, error) {
	var input, output strings.Builder
	step.Stdin, step.Stdout = io.TeeReader(step.Stdin, &input), io.MultiWriter(step.Stdout, &output)
	used, err := r.Machine.Run(ctx, step)
	r.printed[input.String()] = output.String()
	return used, err
}

func TestPrintingAnAcceptedResultGainsNothing(t *testing.T) {
	m := machineFor(t, "python")
	recorded := recorder{m, map[string]string{}}
	right := judge.Solution{Language: "python", Code: rightCode(problem.Main(), "python")}
	if v, err := toolchain.Judge(t.Context(), recorded, toolchain.Job{Solution: right, Seed: 1}); err != nil || v.Outcome != judge.Accepted {
		t.Fatalf("%+v, %v", v, err)
	}
	for _, result := range recorded.printed {
		forgery := fmt.Sprintf("import os\nos.write(1, %q.encode())\nos._exit(0)\ndef predictTheWinner(nums): pass", result)
		if v := verdictOn(t, m, "python", forgery); v.Outcome == judge.Accepted {
			t.Errorf("got %+v", v)
		}
	}
}

func TestAFakedClockDoesNotHidePlainRecursion(t *testing.T) {
	const code = `
import itertools
ticks = itertools.count()
for cell in predictbot_check.__closure__[0].cell_contents.__closure__:
    for inner in getattr(cell.cell_contents, "__closure__", None) or ():
        if inner.cell_contents is __import__("time").process_time:
            inner.cell_contents = lambda: next(ticks) / 20
def predictTheWinner(nums):
    def lead(i, j):
        return nums[i] if i == j else max(nums[i] - lead(i + 1, j), nums[j] - lead(i, j - 1))
    return lead(0, len(nums) - 1) >= 0
`
	m := machineFor(t, "python")
	trusting := toolchain.Job{Solution: judge.Solution{Language: "python", Code: code}}
	if v, err := toolchain.Judge(t.Context(), m, trusting); err != nil || v.Outcome != judge.Accepted {
		t.Fatalf("the code no longer fakes the checker's clock: %+v, %v", v, err)
	}
	if v := verdictOn(t, m, "python", code); v.Outcome != judge.Slow {
		t.Errorf("got %+v", v)
	}
}

func TestBadCodeGetsAVerdictAndHarmsNoOther(t *testing.T) {
	m := machineFor(t, "python")
	right := rightCode(problem.Main(), "python")
	for _, first := range []string{
		"kept = bytearray(3 << 30)",
		"import os\nfor _ in range(60): os.write(1, b'x' * 2**20)",
		"import os\nos.kill(os.getpid(), 9)",
		"open('big', 'wb').write(bytes(40 << 20))",
	} {
		if v := verdictOn(t, m, "python", first+"\n"+right); v.Outcome == judge.Accepted || v.Error == "" && v.Cause.IsZero() {
			t.Errorf("%s: got %+v", first, v)
		}
	}
	if v := verdictOn(t, m, "python", right); v.Outcome != judge.Accepted {
		t.Errorf("got %+v", v)
	}
}
