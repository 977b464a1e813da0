//go:build unix

package toolchain

import (
	"os/exec"
	"syscall"
)

// group puts a command and its children into a group, and returns what ends them all.
func group(command *exec.Cmd) (endAll func() error) {
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
}
