// Package commands holds the members' commands, and the one list of all commands,
// which drives registration, routing, /help and the console.
//
// Each command has a file with its definition, handlers and buttons. A screen
// that is long, or that several commands show, has a file of its own. The courses
// are in package learn, and the moderators' commands are in package moderator.
package commands

import (
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/moderator"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/phrase"
)

// A group is commands under one heading of /help.
type group struct {
	heading  phrase.Phrase
	commands []dispatch.Command
}

func groups() []group {
	return []group{
		{phrase.New("Every day"), []dispatch.Command{dailyCommand(), remindCommand()}},
		{phrase.New("On your own"), []dispatch.Command{predictCommand(), playCommand(), rushCommand()}},
		{phrase.New("With other members"), []dispatch.Command{duelCommand(), quizCommand()}},
		{phrase.New("Learn and practise"), append(learn.Commands(), reviewCommand(), solveCommand())},
		{phrase.New("Your results and data"), []dispatch.Command{statsCommand(), leaderboardCommand(), privacyCommand(), helpCommand()}},
		{phrase.New("For moderators"), moderator.Commands()},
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
