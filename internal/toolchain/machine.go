package toolchain

import (
	"context"
	"io"
	"time"

	"predictbot/internal/teach/problem"
)

// A Machine is where solutions are built and run: the user's own computer, or a sandbox.
type Machine interface {
	// Recipe returns the commands for a language, or an error if the machine lacks it.
	Recipe(ctx context.Context, l problem.Language) (Recipe, error)
	// Run runs a step until it ends or ctx does, and leaves none of its processes behind.
	// It returns the processor time that the operating system counted. An [*exec.ExitError]
	// says that the step failed or was stopped. Any other error is the machine's own.
	Run(ctx context.Context, step Step) (time.Duration, error)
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

	Stdin          io.Reader
	Stdout, Stderr io.Writer
}
