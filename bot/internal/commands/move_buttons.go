package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/internal/say"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

// A turn is one position in the game of a round or a duel. A button that
// carries it does nothing once the game has moved on.
type turn struct {
	record    store.ID
	movesMade int
}

func turnOf(record store.ID, game puzzles.Game) turn { return turn{record, len(game.Moves)} }

func (t *turn) fields() []dispatch.Field {
	return []dispatch.Field{dispatch.Number(&t.record), dispatch.Number(&t.movesMade)}
}

// takeRoutes are the routes of a pair of buttons, Take left and Take right.
type takeRoutes struct{ left, right dispatch.Route[turn] }

func newTakeRoutes(name string) takeRoutes {
	return takeRoutes{
		left:  dispatch.NewRoute(name+".left", (*turn).fields),
		right: dispatch.NewRoute(name+".right", (*turn).fields),
	}
}

func (routes takeRoutes) row(l say.Language, record store.ID, game puzzles.Game) chat.Row {
	remaining := game.Remaining()
	return chat.Buttons(
		screen.Primary(routes.left.Button(l.Say("Take left (%d)", remaining[0]), turnOf(record, game))),
		screen.Primary(routes.right.Button(l.Say("Take right (%d)", remaining[len(remaining)-1]), turnOf(record, game))),
	)
}

func (routes takeRoutes) handle(click func(context.Context, *dispatch.Request, turn, solver.End) (chat.Reply, error)) []dispatch.Button {
	handle := func(route dispatch.Route[turn], end solver.End) dispatch.Button {
		return route.Handle(func(ctx context.Context, r *dispatch.Request, t turn) (chat.Reply, error) {
			return click(ctx, r, t, end)
		})
	}
	return []dispatch.Button{handle(routes.left, solver.Left), handle(routes.right, solver.Right)}
}
