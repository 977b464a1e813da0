package toolchain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

const (
	// deadline is for a toolchain that hangs, and for code outside the function. A checker times the rest itself.
	deadline = time.Minute
	// keptOutput holds a checker's last line many times over.
	keptOutput = 64 << 10
	// keptErrors is as much of a compiler's complaint as anyone reads.
	keptErrors = 2 << 10
)

// execute runs a command in a folder, and returns the end of its output. It ends every
// process that the command started. If the command fails, the error is a [doesNotRun].
func execute(ctx context.Context, folder string, words []string, environment ...string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, deadline)
	defer cancel()
	var output tail
	var complaint head
	command := exec.CommandContext(limited, words[0], words[1:]...)
	command.Dir, command.Env = folder, append(os.Environ(), environment...)
	command.Stdout, command.Stderr = &output, &complaint
	command.WaitDelay = 200 * time.Millisecond // for a child that holds the output open
	endAll := group(command)
	command.Cancel = endAll

	err := command.Start()
	if errors.Is(err, exec.ErrNotFound) {
		return "", fmt.Errorf("%s is not installed, or not on the PATH; the judge runs your file with it", words[0])
	}
	if err != nil {
		return "", err
	}
	err = command.Wait()
	_ = endAll() // it fails if none is left
	switch {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case limited.Err() != nil:
		return "", doesNotRun(words[0] + " had not finished after a minute")
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		return "", doesNotRun(cmp.Or(string(complaint), err.Error()))
	}
	return string(output), nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	*t = append(*t, p...)
	*t = (*t)[max(0, len(*t)-keptOutput):]
	return len(p), nil
}

// A head keeps the start of what is written to it.
type head []byte

func (h *head) Write(p []byte) (int, error) {
	*h = append(*h, p[:min(len(p), keptErrors-len(*h))]...)
	return len(p), nil
}
