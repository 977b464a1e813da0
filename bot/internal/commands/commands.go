// Package commands holds the members' commands, and the one list of all commands,
// which drives registration, routing, /help and the console.
//
// Each command has a file with its definition, handlers and buttons. A screen
// that is long, or that several commands show, has a file of its own. The course
// is in package learn, and the moderators' commands are in package moderator.
package commands

import (
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/moderator"
	"predictbot/bot/internal/dispatch"
)

// List returns every command, in the order of /help.
func List() []dispatch.Command {
	playing := []dispatch.Command{predictCommand(), playCommand(), dailyCommand(), duelCommand(), quizCommand()}
	studying := []dispatch.Command{reviewCommand(), solveCommand()}
	others := []dispatch.Command{leaderboardCommand(), statsCommand(), helpCommand(), privacyCommand()}
	return slices.Concat(playing, learn.Commands(), studying, others, moderator.Commands())
}

// Definitions returns what Discord and the console need to know of the commands.
func Definitions() (definitions []chat.Command) {
	for _, c := range List() {
		definitions = append(definitions, c.Command)
	}
	return definitions
}

type request struct{ *dispatch.Request }
