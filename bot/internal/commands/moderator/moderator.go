// Package moderator holds the moderators' commands. Their replies are private, but for
// the post that sets homework.
package moderator

import (
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
)

// Commands returns the package's commands. Subcommands of one parent are adjacent.
func Commands() []dispatch.Command {
	return append([]dispatch.Command{
		puzzleAddCommand(), puzzleListCommand(), puzzleEditCommand(), puzzleRemoveCommand(),
		puzzleGenerateCommand(), puzzleImportCommand(), puzzleExportCommand(),
		moderateStreakCommand(), moderateHideCommand(), moderateShowCommand(),
		moderateResetCommand(), moderateExcuseCommand(), moderateReportCommand(), moderateLogCommand(),
		settingsCommand(),
	}, slices.Concat(homeworkCommands(), rewardCommands())...)
}

// heavyButton is [dispatch.On] for work that grows with a list or a history.
func heavyButton(route string, numbers int, click dispatch.Handler) dispatch.Button {
	return dispatch.Button{Route: route, Numbers: numbers, Click: click, Weight: dispatch.Heavy}
}

// A parent is a command that has subcommands.
type parent struct {
	name        string
	description phrase.Phrase
	needs       chat.Permissions
}

func (p parent) subcommand(name string, description phrase.Phrase, run dispatch.Handler, options []chat.Option) dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: p.name + " " + name, Description: description, Group: p.description, Needs: p.needs, Options: options},
		Visibility: dispatch.Private,
		Run:        run,
	}
}

// today is near enough, in any zone, to tell which number of a short date is its year.
func today(r *dispatch.Request) puzzles.Date { return puzzles.DateOf(r.Caller.At) }
