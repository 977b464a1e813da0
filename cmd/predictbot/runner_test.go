//go:build linux

package main

import (
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"predictbot/internal/setup"
)

func TestTheRunnersSocketIsForItsOwnerAndGroup(t *testing.T) {
	defer umask(umask(0))
	socket := filepath.Join(t.TempDir(), "s")
	listener, err := listen(socket)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if info, err := os.Stat(socket); err != nil || info.Mode().Perm() != 0o660 {
		t.Errorf("got %v, %v", info, err)
	}
	for _, unprotected := range []string{"", "@predictbot"} {
		if _, err := listen(unprotected); err == nil {
			t.Errorf("it listens on %q", unprotected)
		}
	}
}

func TestTheRunnerReplacesOnlyAnAbandonedSocket(t *testing.T) {
	folder := t.TempDir()
	socket, file := filepath.Join(folder, "s"), filepath.Join(folder, "file")
	if err := os.WriteFile(file, []byte("kept"), 0o600); err != nil {
		t.Fatal(err)
	}
	first, err := listen(socket)
	if err != nil {
		t.Fatal(err)
	}
	for _, taken := range []string{socket, file} {
		if _, err := listen(taken); err == nil {
			t.Errorf("it replaced %s", taken)
		}
	}

	first.(*net.UnixListener).SetUnlinkOnClose(false) // as if it had been killed
	_ = first.Close()
	second, err := listen(socket)
	if err != nil {
		t.Fatal(err)
	}
	_ = second.Close()
}

func TestARunnerWithNoSandboxStopsItsUnitAndNeverListens(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	socket := filepath.Join(t.TempDir(), "s")
	root := rootCommand()
	root.SetArgs([]string{"runner", socket})
	if err := root.Execute(); setup.ExitCode(err) != 78 {
		t.Errorf("got %v", err)
	}
	if _, err := os.Stat(socket); err == nil {
		t.Error("there is a socket")
	}

	unit, err := os.ReadFile("../../predictbot-runner.service")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{"RestartPreventExitStatus=78", "User=predictbot-runner", "MemoryMax=", "TasksMax=", "OOMPolicy=continue"} {
		if !strings.Contains(string(unit), "\n"+line) {
			t.Errorf("the unit lacks %s", line)
		}
	}
}
