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
		Long:  "Run the bot on Discord. Settings come from the environment, then from .env; only DISCORD_TOKEN is required.",
		Args:  takes(0),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			config, err := loadConfig()
			if err != nil {
				return err
			}
			if os.Getenv("GOGC") == "" {
				// The live heap is a few megabytes, so the default spends an eighth of the time collecting.
				debug.SetGCPercent(400)
			}
			config.Log = cmd.ErrOrStderr()
			return bot.Run(ctx, config)
		}),
	}
}

func consoleCommand() *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "console",
		Short: "Play in the terminal, with no token",
		Args:  takes(0),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) (err error) {
			if path == "" {
				if path, err = consolePath(); err != nil {
					return fmt.Errorf("find a place for your progress: %w; choose a file with --db", err)
				}
			}
			return bot.RunConsole(ctx, path, cmd.InOrStdin(), cmd.OutOrStdout())
		}),
	}
	cmd.Flags().StringVar(&path, "db", "", "the SQLite `file` for your progress (default predictbot/console.db in your configuration folder)")
	return cmd
}

func consolePath() (string, error) {
	folder, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	folder = filepath.Join(folder, "predictbot")
	return filepath.Join(folder, "console.db"), os.MkdirAll(folder, 0o700)
}
