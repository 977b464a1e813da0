package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// Where a Go build finds the compiler and the linker, and the compiled library.
const (
	goTools    = "/go/tools"
	goPackages = "/go/packages"
)

// goImports are the packages that a solution or the checker may import, besides those that these import.
const goImports = `bufio bytes cmp container/heap container/list container/ring fmt io log maps math math/big math/bits
	math/rand math/rand/v2 os regexp runtime/debug slices sort strconv strings sync time unicode`

// prepareGo returns the steps that build a Go solution, and the mounts that they need.
//
// "go build" would need a cache that it can write to, and takes most of a minute to fill
// an empty one. So the standard library is compiled here, once, and a submission gets it
// read-only, with the compiler and the linker alone.
func prepareGo(ctx context.Context, l problem.Language) (build [][]string, mounts []string, err error) {
	tools, err := goCommand(ctx, "env", "GOTOOLDIR")
	if err != nil {
		return nil, nil, err
	}
	list := []string{"list", "-export", "-deps", "-f", "{{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"}
	library, err := goCommand(ctx, append(list, strings.Fields(goImports)...)...)
	if err != nil {
		return nil, nil, err
	}
	mounts = []string{"--ro-bind", tools, goTools}
	for line := range strings.SplitSeq(library, "\n") {
		name, file, _ := strings.Cut(line, " ")
		mounts = append(mounts, "--ro-bind", file, goPackages+"/"+name+".a")
	}
	return [][]string{
		{goTools + "/compile", "-I", goPackages, "-p", "main", "-complete", "-o", "main.a", judge.InstructionsFor(l).File, judge.SolutionFile(l)},
		{goTools + "/link", "-L", goPackages, "-w", "-o", "checker.exe", "main.a"},
	}, mounts, nil
}

// goCommand runs outside the sandbox, and never sees a member's code.
func goCommand(ctx context.Context, arguments ...string) (string, error) {
	var complaint strings.Builder
	command := exec.CommandContext(ctx, "go", arguments...)
	command.Dir, command.Stderr = "/", &complaint
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOFLAGS=", "GOTOOLCHAIN=local")
	printed, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w: %s", arguments[0], err, complaint.String())
	}
	return strings.TrimSpace(string(printed)), nil
}
