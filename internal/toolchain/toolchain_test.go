package toolchain

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

func language(extension string) problem.Language {
	l, _ := problem.LanguageOfFile("mine." + extension)
	return l
}

// needs skips a test under -short, or if the toolchain is missing.
func needs(t testing.TB, extension string) Recipe {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs a toolchain")
	}
	recipe, err := Local{}.Recipe(t.Context(), language(extension))
	skipIfMissing(t, err)
	return recipe
}

// skipIfMissing skips a test that lacks a program, or fails it if PREDICTBOT_TEST_TOOLCHAINS is all.
func skipIfMissing(t testing.TB, err error) {
	t.Helper()
	if err != nil && os.Getenv("PREDICTBOT_TEST_TOOLCHAINS") != "all" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func mine(extension, code string) judge.Solution {
	return judge.Solution{Name: "mine." + extension, Language: language(extension).Value, Code: code}
}

func judgedJob(t testing.TB, job Job) judge.Verdict {
	t.Helper()
	verdict, err := Judge(t.Context(), Local{}, job)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func judged(t testing.TB, extension, code string) judge.Verdict {
	t.Helper()
	needs(t, extension)
	return judgedJob(t, Job{Solution: mine(extension, code)})
}

// summary returns a verdict in a few lines.
func summary(v judge.Verdict) string {
	return fmt.Sprintln(v.Outcome, v.Row.Abridged(judge.LongestShown), v.Got, v.Cause, v.Error)
}

func solution486(extension string) string {
	return problem.Main().Solution(problem.Main().Forms[0], language(extension))
}

func sample(t testing.TB, path string) string {
	t.Helper()
	code, err := os.ReadFile(filepath.Join("testdata", "samples", path))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

func TestEverySolutionIsAccepted(t *testing.T) {
	t.Parallel()
	for _, p := range problem.All() {
		for _, form := range p.Forms {
			for _, l := range problem.Languages() {
				t.Run(fmt.Sprint(p.Number, " ", form.File, " ", l.Value), func(t *testing.T) {
					t.Parallel()
					if v := judged(t, l.Extension, p.Solution(form, l)); v.Outcome != judge.Accepted {
						t.Error(summary(v))
					}
				})
			}
		}
	}
}

// checkFile judges a file in a folder that is named for its verdict. The file's first line
// may end in a pattern that the verdict must match.
func checkFile(t *testing.T, name, code string) {
	t.Run(name, func(t *testing.T) {
		t.Parallel()
		v := judged(t, filepath.Ext(name)[1:], code)
		first, _, _ := strings.Cut(code, "\n")
		_, want, _ := strings.Cut(first, "want: ")
		if string(v.Outcome) != filepath.Dir(name) || !regexp.MustCompile(want).MatchString(summary(v)) {
			t.Errorf("want %q, got %s", want, summary(v))
		}
		if regexp.MustCompile(`predictbot|checker|Main\.java|[sS]olution\.\w+:`).MatchString(v.Error) {
			t.Errorf("it quotes the checker: %s", v.Error)
		}
	})
}

func TestStyles(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/styles.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		checkFile(t, file.Name, string(file.Data))
	}
}

func TestSamples(t *testing.T) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/samples/*/*")
	if err != nil || len(paths) == 0 {
		t.Fatal("no samples: ", err)
	}
	for _, path := range paths {
		name := filepath.Join(filepath.Base(filepath.Dir(path)), filepath.Base(path))
		checkFile(t, name, sample(t, name))
	}
}

// The clock ticks 64 times a second, as Windows' does, and is that of a computer ten times as slow.
func TestTheClockDoesNotChangeAVerdict(t *testing.T) {
	needs(t, "py")
	folder := t.TempDir()
	const coarse = "import time\nfine = time.process_time\ntime.process_time = lambda: int(fine() * 640) / 64\n"
	if err := os.WriteFile(filepath.Join(folder, "sitecustomize.py"), []byte(coarse), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PYTHONPATH", folder)
	for _, path := range []string{"accepted/1690-memo.py", "accepted/486-json-key.py", "slow/486-no-memo.py"} {
		if v := judged(t, "py", sample(t, path)); !strings.HasPrefix(path, string(v.Outcome)) {
			t.Errorf("%s: %s", path, summary(v))
		}
	}
}

// The solution poses as Python 3.9, which macOS ships, and stalls deep inside generators as that does.
func TestAnOldPythonIsNotTheSolutionsFault(t *testing.T) {
	t.Parallel()
	const stalling = `sys.version_info = (3, 9)
def descend(depth):
    while depth == 0:
        pass
    return max(descend(depth - 1) for _ in "x")
def stoneGameIII(row):
    return descend(600)
`
	if v := judged(t, "py", stalling); v.Outcome != judge.Invalid || !strings.Contains(summary(v), "Python 3.10") {
		t.Error(summary(v))
	}
}

func TestAFakedClockGainsNothingUnderALimit(t *testing.T) {
	t.Parallel()
	needs(t, "py")
	// With this, every row seems to take the same time.
	const faked = `for cell in predictbot_check.__closure__:
    for inner in getattr(cell.cell_contents, "__closure__", None) or ():
        if getattr(inner.cell_contents, "__name__", "") == "repeat":
            inner.cell_contents = lambda work, seconds: (work(), 1.0)
`
	job := Job{Solution: mine("py", faked+sample(t, "slow/486-no-memo.py")), Seed: 5}
	if v := judgedJob(t, job); v.Outcome != judge.Accepted {
		t.Fatal("the clock is not faked: ", summary(v))
	}
	job.Limit = 8 * time.Second
	if v := judgedJob(t, job); v.Outcome != judge.Slow {
		t.Error(summary(v))
	}
	job.Solution = mine("py", solution486("py"))
	if v := judgedJob(t, job); v.Outcome != judge.Accepted {
		t.Error(summary(v))
	}
}

func TestOneRowShowsWhatTheSolutionPrints(t *testing.T) {
	t.Parallel()
	for extension, code := range map[string]string{
		"py":   "def stoneGameVII(a):\n  print('first', a[0])\n  return 9",
		"js":   "function stoneGameVII(a) { console.log('first', a[0]); return 9 }",
		"java": `class Solution { int stoneGameVII(int[] a) { System.out.println("first " + a[0]); return 9; } }`,
		"cpp":  `struct Solution { int stoneGameVII(vector<int>& a) { cout << "first"; printf(" %d\n", a[0]); return 9; } };`,
		"go":   `func stoneGameVII(a []int) int { fmt.Println("first", a[0]); return 9 }`,
	} {
		t.Run(extension, func(t *testing.T) {
			t.Parallel()
			needs(t, extension)
			v, prints, err := JudgeRow(t.Context(), Local{}, mine(extension, code), puzzles.Row{3, 9})
			if err != nil || v.Outcome != judge.Accepted || v.Got != "9" || strings.TrimSpace(prints) != "first 3" {
				t.Errorf("got %s%q, %v", summary(v), prints, err)
			}
		})
	}
}

// BenchmarkJudge times the whole of judging a right solution. Its seed changes, so that
// the rows are drawn and solved each time, as they are in a new process.
func BenchmarkJudge(b *testing.B) {
	for _, l := range problem.Languages() {
		for _, p := range problem.All() {
			for _, form := range p.Forms {
				b.Run(fmt.Sprint(l.Value, "/", p.Number, "/", form.File), func(b *testing.B) {
					needs(b, l.Extension)
					job := Job{Solution: mine(l.Extension, p.Solution(form, l))}
					for b.Loop() {
						job.Seed++
						if v := judgedJob(b, job); v.Outcome != judge.Accepted {
							b.Fatal(summary(v))
						}
					}
				})
			}
		}
	}
}

func TestOnlyALongComplaintIsCut(t *testing.T) {
	var kept head
	full := strings.Repeat("x", keptOutput)
	fmt.Fprint(&kept, full)
	if kept.String() != full {
		t.Error("a complaint that just fits is changed")
	}
	fmt.Fprint(&kept, "more")
	fmt.Fprint(&kept, "and more")
	if rest := strings.TrimPrefix(kept.String(), full); rest != "\n(The rest is left out.)\n" {
		t.Errorf("got %.80q", rest)
	}
}
