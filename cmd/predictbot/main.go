// Predictbot is a Discord bot and puzzle trainer for Predict the Winner.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"predictbot/internal/setup"
	"predictbot/internal/sqlite"
)

const release = "1.3.0"

func main() {
	err := rootCommand().Execute()
	if err == nil {
		return
	}
	if !errors.Is(err, errReported) {
		fmt.Fprintln(os.Stderr, "predictbot:", err)
	}
	os.Exit(setup.ExitCode(err))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "predictbot",
		Short:             "A Discord bot and puzzle trainer for Predict the Winner",
		Version:           version(),
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
	}
	root.AddCommand(
		consoleCommand(), runCommand(), runnerCommand(), doctorCommand(), solveCommand(), judgeCommand(),
		checkCommand(), backupCommand(), copyCommand(), adoptCommand(), versionCommand(),
	)
	return root
}

func versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version and the SQLite driver",
		Args:  cobra.NoArgs,
		Run:   func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), "predictbot", version()) },
	}
}

// version gives the release, the commit if the build recorded one, and the driver.
func version() string {
	commit := ""
	info, ok := debug.ReadBuildInfo()
	if ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				commit = fmt.Sprintf(" (%.12s)", setting.Value)
			}
		}
	}
	return release + commit + " with " + sqlite.Driver
}

// interruptible gives run a context that ends at the first signal. A second one kills the process.
func interruptible(run func(ctx context.Context, cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop)
		return run(ctx, cmd, args)
	}
}

// takes requires exactly the arguments in a command's usage line.
func takes(count int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) != count {
			return fmt.Errorf("usage: %s %s", cmd.Root().Name(), cmd.Use)
		}
		return nil
	}
}

// errReported ends a command that has said what failed.
var errReported = errors.New("reported")
