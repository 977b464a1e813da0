// Package commands holds the members' commands, and the one list of all commands,
// which drives registration, routing, /help and the console.
//
// Each command has a file with its definition, handlers and buttons. A screen
// that is long, or that several commands show, has a file of its own. The course
// is in package learn, and the moderators' commands are in package moderator.
package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/moderator"
	"predictbot/bot/internal/dispatch"
)

// A group is commands under one heading of /help.
type group struct {
	heading  string
	commands []dispatch.Command
}

func groups() []group {
	return []group{
		{"Every day", []dispatch.Command{dailyCommand(), remindCommand()}},
		{"On your own", []dispatch.Command{predictCommand(), playCommand(), rushCommand()}},
		{"Together", []dispatch.Command{duelCommand(), quizCommand()}},
		{"Get better", append(learn.Commands(), reviewCommand(), solveCommand())},
		{"Your record", []dispatch.Command{statsCommand(), leaderboardCommand(), privacyCommand(), helpCommand()}},
		{"For moderators", moderator.Commands()},
	}
}

// List returns every command.
func List() (all []dispatch.Command) {
	for _, g := range groups() {
		all = append(all, g.commands...)
	}
	return all
}

// Definitions returns what Discord and the console need to know of the commands.
func Definitions() (definitions []chat.Command) {
	for _, c := range List() {
		definitions = append(definitions, c.Command)
	}
	return definitions
}
