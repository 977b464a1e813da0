package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"predictbot/bot"
)

func runCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "run",
		Short: "Run the bot on Discord",
		Long: "Run the bot on Discord. Settings come from the environment, then from .env; only DISCORD_TOKEN is required.\n" +
			"It exits with 78 for what only the host can fix, such as a rejected token, and with 1 if another try may work.",
		Args: takes(0),
		RunE: interruptible(func(ctx context.Context, _ *cobra.Command, _ []string) error {
			config, _, err := loadConfig()
			if err != nil {
				return err
			}
			tuneCollector(os.Getenv)
			return bot.Run(ctx, config)
		}),
	}
}

const (
	// gcPercent is high because the live heap is small: Go's default spends an eighth of the time collecting.
	gcPercent = 400
	// memoryLimit makes Go collect sooner when the heap is large. The process must stay
	// under 400 MB, and Go counts neither its code nor SQLite's caches.
	memoryLimit = 300_000_000
)

// tuneCollector leaves alone what the host has set.
func tuneCollector(getenv func(name string) string) {
	if getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	if getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryLimit)
	}
}

func consoleCommand() *cobra.Command {
	var path, language string
	cmd := &cobra.Command{
		Use:   "console",
		Short: "Play in the terminal, with no token",
		Args:  takes(0),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) (err error) {
			if path == "" {
				path, err = consolePath()
				if err != nil {
					return fmt.Errorf("find a place for your progress: %w; choose a file with --db", err)
				}
			}
			return bot.RunConsole(ctx, path, language, judgeLocally, cmd.InOrStdin(), cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&path, "db", "", "the SQLite `file` for your progress (default predictbot/console.db in your configuration folder)")
	cmd.Flags().StringVar(&language, "language", "en", "the `code` of the language to play in, such as es or pt")
	return cmd
}

func consolePath() (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	folder = filepath.Join(folder, "predictbot")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	return filepath.Join(folder, "console.db"), nil
}
