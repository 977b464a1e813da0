// Package moderator holds the moderators' commands. Their replies are private.
package moderator

import "predictbot/bot/internal/dispatch"

// Commands returns the package's commands. Subcommands of one parent are adjacent.
func Commands() []dispatch.Command {
	return append([]dispatch.Command{
		puzzleAddCommand(), puzzleListCommand(), puzzleRemoveCommand(), puzzleImportCommand(), puzzleExportCommand(),
		moderateStreakCommand(), moderateHideCommand(), moderateShowCommand(), settingsCommand(),
	}, rewardCommands()...)
}
