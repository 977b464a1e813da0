package screen

import (
	"cmp"
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

// ExplainRoundRoute is the route of Explain on a finished round.
var ExplainRoundRoute = dispatch.NewRoute("explain", dispatch.Record)

// Primary returns a button in the colour of the main action.
func Primary(b chat.Button) chat.Button {
	b.Style = chat.Primary
	return b
}

// Danger returns a button in the colour of an action that can't be undone.
func Danger(b chat.Button) chat.Button {
	b.Style = chat.Danger
	return b
}

// Opener returns the route of a button that runs a command, with no options, for whoever clicks it.
func Opener(command string) dispatch.PlainRoute { return dispatch.PlainRoute("open." + command) }

// LinkButton returns a button that leads to a channel of a server or, with 0, to the server.
func LinkButton(label string, server, channel store.ID) chat.Button {
	link := "https://discord.com/channels/" + server.String()
	if channel != 0 {
		link += "/" + channel.String()
	}
	return chat.Button{Label: label, URL: link}
}

// ExplainButton returns the button Explain for a round, a quiz or a duel.
func ExplainButton(l say.Language, route dispatch.Route[store.ID], record store.ID) chat.Button {
	return route.Button(l.Say("Explain"), record)
}

// PlayerRoutes are the routes of a pair of buttons, Player 1 and Player 2.
type PlayerRoutes[T any] struct{ first, second dispatch.Route[T] }

// NewPlayerRoutes returns the routes NAME.1 and NAME.2.
func NewPlayerRoutes[T any](name string, fields func(*T) []dispatch.Field) PlayerRoutes[T] {
	return PlayerRoutes[T]{dispatch.NewRoute(name+".1", fields), dispatch.NewRoute(name+".2", fields)}
}

// Row returns the two buttons.
func (routes PlayerRoutes[T]) Row(l say.Language, value T) chat.Row {
	return chat.Buttons(
		Primary(routes.first.Button(l.Word(puzzles.First.Phrase()), value)),
		Primary(routes.second.Button(l.Word(puzzles.Second.Phrase()), value)),
	)
}

// Handle gives both routes one handler, which is told the player that was chosen.
func (routes PlayerRoutes[T]) Handle(click func(context.Context, *dispatch.Request, T, puzzles.Player) (chat.Reply, error)) []dispatch.Button {
	handle := func(route dispatch.Route[T], player puzzles.Player) dispatch.Button {
		return route.Handle(func(ctx context.Context, r *dispatch.Request, value T) (chat.Reply, error) {
			return click(ctx, r, value, player)
		})
	}
	return []dispatch.Button{handle(routes.first, puzzles.First), handle(routes.second, puzzles.Second)}
}

// ProblemField holds a problem's number on LeetCode. It reads 0 as 486, since older buttons have no problem.
func ProblemField(p **problem.Problem) dispatch.Field {
	return dispatch.Field{
		Encode: func() int64 { return int64((*p).Number) },
		Decode: func(number int64) bool {
			*p = problem.Numbered(cmp.Or(int(number), problem.Main().Number))
			return *p != nil
		},
	}
}

// PageField holds the number of a page, counted from 0.
func PageField(page *int) dispatch.Field {
	const limit = 1 << 24 // keeps a page's offset far from overflowing
	return dispatch.Below(page, limit)
}

// Page gives the fields of a button that carries only the number of a page.
func Page(page *int) []dispatch.Field { return []dispatch.Field{PageField(page)} }

// Hour gives the fields of a button that carries only an hour of the day.
func Hour(hour *int) []dispatch.Field { return []dispatch.Field{dispatch.Below(hour, 24)} }

// FirstPage makes a handler that starts at the beginning, from one that shows any page.
func FirstPage(show func(context.Context, *dispatch.Request, int) (chat.Reply, error)) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) { return show(ctx, r, 0) }
}

// Pager returns the buttons Previous and Next, or those of them that lead anywhere.
// id returns the ID of the button that leads to a page.
func Pager(l say.Language, id func(page int) string, page int, more bool) []chat.Row {
	return PagerBetween(l, id, page-1, page+1, more)
}

// PagerBetween is [Pager] for pages whose numbers are not consecutive. A negative previous means none.
func PagerBetween(l say.Language, id func(page int) string, previous, next int, more bool) []chat.Row {
	var row chat.Row
	if previous >= 0 {
		row.Buttons = append(row.Buttons, chat.Button{Label: l.In("page", "Previous"), ID: id(previous)})
	}
	if more {
		row.Buttons = append(row.Buttons, chat.Button{Label: l.In("page", "Next"), ID: id(next)})
	}
	if row.Buttons == nil {
		return nil
	}
	return []chat.Row{row}
}
