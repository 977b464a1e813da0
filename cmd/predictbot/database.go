package main

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"predictbot/bot"
	"predictbot/store"
)

func backupCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "backup FILE",
		Short: "Copy the SQLite database to a new file, while the bot runs",
		Args:  takes(1),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			config, _, err := loadConfig()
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

func adoptCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "adopt",
		Short: "Give the database to the application of DISCORD_TOKEN",
		Long: "Give the database to the application of DISCORD_TOKEN. Stop the bot first, and invite the new one to its servers:\n" +
			"the data of a server that it is not in is deleted after 30 days.",
		Args: takes(0),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			config, _, err := loadConfig()
			if err != nil {
				return err
			}
			name, err := bot.Adopt(ctx, config)
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "The database now belongs to %q. Invite it to your servers, and start the bot.\n", name)
			return err
		}),
	}
}
