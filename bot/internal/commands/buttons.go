package commands

import (
	"context"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

// The buttons that several screens share.

// about returns a quiet button whose ID is a route and one record.
func about(label, route string, record store.ID) chat.Button {
	return chat.Button{Label: label, ID: dispatch.ButtonID(route, int64(record))}
}

func primary(b chat.Button) chat.Button {
	b.Style = chat.Primary
	return b
}

// opener returns a button that runs a command, with no options, for whoever clicks it.
func opener(label, command string) chat.Button {
	return chat.Button{Label: label, ID: "open." + command}
}

// opens returns the route for a command's [opener].
func opens(command string, run dispatch.Handler) dispatch.Button {
	return dispatch.On("open."+command, 0, run)
}

// seatRoutes returns the two buttons' routes that end in a seat's number.
func seatRoutes(prefix string, click func(context.Context, *dispatch.Request, puzzles.Player) (chat.Reply, error)) (routes []dispatch.Button) {
	for _, seat := range []puzzles.Player{puzzles.First, puzzles.Second} {
		routes = append(routes, dispatch.On(prefix+strconv.Itoa(int(seat)), 1, func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return click(ctx, r, seat)
		}))
	}
	return routes
}

func seatButtons(l say.Language, prefix string, record store.ID) chat.Row {
	return chat.Buttons(
		primary(about(l.Word(puzzles.First.Phrase()), prefix+"1", record)),
		primary(about(l.Word(puzzles.Second.Phrase()), prefix+"2", record)),
	)
}

// takeRoutes returns the two buttons' routes that end in left or right.
func takeRoutes(prefix string, click func(context.Context, *dispatch.Request, solver.End) (chat.Reply, error)) (routes []dispatch.Button) {
	for _, end := range []solver.End{solver.Left, solver.Right} {
		routes = append(routes, dispatch.On(prefix+end.String(), 2, func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
			return click(ctx, r, end)
		}))
	}
	return routes
}

func takeButtons(l say.Language, prefix string, record store.ID, game puzzles.Game) chat.Row {
	rest := game.Rest()
	return chat.Buttons(
		primary(onTurn(l.Say("Take left (%d)", rest[0]), prefix+"left", record, game)),
		primary(onTurn(l.Say("Take right (%d)", rest[len(rest)-1]), prefix+"right", record, game)),
	)
}

// onTurn returns a button that holds for one position of a game.
func onTurn(label, route string, record store.ID, game puzzles.Game) chat.Button {
	return chat.Button{Label: label, ID: dispatch.ButtonID(route, int64(record), int64(len(game.Moves)))}
}

// movesMade returns the count of moves in the ID of an [onTurn] button.
func movesMade(r *dispatch.Request) int { return int(r.Numbers[1]) }
