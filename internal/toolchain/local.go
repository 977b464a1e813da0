package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"time"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// Local is the user's own computer. Code runs there with the user's rights.
type Local struct{}

// program is what a compiler builds. Windows needs the ending, and the others don't mind it.
const program = "./checker.exe"

// Recipe implements [Machine]. It tries each tool first, because Windows and macOS have
// stubs that only offer to install one. Their complaint is no fault of the solution.
func (Local) Recipe(ctx context.Context, l problem.Language) (Recipe, error) {
	checker, solution := judge.InstructionsFor(l).File, judge.SolutionFile(l)
	switch l.Extension {
	case "py":
		return pythonRecipe(ctx, checker)
	case "cpp":
		return cppRecipe(ctx, checker)
	case "java":
		if _, err := exec.LookPath("javac"); err != nil {
			return Recipe{}, notInstalled("javac")
		}
		build := []string{
			"javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-Xmx256m",
			"-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", ".", checker, solution,
		}
		run := []string{"java", "-Xmx256m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", ".", "Main"}
		return ifWorking(ctx, Recipe{Build: [][]string{build}, Run: run}, "java", "-version")
	case "go":
		build := []string{"go", "build", "-o", program, checker, solution}
		return ifWorking(ctx, Recipe{Build: [][]string{build}, Run: []string{program}}, "go", "version")
	}
	return ifWorking(ctx, Recipe{Run: []string{"node", checker}}, "node", "--version")
}

// Run implements [Machine].
func (Local) Run(ctx context.Context, step Step) (time.Duration, error) {
	command := exec.CommandContext(ctx, step.Words[0], step.Words[1:]...)
	command.Dir = step.Folder
	// A compiler that is interrupted leaves its temporary files, so they go in the folder too.
	command.Env = append(os.Environ(), "TMPDIR="+step.Folder, "TMP="+step.Folder, "GOTMPDIR="+step.Folder)
	command.Stdin, command.Stdout, command.Stderr = step.Stdin, step.Stdout, step.Stderr
	command.WaitDelay = time.Second // for a child that holds the output open
	endAll := group(command)
	command.Cancel = endAll

	if err := command.Start(); err != nil {
		return 0, err
	}
	err := command.Wait()
	_ = endAll() // it fails if none is left
	if command.ProcessState == nil {
		return 0, err
	}
	used := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	if errors.Is(err, exec.ErrWaitDelay) {
		return used, nil
	}
	return used, err
}

func notInstalled(tool string) error {
	return fmt.Errorf("%s is not installed, or not on the PATH; the judge runs your file with it", tool)
}

func works(ctx context.Context, words ...string) bool {
	return exec.CommandContext(ctx, words[0], words[1:]...).Run() == nil
}

func ifWorking(ctx context.Context, recipe Recipe, probe ...string) (Recipe, error) {
	if !works(ctx, probe...) {
		return Recipe{}, notInstalled(probe[0])
	}
	return recipe, nil
}

// pythonRecipe uses the first name under which a Python 3 answers.
func pythonRecipe(ctx context.Context, checker string) (Recipe, error) {
	names := []string{"python3", "python", "py"}
	if runtime.GOOS == "windows" {
		slices.Reverse(names)
	}
	const printPath = "import sys; assert sys.version_info >= (3, 7); sys.stdout.buffer.write(sys.executable.encode())"
	for _, name := range names {
		path, err := exec.CommandContext(ctx, name, "-c", printPath).Output()
		if err == nil && len(path) > 0 {
			return Recipe{Run: []string{string(path), "-X", "utf8", checker}}, nil
		}
	}
	return Recipe{}, notInstalled("Python 3.7 or later (" + strings.Join(names, ", ") + ")")
}

// cppRecipe uses the newest standard, and the strictest check of indexes, that the compiler has.
// The checks only trap, so they need no library.
func cppRecipe(ctx context.Context, checker string) (Recipe, error) {
	taken := func(flag string) bool { return works(ctx, "g++", flag, "-fsyntax-only", "-x", "c++", "-") }
	standards := []string{"-std=c++2c", "-std=c++2b", "-std=c++2a", "-std=c++17", "-std=c++14"}
	newest := slices.IndexFunc(standards, taken)
	if newest < 0 {
		return Recipe{}, notInstalled("g++")
	}
	build := []string{
		"g++", standards[newest], "-O1", "-w", "-pthread", "-idirafter", ".",
		"-fsanitize=bounds,return", "-fsanitize-undefined-trap-on-error", "-o", program, checker,
	}
	// These check an array that ends a class. The first is GCC's way, and the second is Clang's.
	stricter := []string{"-fsanitize=bounds-strict", "-fstrict-flex-arrays=3"}
	if i := slices.IndexFunc(stricter, taken); i >= 0 {
		build = append(build, stricter[i])
	}
	return Recipe{Build: [][]string{build}, Run: []string{program}}, nil
}
