package toolchain

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/txtar"

	"predictbot/internal/teach/exercise"
	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
)

func language(extension string) problem.Language {
	all := problem.Languages()
	return all[slices.IndexFunc(all, func(l problem.Language) bool { return l.Extension == extension })]
}

// judged skips the test if the toolchain is missing, unless PREDICTBOT_TEST_TOOLCHAINS is all.
func judged(t testing.TB, extension, code string) judge.Verdict {
	t.Helper()
	if testing.Short() {
		t.Skip("it runs a toolchain")
	}
	verdict, err := Judge(t.Context(), Local{}, Job{Solution: judge.Solution{Name: "mine." + extension, Language: language(extension).Value, Code: code}})
	if err != nil && strings.Contains(err.Error(), "not installed") && os.Getenv("PREDICTBOT_TEST_TOOLCHAINS") != "all" {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func solution486(form int, extension string) string {
	return problem.Main().Solution(problem.Main().Forms[form], language(extension))
}

// wrapped makes a solution of one of the course's snippets.
func wrapped(snippet string) string {
	return snippet + "\nclass Solution:\n  def predictTheWinner(self, a): return predictTheWinner(a)"
}

func TestEverySolutionIsAccepted(t *testing.T) {
	for _, p := range problem.All() {
		for _, form := range p.Forms {
			for _, l := range problem.Languages() {
				t.Run(fmt.Sprint(p.Number, " ", form.File, " ", l.Value), func(t *testing.T) {
					t.Parallel()
					if v := judged(t, l.Extension, p.Solution(form, l)); v.Outcome != judge.Accepted {
						t.Errorf("%+v", v)
					}
				})
			}
		}
	}
}

// Each file of styles.txtar is named for its verdict, and may start with a comment that the verdict must hold.
func TestStyles(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/styles.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		t.Run(file.Name, func(t *testing.T) {
			t.Parallel()
			v := judged(t, filepath.Ext(file.Name)[1:], string(file.Data))
			first, _, _ := strings.Cut(string(file.Data), "\n")
			_, want, _ := strings.Cut(first, "want: ")
			if string(v.Outcome) != filepath.Dir(file.Name) || !strings.Contains(fmt.Sprint(v.Row, v.Got, v.Cause, v.Error), want) {
				t.Errorf("want %q, got %+v", want, v)
			}
		})
	}
}

// ran returns a Python solution's answers to the judge's short rows, by a harness of the test's own.
func ran(t *testing.T, code string, rows []puzzles.Row) []string {
	harness := "from functools import *\n" + code +
		"\nfor text in input().split():\n  try: print(str(Solution().predictTheWinner(list(map(int, text.split(','))))).lower())\n  except Exception: print('error')"
	command := exec.CommandContext(t.Context(), "python3", "-c", harness)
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
	judged(t, "py", solution486(0, "py"))
	right := problem.Main().Method.But(problem.Method{})
	versions := map[string]problem.Version{exercise.Snippet("parity.py"): problem.ByParity(), exercise.Snippet("greedy.py"): problem.Greedy()}
	for _, name := range []string{"recursion.py", "memo.py", "table.py", "line.py"} {
		versions[exercise.Snippet(name)] = right
	}
	for _, e := range append(exercise.Edits(), exercise.TieBugs()...) {
		versions[e.Listing(e.Code)] = e.Version
	}
	for code, version := range versions {
		if !answersAs(ran(t, wrapped(code), freshRows()), version, freshRows()) {
			t.Errorf("its version in Go differs:\n%s", code)
		}
	}
}

// mutants returns the code with each of some small edits, at each place where it applies.
func mutants(code string) (all []string) {
	for _, edit := range [][2]string{
		{"max", "min"}, {" - ", " + "}, {">=", ">"}, {">=", "<="}, {"+1", ""}, {"-1", ""}, {"[i]", "[j]"}, {"[j]", "[i]"}, {"[:]", ""}, {" 0", " 1"},
	} {
		for _, at := range regexp.MustCompile(regexp.QuoteMeta(edit[0])).FindAllStringIndex(code, -1) {
			all = append(all, code[:at[0]]+edit[1]+code[at[1]:])
		}
	}
	return all
}

// Rows that the judge has never seen decide whether a mutant is right, and whether its name is true.
func TestMutants(t *testing.T) {
	rows, right := freshRows(), problem.Main().Method.But(problem.Method{})
	for form := range problem.Main().Forms {
		for i, code := range mutants(solution486(form, "py")) {
			t.Run(fmt.Sprint(form, " ", i), func(t *testing.T) {
				t.Parallel()
				v, answers := judged(t, "py", code), ran(t, code, rows)
				if (v.Outcome == judge.Accepted) != answersAs(answers, right, rows) {
					t.Fatalf("%+v for:\n%s", v, code)
				}
				for _, bug := range problem.Main().Bugs() {
					matches := slices.ContainsFunc(bug.Versions, func(v problem.Version) bool { return answersAs(answers, v, rows) })
					if strings.Contains(v.Cause.String(), bug.Cause.String()) && !matches {
						t.Errorf("%q is false of:\n%s", v.Cause, code)
					}
				}
			})
		}
	}
}

func TestNothingIsLeftRunning(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it looks in /proc")
	}
	record := filepath.Join(t.TempDir(), "pid")
	judged(t, "py", fmt.Sprintf("import subprocess\nopen(%q, 'w').write(str(subprocess.Popen(['sleep', '60']).pid))\n%s", record, solution486(0, "py")))
	pid, err := os.ReadFile(record)
	if err != nil {
		t.Fatal(err)
	}
	for range 500 {
		if command, _ := os.ReadFile("/proc/" + string(pid) + "/cmdline"); len(command) == 0 {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("the child lives on")
}

func BenchmarkJudge(b *testing.B) {
	for _, l := range problem.Languages() {
		b.Run(l.Value, func(b *testing.B) {
			for b.Loop() {
				judged(b, l.Extension, solution486(0, l.Extension))
			}
		})
	}
}
