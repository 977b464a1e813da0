package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"predictbot/store"
)

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the SQLite database to a new file, while the bot runs",
		Args:  takes(1),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			config, err := loadConfig()
			if err != nil {
				return err
			}
			if err := store.Backup(ctx, config.DatabaseURL, args[0]); err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Saved and checked %s.\n", args[0])
			return err
		}),
	}
}

func copyCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "copy FROM TO",
		Short: "Copy a SQLite file into an empty PostgreSQL database",
		Long:  "Copy the SQLite file FROM into the empty PostgreSQL database at the URL TO, whole or not at all. Stop the bot first.",
		Args:  takes(2),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			rows, err := store.Copy(ctx, args[0], args[1])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "Copied and verified %d rows. Set DATABASE_URL to the new database, and start the bot.\n", rows)
			return err
		}),
	}
}
