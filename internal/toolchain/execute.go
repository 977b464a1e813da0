package toolchain

import (
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"
)

const (
	// deadline is for a toolchain that hangs. A checker times the solution itself.
	deadline = 3 * time.Minute
	// keptOutput holds a checker's longest line twice over.
	keptOutput = 64 << 10
)

// An ending is how a step ended, and what it printed.
type ending struct {
	output  tail
	errors  head
	used    time.Duration   // of the processor
	failure *exec.ExitError // nil if it succeeded
	stopped bool            // for taking too long
}

func (e *ending) failed() bool { return e.failure != nil || e.stopped }

// complaint returns what the step said was wrong, or else how it ended.
func (e *ending) complaint() string {
	switch said := e.errors.String(); {
	case e.stopped:
		return "it had not finished in time, and was stopped"
	case strings.TrimSpace(said) != "":
		return said
	case e.failure != nil:
		return "it ended before it had answered (" + e.failure.Error() + ")"
	}
	return "it ended before it had answered"
}

// execute runs a step for no longer than wait. A step that fails is no error.
func execute(ctx context.Context, m Machine, step Step, wait time.Duration) (*ending, error) {
	limited, cancel := context.WithTimeout(ctx, wait)
	defer cancel()
	ended := new(ending)
	step.Stdout, step.Stderr = &ended.output, &ended.errors
	used, err := m.Run(limited, step)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	ended.used, ended.stopped = used, limited.Err() != nil
	if err != nil && !errors.As(err, &ended.failure) && !ended.stopped {
		return nil, err
	}
	return ended, nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keptOutput):]
	return len(p), nil
}

// A head keeps the start of what is written to it.
type head struct {
	kept []byte
	cut  bool
}

func (h *head) Write(p []byte) (int, error) {
	room := keptOutput - len(h.kept)
	h.kept = append(h.kept, p[:min(len(p), room)]...)
	h.cut = h.cut || len(p) > room
	return len(p), nil
}

func (h *head) String() string {
	if h.cut {
		return string(h.kept) + "\n(The rest is left out.)\n"
	}
	return string(h.kept)
}
