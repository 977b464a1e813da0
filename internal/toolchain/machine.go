package toolchain

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os/exec"
	"strings"
	"time"

	"predictbot/internal/teach/judge"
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

const (
	// deadline is for a toolchain that hangs. A checker times the solution itself.
	deadline = 3 * time.Minute
	// keptOutput holds a checker's longest line twice over.
	keptOutput = 64 << 10
)

// An ending is how a step ended, and what it printed.
type ending struct {
	judge.Output
	prints string // on standard error
	failed bool
}

// execute runs a step within a limit of processor time, or none. A step that fails is no error.
func execute(ctx context.Context, m Machine, step Step, limit time.Duration) (ending, error) {
	wait := cmp.Or(3*limit, deadline) // other runs share the processor
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	var stdout tail
	var stderr head
	step.Stdout, step.Stderr = &stdout, &stderr
	used, err := m.Run(limited, step)
	if ctx.Err() != nil {
		return ending{}, ctx.Err()
	}
	stopped := limited.Err() != nil
	exit, exited := errors.AsType[*exec.ExitError](err)
	if err != nil && !exited && !stopped {
		return ending{}, err
	}

	complaint := stderr.String()
	switch {
	case stopped:
		complaint = "it had not finished in time, and was stopped"
	case strings.TrimSpace(complaint) != "": // the step has said what was wrong
	case exited:
		complaint = "it ended before it had answered (" + exit.Error() + ")"
	default:
		complaint = "it ended before it had answered"
	}
	output := judge.Output{Printed: string(stdout), Complaint: complaint, Overtime: stopped || limit > 0 && used > limit}
	return ending{Output: output, prints: stderr.String(), failed: exited || stopped}, nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keptOutput):]
	return len(p), nil
}

// A head keeps the start of what is written to it, and one more byte to tell whether that is all.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), keptOutput+1-len(*h))]...)
	return len(p), nil
}

func (h *head) String() string {
	if len(*h) > keptOutput {
		return string((*h)[:keptOutput]) + "\n(The rest is left out.)\n"
	}
	return string(*h)
}
