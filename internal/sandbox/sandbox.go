// Package sandbox compiles and runs strangers' code inside bubblewrap. It works on Linux
// only. The runner's process uses it, and the bot's never does.
package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"predictbot/internal/toolchain"
)

// The limits of one command. Memory is limited for each of its processes. Only a
// cgroup, such as the systemd unit's, can limit them all together.
const (
	timeLimit    = 45 * time.Second
	memoryLimit  = 1 << 30
	stackLimit   = 256 << 20
	processLimit = 64 // threads count too
	openFiles    = 256
	scratchLimit = 32 << 20 // for one file, and for all together
	outputLimit  = 40 << 20 // for each stream; an archive of a full scratch folder fits
)

// The folders that a command sees, besides the toolchains.
const (
	givenFolder   = "/given" // the step's folder on the host, read-only
	scratchFolder = "/tmp"   // starts empty, and is the working folder
)

var (
	errTimeLimit   = errors.New("it ran for too long, and was stopped")
	errOutputLimit = errors.New("it printed too much, and was stopped")
)

// A Sandbox runs commands, each in isolation from the host and from the others. It is
// safe for concurrent use.
type Sandbox struct {
	mounts    []string // bubblewrap's options for the toolchains
	timeLimit time.Duration
}

// systemMounts shows what Debian's toolchains need. It leaves out /usr/local and the
// rest of /etc, where hosts keep their own files.
func systemMounts() ([]string, error) {
	paths := strings.Fields(`/bin /lib /lib64 /usr/bin /usr/include /usr/lib /usr/lib64 /usr/libexec /usr/share /etc/alternatives /etc/ld.so.cache`)
	javaSettings, _ := filepath.Glob("/etc/java*") // it fails only for a malformed pattern
	var mounts []string
	for _, path := range append(paths, javaSettings...) {
		mounts = append(mounts, "--ro-bind-try", path, path)
	}

	// This program can solve every row, so it is hidden wherever it is installed.
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	for _, path := range paths {
		resolved, err := filepath.EvalSymlinks(path)
		if err != nil {
			continue // this system has no such folder
		}
		if name, inside := strings.CutPrefix(self, resolved+"/"); inside {
			mounts = append(mounts, "--ro-bind", os.DevNull, filepath.Join(path, name))
		}
	}
	return mounts, nil
}

// arguments returns the command line that confines a step.
func (s *Sandbox) arguments(step toolchain.Step, mounts []string) []string {
	// When memory runs out, choom makes the kernel end a sandbox and not the runner.
	launcher := strings.Fields(`choom -n 1000 -- bwrap --unshare-all --unshare-user --disable-userns
		--as-pid-1 --die-with-parent --new-session --clearenv --json-status-fd 3`)
	folders := []string{
		"--ro-bind", step.Folder, givenFolder,
		"--size", strconv.Itoa(scratchLimit), "--tmpfs", scratchFolder, "--chdir", scratchFolder,
		"--proc", "/proc", "--remount-ro", "/proc",
		"--dev", "/dev", "--remount-ro", "/dev",
		"--remount-ro", "/",
	}
	// The limits are set inside, where the count of processes is this sandbox's alone.
	limits := strings.Fields(fmt.Sprintf("-- /usr/bin/prlimit --data=%d --stack=%d:%d --nproc=%d --nofile=%d --fsize=%d --core=0",
		memoryLimit, 8<<20, stackLimit, processLimit, openFiles, scratchLimit))
	environment := []string{"--", "/usr/bin/env", "PATH=/usr/bin:/bin", "LANG=C.UTF-8", "GOMAXPROCS=2"}
	// A shell is the first process, because bubblewrap's own would hide the command's processor time.
	firstProcess := []string{"sh", "-c", `"$@"; exit`, "sh"}
	return slices.Concat(launcher, s.mounts, mounts, folders, limits, environment, firstProcess, step.Words)
}

// run runs a step in a sandbox of its own, ends every process that it started, and returns
// the processor time that it used. mounts are bubblewrap's options for anything more that
// it may read. The error wraps an [exec.ExitError] if the step failed or was stopped, and
// does not if the sandbox itself failed.
func (s *Sandbox) run(ctx context.Context, step toolchain.Step, mounts ...string) (time.Duration, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, s.timeLimit, errTimeLimit)
	defer cancel()
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	status, statusWriter, err := os.Pipe()
	if err != nil {
		return 0, err
	}
	defer status.Close()

	arguments := s.arguments(step, mounts)
	bwrap := exec.Command(arguments[0], arguments[1:]...)
	bwrap.Env = []string{"PATH=" + os.Getenv("PATH")}
	bwrap.Stdin = step.Stdin
	bwrap.Stdout = &limitedWriter{out: step.Stdout, left: outputLimit, stop: stop}
	bwrap.Stderr = &limitedWriter{out: step.Stderr, left: outputLimit, stop: stop}
	bwrap.ExtraFiles = []*os.File{statusWriter}
	err = bwrap.Start()
	_ = statusWriter.Close() // bubblewrap has its own copy
	if err != nil {
		return 0, err
	}
	ran := supervise(ctx, status)
	err = bwrap.Wait()
	if bwrap.ProcessState == nil {
		return 0, err
	}
	used := bwrap.ProcessState.UserTime() + bwrap.ProcessState.SystemTime()
	switch {
	case ctx.Err() != nil:
		fmt.Fprintln(step.Stderr, context.Cause(ctx))
		return used, errors.Join(context.Cause(ctx), &exec.ExitError{ProcessState: bwrap.ProcessState})
	case !ran:
		return 0, fmt.Errorf("the sandbox failed (%s)", bwrap.ProcessState)
	}
	return used, err
}

// supervise follows bubblewrap's reports until the sandbox ends, and reports whether the
// command ran. When ctx ends it kills the sandbox's first process, and the kernel then
// ends all the others, whatever they have done to get away.
func supervise(ctx context.Context, status io.Reader) (ran bool) {
	var report struct {
		FirstProcess int  `json:"child-pid"`
		ExitCode     *int `json:"exit-code"`
	}
	reports := json.NewDecoder(status)
	if err := reports.Decode(&report); err != nil {
		return false
	}
	first, err := os.FindProcess(report.FirstProcess)
	if err != nil {
		return false
	}
	defer func() { _ = first.Release() }() // it only closes a handle
	kill := func() { _ = first.Kill() }    // it fails if the process has ended
	defer kill()
	defer context.AfterFunc(ctx, kill)()
	for report.ExitCode == nil {
		if err := reports.Decode(&report); err != nil {
			return false
		}
	}
	return true
}

// A limitedWriter stops a command that writes too much.
type limitedWriter struct {
	out  io.Writer
	left int
	stop context.CancelCauseFunc
}

func (w *limitedWriter) Write(p []byte) (int, error) {
	w.left -= len(p)
	if w.left < 0 {
		w.stop(errOutputLimit)
		return 0, errOutputLimit
	}
	return w.out.Write(p)
}
