package sandbox

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strings"

	"predictbot/internal/setup"
	"predictbot/internal/toolchain"
)

// Open returns a Sandbox that has passed its self-test. If this host can't confine
// code, the error is a [setup.Faultf] that gives the remedy.
func Open(ctx context.Context) (*Sandbox, error) {
	if runtime.GOOS != "linux" {
		return nil, setup.Faultf("the runner works on Linux only; without it, members use the checker of /code")
	}
	if os.Getuid() == 0 || os.Geteuid() == 0 {
		return nil, setup.Faultf("the runner refuses to run as root; start it as a user of its own, as predictbot-runner.service does")
	}
	if _, err := exec.LookPath("bwrap"); err != nil {
		return nil, setup.Faultf("bubblewrap is not installed, or not on the PATH; on Debian, run: sudo apt install bubblewrap")
	}
	mounts, err := systemMounts()
	if err != nil {
		return nil, err
	}
	s := &Sandbox{mounts: mounts, timeLimit: timeLimit}
	if err := s.selfTest(ctx); err != nil {
		return nil, err
	}
	return s, nil
}

// A promise is something that holds in the sandbox, and a shell script that succeeds only if it does.
type promise struct{ what, script string }

// promises lists what the self-test proves. The scripts get a folder of the host as $1.
func promises() ([]promise, error) {
	list := []promise{
		{"hides the host's files", `test ! -e "$1" && test ! -e /etc/passwd`},
		{"hides the runner's environment", `test "$(env | grep -cvE '^(PATH|LANG|GOMAXPROCS|PWD|SHLVL|_)=')" = 0`},
		{"is read-only outside its scratch folder", `touch file && ! touch /given/file && ! touch /file && ! touch /dev/shm/file`},
		{"forbids new user namespaces", `command -v unshare && ! unshare --user true`},
		{"limits memory", fmt.Sprintf(`grep -E '^Max data size +%d ' /proc/self/limits`, memoryLimit)},
		{"limits processes", fmt.Sprintf(`grep -E '^Max processes +%d ' /proc/self/limits`, processLimit)},
		{"limits files", fmt.Sprintf(`truncate -s 1 file && ! truncate -s %d file`, scratchLimit+1)},
	}
	for _, kind := range []string{"net", "pid", "ipc", "user"} {
		path := "/proc/self/ns/" + kind
		outside, err := os.Readlink(path)
		if err != nil {
			return nil, err
		}
		script := fmt.Sprintf(`inside=$(readlink %s) && test "$inside" != %q`, path, outside)
		list = append(list, promise{"has its own " + kind + " namespace", script})
	}
	return list, nil
}

func (s *Sandbox) selfTest(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "predictbot-self-test-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	try := func(script string) error {
		var complaint strings.Builder
		_, err := s.run(ctx, toolchain.Step{Words: []string{"sh", "-c", script, "sh", folder}, Folder: folder, Stdout: io.Discard, Stderr: &complaint})
		if err != nil {
			return fmt.Errorf("%w: %s", err, strings.TrimSpace(complaint.String()))
		}
		return nil
	}

	if err := try("true"); err != nil {
		return setup.Faultf("bubblewrap could not start a sandbox: %w\n"+
			"It needs version 0.8 or later, and user namespaces for ordinary users. Check that the sysctl user.max_user_namespaces "+
			"is above 0, and that kernel.unprivileged_userns_clone is 1 if it exists. On Ubuntu, AppArmor must allow bwrap to make them. "+
			"Most containers forbid them, so start the runner on the host", err)
	}
	list, err := promises()
	if err != nil {
		return err
	}
	for _, p := range list {
		if err := try(p.script); err != nil {
			return setup.Faultf("the self-test could not prove that the sandbox %s: %w\nInstall your distribution's own bubblewrap and util-linux", p.what, err)
		}
	}
	return nil
}
