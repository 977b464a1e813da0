//go:build unix

package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"predictbot/internal/teach/judge"
	"predictbot/internal/teach/problem"
)

// eventually waits for a condition, for half a minute at most.
func eventually(holds func() bool) bool {
	for range 3000 {
		if holds() {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

func TestNothingIsLeftBehind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it looks in /proc")
	}
	needs(t, "py")
	for _, interrupted := range []bool{false, true} {
		record, scratch := filepath.Join(t.TempDir(), "pid"), t.TempDir()
		t.Setenv("TMPDIR", scratch)
		code := fmt.Sprintf("import subprocess, tempfile\ntempfile.mkstemp()\nopen(%q, 'w').write(str(subprocess.Popen(['sleep', '60']).pid))\n", record)
		pid := func() string {
			written, _ := os.ReadFile(record)
			return string(written)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		if interrupted {
			code += "while True: pass\n"
			go func() {
				eventually(func() bool { return pid() != "" })
				interrupt()
			}()
		}
		_, err := Judge(ctx, Local{}, Job{Solution: mine("py", code+solution486("py"))})
		interrupt()
		if errors.Is(err, context.Canceled) != interrupted || pid() == "" {
			t.Fatalf("interrupted: %v; got %v", interrupted, err)
		}
		ended := func() bool {
			command, _ := os.ReadFile("/proc/" + pid() + "/cmdline")
			return len(command) == 0
		}
		if !eventually(ended) {
			t.Error("the child lives on")
		}
		if left, _ := os.ReadDir(scratch); len(left) > 0 {
			t.Errorf("files are left: %v", left)
		}
	}
}

// Windows and macOS have programs of these names that only offer to install the real ones.
func TestAStubIsNotTheSolutionsFault(t *testing.T) {
	python, folder := needs(t, "py").Run[0], t.TempDir()
	t.Setenv("PATH", folder)
	for _, name := range []string{"python", "python3", "java", "javac", "g++"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\necho Get it from the store >&2\nexit 49\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	for _, l := range problem.Languages() {
		_, err := Judge(t.Context(), Local{}, Job{Solution: mine(l.Extension, solution486(l.Extension))})
		if err == nil || !strings.Contains(err.Error(), "is not installed") {
			t.Errorf("%s: got %v", l.Name, err)
		}
	}

	if err := os.Symlink(python, filepath.Join(folder, "py")); err != nil {
		t.Fatal(err)
	}
	if v := judged(t, "py", solution486("py")); v.Outcome != judge.Accepted {
		t.Error(summary(v))
	}
}

// On macOS, g++ is Clang with libc++. That library has other names and switches, and no bits/stdc++.h.
func TestClangGivesTheSameVerdicts(t *testing.T) {
	needs(t, "cpp")
	clang, err := exec.LookPath("clang++-19")
	skipIfMissing(t, err)
	folder := t.TempDir()
	script := fmt.Sprintf("#!/bin/sh\nexec %q -stdlib=libc++ \"$@\"\n", clang)
	if err := os.WriteFile(filepath.Join(folder, "g++"), []byte(script), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder+":"+os.Getenv("PATH"))

	for code, want := range map[string]judge.Outcome{
		"#include <bits/stdc++.h>\n" + solution486("cpp"):                                                  judge.Accepted,
		"struct Solution { bool predictTheWinner(vector<int>& a) { return a[a.size()]; } };":               judge.Crashed,
		"struct Solution { int d[2]; bool predictTheWinner(vector<int>& a) { return d[a.size() + 1]; } };": judge.Crashed,
	} {
		if v := judged(t, "cpp", code); v.Outcome != want {
			t.Errorf("%s\nwant %s, got %s", code, want, summary(v))
		}
	}
}
