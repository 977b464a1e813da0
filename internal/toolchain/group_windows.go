package toolchain

import (
	"os"
	"os/exec"
	"strconv"
)

// group returns what ends a running command and its children.
func group(command *exec.Cmd) (endAll func() error) {
	return func() error {
		if command.ProcessState != nil { // its ID may be another's by now
			return os.ErrProcessDone
		}
		return exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(command.Process.Pid)).Run()
	}
}
