//go:build linux

// Package sandboxtest prepares a test to use the sandbox.
package sandboxtest

import (
	"os"
	"os/exec"
	"syscall"
	"testing"
)

// Require skips a test if bubblewrap is missing, unless PREDICTBOT_TEST_TOOLCHAINS is all.
// The sandbox refuses root, so a root process becomes the user nobody until the test
// ends. The test must not be parallel.
func Require(t testing.TB) {
	t.Helper()
	_, err := exec.LookPath("bwrap")
	if err != nil && os.Getenv("PREDICTBOT_TEST_TOOLCHAINS") != "all" {
		t.Skip("bubblewrap is not installed, so the sandbox is not tested")
	}
	if os.Geteuid() != 0 {
		return
	}
	const nobody, root = 65534, 0
	check := func(err error) {
		if err != nil {
			t.Fatal("changing the user:", err)
		}
	}
	// The saved IDs stay root's, which is the way back. No child process inherits them.
	check(syscall.Setresgid(nobody, nobody, root))
	check(syscall.Setresuid(nobody, nobody, root))
	t.Cleanup(func() {
		check(syscall.Setresuid(root, root, root))
		check(syscall.Setresgid(root, root, root))
	})
}
