package bot

import (
	"context"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"predictbot/internal/runner"
	"predictbot/internal/setup"
)

func TestTheDoctorListsTheRunnersLanguages(t *testing.T) {
	t.Parallel()
	folder, err := os.MkdirTemp("", "socket") // a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	defer os.RemoveAll(folder)
	config := Config{RunnerSocket: filepath.Join(folder, "s")}
	if got := checkRunner(t.Context(), config); got.Grade != setup.Warn || !strings.Contains(got.Text, "start predictbot runner") {
		t.Errorf("with no runner: %v", got)
	}

	listener, err := net.Listen("unix", config.RunnerSocket)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	server := runner.Server{Languages: []string{"python", "go"}, Log: slog.New(slog.DiscardHandler)}
	ended := make(chan error)
	go func() { ended <- server.Serve(ctx, listener) }()
	if got := checkRunner(ctx, config); got.Grade != setup.OK || !strings.HasSuffix(got.Text, "judges python, go") {
		t.Errorf("with a runner: %v", got)
	}
	stop()
	if err := <-ended; err != nil {
		t.Error(err)
	}
}
