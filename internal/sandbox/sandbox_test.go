//go:build linux

package sandbox

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"predictbot/internal/sandbox/sandboxtest"
	"predictbot/internal/setup"
	"predictbot/internal/toolchain"
)

func open(t testing.TB) *Sandbox {
	t.Helper()
	if testing.Short() {
		t.Skip("it starts sandboxes")
	}
	sandboxtest.Require(t)
	s, err := Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// bash runs a script in the sandbox, and returns what it printed.
func bash(t *testing.T, s *Sandbox, script string) (string, error) {
	t.Helper()
	var printed, complaint strings.Builder
	_, err := s.run(t.Context(), toolchain.Step{Words: []string{"bash", "-c", script}, Folder: t.TempDir(), Stdout: &printed, Stderr: &complaint})
	return printed.String() + complaint.String(), err
}

func wantFailure(t *testing.T, s *Sandbox, script, complaint string) {
	t.Helper()
	printed, err := bash(t, s, script)
	if _, failed := errors.AsType[*exec.ExitError](err); !failed || !strings.Contains(printed, complaint) {
		t.Errorf("%s: got %v and %q, want a failure with %q", script, err, printed, complaint)
	}
}

func wantSuccess(t *testing.T, s *Sandbox, script string) string {
	t.Helper()
	printed, err := bash(t, s, script)
	if err != nil {
		t.Fatalf("%s: %v: %s", script, err, printed)
	}
	return printed
}

func TestFilesOutsideAreOutOfReach(t *testing.T) {
	s := open(t)
	folder := t.TempDir()
	secret := filepath.Join(folder, "secret")
	if err := os.WriteFile(secret, []byte("secret"), 0o666); err != nil {
		t.Fatal(err)
	}
	wantFailure(t, s, "cat "+secret, "No such file")
	wantSuccess(t, s, fmt.Sprintf("mkdir -p %s && echo changed > %s", folder, secret)) // in its own scratch folder
	if content, err := os.ReadFile(secret); err != nil || string(content) != "secret" {
		t.Errorf("the file outside now holds %q, %v", content, err)
	}
	wantFailure(t, s, "touch /given/new", "Read-only")
}

func TestOnlyTheScratchFolderIsWritable(t *testing.T) {
	for line := range strings.Lines(wantSuccess(t, open(t), "cat /proc/self/mounts")) {
		fields := strings.Fields(line)
		path, options := fields[1], fields[3]
		isDevice := strings.HasPrefix(path, "/dev/")
		if path != scratchFolder && !isDevice && !strings.HasPrefix(options, "ro,") {
			t.Errorf("%s is mounted %s", path, options)
		}
	}
}

func TestListenersOutsideAreOutOfReach(t *testing.T) {
	s := open(t)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	connect := fmt.Sprintf("echo > /dev/tcp/127.0.0.1/%d", listener.Addr().(*net.TCPAddr).Port)
	if out, err := exec.Command("bash", "-c", connect).CombinedOutput(); err != nil {
		t.Fatalf("the listener can't be reached from outside either: %v: %s", err, out)
	}
	wantFailure(t, s, connect, "refused")
}

func TestTheEnvironmentStaysOutside(t *testing.T) {
	t.Setenv("CANARY", "yellow")
	printed := wantSuccess(t, open(t), "env; cat /proc/[0-9]*/environ; true")
	if strings.Contains(printed, "yellow") || !strings.Contains(printed, "LANG") {
		t.Errorf("the sandbox sees %q", printed)
	}
}

func TestEachRunHasItsOwnScratchFolder(t *testing.T) {
	s := open(t)
	wantSuccess(t, s, "touch left-behind")
	if printed := wantSuccess(t, s, "ls -A"); printed != "" {
		t.Errorf("the next run sees %q", printed)
	}
}

func TestMemoryAndFilesAreLimited(t *testing.T) {
	s := open(t)
	wantSuccess(t, s, "dd if=/dev/null of=/dev/null bs=100M conv=swab count=1")
	wantFailure(t, s, "dd if=/dev/zero of=/dev/null bs=1100M count=1", "memory exhausted")
	wantFailure(t, s, "ulimit -s unlimited", "not permitted")
	wantFailure(t, s, "trap '' XFSZ; truncate -s 33M file", "too large")
	wantFailure(t, s, "head -c 20M /dev/zero > a && head -c 20M /dev/zero > b", "No space left")
}

func TestProcessesAreLimited(t *testing.T) {
	// Unlike bash, dash gives up at the first fork that fails.
	printed, _ := bash(t, open(t), `exec sh -c 'for i in $(seq 100); do sleep 20 & echo started; done'`)
	if started := strings.Count(printed, "started"); started < processLimit/2 || started > processLimit {
		t.Errorf("it started %d processes, with a limit of %d", started, processLimit)
	}
}

func TestOutputIsLimited(t *testing.T) {
	s := open(t)
	for _, script := range []string{"head -c 50M /dev/zero; sleep 20", "head -c 50M /dev/zero >&2; sleep 20"} {
		_, err := s.run(t.Context(), toolchain.Step{Words: []string{"sh", "-c", script}, Folder: t.TempDir(), Stdout: io.Discard, Stderr: io.Discard})
		if !errors.Is(err, errOutputLimit) {
			t.Errorf("%s: got %v", script, err)
		}
	}
}

func TestTimeIsLimitedFromOutside(t *testing.T) {
	s := open(t)
	s.timeLimit = 200 * time.Millisecond
	printed, err := bash(t, s, "trap '' TERM INT HUP; setsid sleep 20; echo survived")
	if !errors.Is(err, errTimeLimit) || strings.Contains(printed, "survived") {
		t.Errorf("got %v and %q", err, printed)
	}
}

// A child that lived on would hold the output open, and be heard.
func TestNoProcessOutlivesItsCommand(t *testing.T) {
	if printed := wantSuccess(t, open(t), "setsid sh -c 'sleep 20; echo survived' &"); printed != "" {
		t.Errorf("a child printed %q", printed)
	}
}

func TestACancelledRunEnds(t *testing.T) {
	s := open(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var printed strings.Builder
	_, err := s.run(ctx, toolchain.Step{Words: []string{"sh", "-c", "sleep 20; echo survived"}, Folder: t.TempDir(), Stdout: &printed, Stderr: io.Discard})
	if !errors.Is(err, context.Canceled) || printed.Len() > 0 {
		t.Errorf("got %v and %q", err, printed.String())
	}
}

func TestTheKernelEndsASandboxFirstForMemory(t *testing.T) {
	score, err := strconv.Atoi(strings.TrimSpace(wantSuccess(t, open(t), "cat /proc/self/oom_score_adj")))
	if err != nil || score != 1000 {
		t.Errorf("got %d, %v", score, err)
	}
}

func TestASandboxThatFailsIsNotTheCommandsFault(t *testing.T) {
	missing := filepath.Join(os.TempDir(), "predictbot-no-such-folder")
	_, err := open(t).run(t.Context(), toolchain.Step{Words: []string{"true"}, Folder: missing, Stdout: io.Discard, Stderr: io.Discard})
	if _, blamed := errors.AsType[*exec.ExitError](err); err == nil || blamed {
		t.Errorf("got %v", err)
	}
}

func wantFault(t *testing.T, remedy string) {
	t.Helper()
	s, err := Open(t.Context())
	if s != nil || setup.ExitCode(err) != 78 || !strings.Contains(err.Error(), remedy) {
		t.Errorf("got %v, want a fault with %q", err, remedy)
	}
}

func TestRootIsRefused(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("this needs root")
	}
	wantFault(t, "as root")
}

func TestOpenGivesTheRemedy(t *testing.T) {
	sandboxtest.Require(t)
	bwrap, err := exec.LookPath("bwrap")
	if err != nil {
		t.Fatal(err)
	}
	standIns := map[string]string{
		"user.max_user_namespaces": `echo 'bwrap: No permissions to create new namespace' >&2; exit 1`,
		"its own net namespace":    `exec ` + bwrap + ` --unshare-user --unshare-pid --unshare-ipc --unshare-uts "${@:2}"`,
	}
	path := os.Getenv("PATH")
	for remedy, script := range standIns {
		folder := t.TempDir()
		if err := os.WriteFile(filepath.Join(folder, "bwrap"), []byte("#!/bin/bash\n"+script), 0o700); err != nil {
			t.Fatal(err)
		}
		t.Setenv("PATH", folder+":"+path)
		wantFault(t, remedy)
	}
	t.Setenv("PATH", t.TempDir())
	wantFault(t, "apt install bubblewrap")
}

func TestProcessorTimeIsCountedFromOutside(t *testing.T) {
	s := open(t)
	spin := toolchain.Step{Words: []string{"bash", "-c", "ulimit -t 1; while ((SECONDS < 40)); do :; done"}, Folder: t.TempDir(), Stdout: io.Discard, Stderr: io.Discard}
	if used, _ := s.run(t.Context(), spin); used < 900*time.Millisecond {
		t.Errorf("a second of processor time was counted as %v", used)
	}
}
