package course

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"predictbot/bot/internal/teach/explain"
	"predictbot/puzzles"
)

// A judge runs a solution on rows. Its program reads a row from each line, and prints 1 for true and 0 for false.
type judge struct {
	file, before, after string
	commands            [][]string // the last one runs the program
}

func pythonJudge(call string) judge {
	return judge{
		file:     "main.py",
		after:    "import sys\nfor line in sys.stdin:\n  print(int(" + call + "([int(x) for x in line.split()])))",
		commands: [][]string{{"python3", "main.py"}},
	}
}

func judges() map[string]judge {
	return map[string]judge{
		"Python": pythonJudge("Solution().predictTheWinner"),
		"Java": {
			file: "Main.java",
			after: `class Main { public static void main(String[] args) {
				new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).lines().forEach(line -> {
					int[] row = java.util.Arrays.stream(line.split(" ")).mapToInt(Integer::parseInt).toArray();
					System.out.println(new Solution().predictTheWinner(row) ? 1 : 0);
				});
			}}`,
			commands: [][]string{{"javac", "Main.java"}, {"java", "-cp", ".", "Main"}},
		},
		"C++": {
			file:   "main.cpp",
			before: "#include <algorithm>\n#include <iostream>\n#include <sstream>\n#include <vector>\nusing namespace std;",
			after: `int main() {
				for (string line; getline(cin, line);) {
					istringstream numbers(line);
					vector<int> row;
					for (int n; numbers >> n;) row.push_back(n);
					cout << Solution().predictTheWinner(row) << "\n";
				}
			}`,
			commands: [][]string{{"g++", "-o", "main", "main.cpp"}, {"./main"}},
		},
		"Go": {
			file:   "main.go",
			before: `package main; import ("bufio"; "fmt"; "os"; "strconv"; "strings")`,
			after: `func main() {
				for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
					var row []int
					for _, field := range strings.Fields(lines.Text()) { n, _ := strconv.Atoi(field); row = append(row, n) }
					fmt.Println(map[bool]int{true: 1}[predictTheWinner(row)])
				}
			}`,
			commands: [][]string{{"go", "run", "-race=false", "main.go"}},
		},
		"JavaScript": {
			file: "main.js",
			after: `for (const line of require("fs").readFileSync(0, "utf8").trim().split("\n"))
				console.log(predictTheWinner(line.split(" ").map(Number)) ? "1" : "0");`,
			commands: [][]string{{"node", "main.js"}},
		},
	}
}

// agrees requires code to give the verdicts of want. It skips the test if the
// toolchain is missing, unless PREDICTBOT_TEST_TOOLCHAINS is all.
func (j judge) agrees(t *testing.T, code string, want func(puzzles.Row) bool) {
	t.Parallel()
	_, err := exec.LookPath(j.commands[0][0])
	if err != nil && os.Getenv("PREDICTBOT_TEST_TOOLCHAINS") != "all" {
		t.Skip(err)
	}
	dir, rows := t.TempDir(), judgedRows()
	if err := os.WriteFile(filepath.Join(dir, j.file), []byte(lines(j.before, code, j.after, "")), 0o600); err != nil {
		t.Fatal(err)
	}
	var input, complaints strings.Builder
	for _, row := range rows {
		input.WriteString(spaced(row, " ") + "\n")
	}
	var output []byte
	for _, words := range j.commands {
		command := exec.CommandContext(t.Context(), words[0], words[1:]...)
		command.Dir, command.Stdin, command.Stderr = dir, strings.NewReader(input.String()), &complaints
		output, err = command.Output()
		if err != nil {
			t.Fatalf("%v: %v\n%s", words, err, &complaints)
		}
	}
	verdicts := strings.Fields(string(output))
	if len(verdicts) != len(rows) {
		t.Fatalf("%d verdicts for %d rows", len(verdicts), len(rows))
	}
	for i, row := range rows {
		if (verdicts[i] == "1") != want(row) {
			t.Fatalf("%v: got %s, want %t", row, verdicts[i], want(row))
		}
	}
}

