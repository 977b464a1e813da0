// Package moderator holds the moderators' commands. Their replies are private, except for
// the post that sets homework.
package moderator

import (
	"slices"

	"predictbot/bot/internal/commands/classroom"
	"predictbot/bot/internal/dispatch"
)

// Commands returns the package's commands. Subcommands of one parent are adjacent.
func Commands() []dispatch.Command {
	return append([]dispatch.Command{
		puzzleAddCommand(), puzzleListCommand(), puzzleEditCommand(), puzzleRemoveCommand(),
		puzzleGenerateCommand(), puzzleImportCommand(), puzzleExportCommand(),
		moderateStreakCommand(), moderateHideCommand(), moderateShowCommand(),
		moderateResetCommand(), moderateExcuseCommand(), moderateReportCommand(), moderateLogCommand(),
		settingsCommand(),
	}, slices.Concat(classroom.Commands(), rewardCommands())...)
}
