package main

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"predictbot/internal/runner"
	"predictbot/internal/sandbox"
	"predictbot/internal/setup"
	"predictbot/internal/teach/problem"
)

// maxWorkers bounds the runner's memory on a machine with many processors.
const maxWorkers = 4

func runnerCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "runner SOCKET",
		Short: "Judge members' code in a sandbox, for a bot",
		Long: "Listen on a Unix socket, and judge members' code in a sandbox for a bot whose RUNNER_SOCKET names it.\n" +
			"It needs Linux, bubblewrap and a user of its own. It reads no settings, token or database.\n" +
			"It tests its sandbox first, and exits with 78 and the remedy if that fails.",
		Args: takes(1),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			err := serveRunner(ctx, args[0], slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil)))
			if errors.Is(ctx.Err(), context.Canceled) { // it was told to stop, perhaps while it was starting
				return nil
			}
			return err
		}),
	}
}

func serveRunner(ctx context.Context, socket string, log *slog.Logger) error {
	confined, err := sandbox.Open(ctx)
	if err != nil {
		return err
	}
	log.Info("the sandbox passed its self-test; now trying each language, which can take a minute the first time")
	machine := sandbox.NewMachine(ctx, confined, problem.Languages(), log)
	languages := machine.Languages()
	if len(languages) == 0 {
		return setup.Faultf("no language works in the sandbox; on Debian, run: sudo apt install python3")
	}
	listener, err := listen(socket)
	if err != nil {
		return setup.Faultf("%w; give a short path in a folder that this user can write to, where no other runner listens", err)
	}
	server := runner.Server{Judge: machine.Judge, Languages: languages, Workers: min(runtime.GOMAXPROCS(0), maxWorkers), Log: log}
	log.Info("listening", "socket", socket, "languages", languages, "workers", server.Workers)
	return server.Serve(ctx, listener)
}

// listen opens a socket that only this user and its group can use. It replaces one that a killed runner left behind.
func listen(socket string) (net.Listener, error) {
	if socket == "" || strings.HasPrefix(socket, "@") { // Linux would open one that has no file, and so no permissions
		return nil, errors.New("the socket must be a file")
	}
	if isAbandoned(socket) {
		if err := os.Remove(socket); err != nil {
			return nil, err
		}
	}
	previous := umask(0o117)
	defer umask(previous)
	return net.Listen("unix", socket)
}

func isAbandoned(socket string) bool {
	info, err := os.Lstat(socket)
	if err != nil || info.Mode().Type() != fs.ModeSocket {
		return false
	}
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return true
	}
	_ = conn.Close()
	return false
}