// judgedRows returns the test rows, random ones with many ties, and some at LeetCode's limits.
func judgedRows() []puzzles.Row {
	var rows []puzzles.Row
	for _, test := range TestRows() {
		rows = append(rows, test.Row)
	}
	random := rand.New(rand.NewPCG(4, 86))
	draw := func(length int, largest int32) {
		row := make(puzzles.Row, length)
		for i := range row {
			row[i] = random.Int32N(largest + 1)
		}
		rows = append(rows, row)
	}
	for i := range 600 {
		draw(1+i%9, 9)
	}
	draw(19, 10_000_000)
	draw(20, 10_000_000)
	return rows
}

func TestSolutionsAgreeWithTheSolver(t *testing.T) {
	for _, solution := range Solutions() {
		t.Run(solution.Language, func(t *testing.T) { judges()[solution.Language].agrees(t, snippet(solution.file), firstWins) })
	}
	for _, file := range []string{"recursion.py", "memo.py", "table.py", "line.py"} {
		t.Run(file, func(t *testing.T) { pythonJudge("wins").agrees(t, snippet(file), firstWins) })
	}
}

func wrongVersions() []version {
	versions := []version{parityShortcut(), greedyShortcut()}
	for _, b := range slices.Concat(tieBugs(), loopBugs(), neighbourBugs()) {
		versions = append(versions, b.version())
	}
	return versions
}

func TestWrongVersionsDoWhatTheirPythonDoes(t *testing.T) {
	for i, v := range wrongVersions() {
		t.Run(strconv.Itoa(i), func(t *testing.T) { pythonJudge("wins").agrees(t, v.code, v.wins) })
	}
}

func TestEveryWrongVersionFailsATestRow(t *testing.T) {
	// This one is not in the course: it takes the better end, and trusts parity from there.
	parityAfterAMove := version{code: "parity after a move", wins: func(row puzzles.Row) bool {
		last := len(row) - 1
		return len(row)%2 == 0 || max(int64(row[0])-explain.ParityLead(row[1:]), int64(row[last])-explain.ParityLead(row[:last])) >= 0
	}}
	bugs := func(list []bug) (versions []version) {
		for _, b := range list {
			versions = append(versions, b.version())
		}
		return versions
	}
	loops, neighbours := bugs(loopBugs()), bugs(neighbourBugs())
	caught := map[string][]version{
		"a tie": bugs(tieBugs()), "the outer loop": loops[:1], "the inner loop": loops[1:], "the neighbours": neighbours,
		"greed": {greedyShortcut()}, "parity": {parityShortcut()}, "parity after a move": {parityAfterAMove},
	}
	tried := 0
	for _, test := range TestRows() {
		for _, v := range caught[test.Catches] {
			tried++
			if !v.fails(test.Row) {
				t.Errorf("%v is there for %s, and this passes it:\n%s", test.Row, test.Catches, v.code)
			}
		}
	}
	if tried != len(wrongVersions())+1 {
		t.Errorf("only %d versions have a row", tried)
	}
}

func TestTheSmallestFailureIsTheSmallest(t *testing.T) {
	for _, v := range wrongVersions() {
		smallest := v.smallestFailure()
		if !v.fails(smallest) {
			t.Errorf("%v does not expose:\n%s", smallest, v.code)
		}
		var try func(row puzzles.Row)
		try = func(row puzzles.Row) {
			shorter := len(row) < len(smallest)
			if len(row) > 0 && (shorter || sum(row) < sum(smallest)) && v.fails(row) {
				t.Fatalf("%v is smaller than %v, and exposes:\n%s", row, smallest, v.code)
			}
			for digit := int32(1); shorter && digit <= 9; digit++ {
				try(append(row, digit))
			}
		}
		try(nil)
	}
}
