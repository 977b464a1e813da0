package toolchain

import (
	"context"
	"os"
	"os/exec"

	"predictbot/internal/teach/problem"
)

// A Machine is where solutions are built and run: the user's own computer, or a sandbox.
type Machine interface {
	// Recipe returns the commands for a language, or an error if the machine lacks it.
	Recipe(ctx context.Context, l problem.Language) (Recipe, error)
	// Command returns the process for a step, not yet started. The caller connects its
	// input and output, times it, and kills its process group afterwards.
	Command(step Step) *exec.Cmd
}

// A Recipe says how a checker and a solution are built and run in their folder.
type Recipe struct {
	Build [][]string // run once each, in order
	Run   []string   // run several times, with one more argument
}

// A Step is one command of a recipe.
type Step struct {
	Folder   string // which holds the sources and what is built from them, and no answers
	Words    []string
	Building bool // only such a step needs to write in the folder
}

// Local is the user's own computer. Code runs there with the user's rights.
type Local struct{}

// Recipe implements [Machine].
func (Local) Recipe(_ context.Context, l problem.Language) (Recipe, error) {
	r := recipeFor(l)
	if r.build == nil {
		return Recipe{Run: r.run}, nil
	}
	return Recipe{Build: [][]string{r.build}, Run: r.run}, nil
}

// Command implements [Machine].
func (Local) Command(step Step) *exec.Cmd {
	command := exec.Command(step.Words[0], step.Words[1:]...)
	command.Dir = step.Folder
	// A compiler that is interrupted leaves its temporary files, so they go in the folder too.
	command.Env = append(os.Environ(), "TMPDIR="+step.Folder, "TMP="+step.Folder, "GOTMPDIR="+step.Folder)
	return command
}
