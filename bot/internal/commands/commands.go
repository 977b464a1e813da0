// Package commands turns requests into replies.
//
// Each command has a file with its definition, handlers, buttons and views, and
// is named in the one list below, which drives registration, routing, /help and
// the console. A handler parses its request, calls one use case and returns a
// reply. Everything that they have in common belongs to the [Dispatcher].
//
// A button's ID is its route and then numbers, joined by colons, such as
// take.left:ROUND:MOVES. Buttons outlive the process and the release that made
// them, so a route and the meaning of its numbers never change.
package commands

import (
	"context"
	"strconv"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
	"predictbot/store"
)

func list() []command {
	return []command{
		predictCommand(), playCommand(), dailyCommand(), reviewCommand(), solveCommand(),
		duelCommand(), quizCommand(), leaderboardCommand(), statsCommand(), helpCommand(), privacyCommand(),
		puzzleAddCommand(), puzzleListCommand(), puzzleRemoveCommand(), puzzleImportCommand(), puzzleExportCommand(),
		moderateStreakCommand(), moderateHideCommand(), moderateShowCommand(), settingsCommand(),
	}
}

// Definitions returns every command, in the order of /help.
func Definitions() (definitions []chat.Command) {
	for _, c := range list() {
		definitions = append(definitions, c.Command)
	}
	return definitions
}

// A visibility is who sees a command's reply.
type visibility int

const (
	public visibility = iota
	private
	chosen // by the private option, or else the server's default
)

type handler func(context.Context, *request) (chat.Reply, error)

// A command's buttons need the same permissions as it does.
type command struct {
	chat.Command
	visibility visibility
	run        handler
	complete   func(ctx context.Context, r *request, typed string) ([]chat.Choice, error)
	buttons    []button
}

type button struct {
	route   string
	numbers int // how many follow the route
	click   handler
}

func buttonID(route string, numbers ...int64) string {
	id := []byte(route)
	for _, n := range numbers {
		id = strconv.AppendInt(append(id, ':'), n, 10)
	}
	return string(id)
}

// A request is a chat.Request with all that a handler needs to answer it.
type request struct {
	*chat.Request
	caller  trainer.Caller
	numbers []int64 // from the button's ID
	trainer *trainer.Trainer
	studio  *chart.Studio
}

// record returns the ID in a button's first number.
func (r *request) record() store.ID { return store.ID(r.numbers[0]) }

// moves returns the count of moves in a button's second number.
func (r *request) moves() int { return int(r.numbers[1]) }

func (r *request) text(option string) string { return r.Options[option].Text }

func (r *request) person(option string) trainer.Person { return trainer.Person(r.Options[option].User) }

// wantsPrivate applies the private option to a server's default.
func (r *request) wantsPrivate(serverDefault bool) bool {
	if value, given := r.Options["private"]; given {
		return value.Bool
	}
	return serverDefault
}

// show answers a command with a message, and a click by redrawing its message.
func (r *request) show(m chat.Message) chat.Reply {
	return chat.Reply{Message: m, Edit: r.Kind == chat.Clicked}
}

// aside answers with a new message that only the member sees.
func aside(m chat.Message) chat.Reply { return chat.Reply{Message: m, Private: true} }
