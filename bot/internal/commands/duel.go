package commands

import (
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/duels"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

var (
	acceptDuelRoute   = dispatch.NewRoute("duel.accept", dispatch.Record)
	declineDuelRoute  = dispatch.NewRoute("duel.decline", dispatch.Record)
	withdrawDuelRoute = dispatch.NewRoute("duel.withdraw", dispatch.Record)
	resignDuelRoute   = dispatch.NewRoute("duel.resign", dispatch.Record)
	claimWinRoute     = dispatch.NewRoute("duel.claim", dispatch.Record)
	rematchRoute      = dispatch.NewRoute("duel.rematch", dispatch.Record)
	explainDuelRoute  = dispatch.NewRoute("duel.explain", dispatch.Record)
	pickSideRoutes    = screen.NewPlayerRoutes("duel.pick", dispatch.Record)
	duelMoveRoutes    = newTakeRoutes("duel.take")
)

func duelCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "duel", Description: phrase.New("Challenge another member to a game"), Options: []chat.Option{
			{Name: "opponent", Type: chat.Member, Description: phrase.New("Who to challenge (leave it out to challenge anyone)")},
			screen.LevelOption(phrase.New("How hard the row is (default: to suit the player with the lower rating)")),
		}},
		Run: challenge,
		Buttons: slices.Concat(pickSideRoutes.Handle(pickSide), duelMoveRoutes.handle(takeInDuel), []dispatch.Button{
			acceptDuelRoute.Handle(onDuel((*duels.Service).Accept)),
			declineDuelRoute.Handle(onDuel((*duels.Service).Decline)),
			withdrawDuelRoute.Handle(onDuel((*duels.Service).Withdraw)),
			resignDuelRoute.Handle(onDuel((*duels.Service).Resign)),
			claimWinRoute.Handle(onDuel((*duels.Service).ClaimWin)),
			rematchRoute.Handle(rematch),
			explainDuelRoute.Handle(explainer(aDuel)),
			screen.Opener("duel").Handle(challenge),
		}),
	}
}

func challenge(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	d, err := r.Duels.Challenge(ctx, r.Caller, r.Person("opponent"), screen.Level(r))
	if err != nil {
		return chat.Reply{}, err
	}
	return offer(r, d), nil
}

// rematch is a new challenge in a new message, so the finished duel stays as it is.
func rematch(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	d, err := r.Duels.Rematch(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if d.ID == id { // a rematch has been offered already
		return showDuel(r, d), nil
	}
	return offer(r, d), nil
}

// offer posts a challenge, and pings whoever it names.
func offer(r *dispatch.Request, d duels.Duel) chat.Reply {
	m := challengeScreen(r.Languages.For(d.Language), d)
	m.Content, m.PingUser = md.When(d.Opponent.Member != 0, md.Member(d.Opponent.Member)), d.Opponent.Member
	return chat.Reply{Message: m, Lost: func(ctx context.Context) error {
		_, err := r.Duels.Withdraw(ctx, r.Caller, d.ID)
		return err
	}}
}

func onDuel(useCase func(*duels.Service, context.Context, usecase.Caller, store.ID) (duels.Duel, error)) dispatch.RecordHandler {
	return func(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
		d, err := useCase(r.Duels, ctx, r.Caller, id)
		if err != nil {
			return chat.Reply{}, err
		}
		return showDuel(r, d), nil
	}
}

func pickSide(ctx context.Context, r *dispatch.Request, id store.ID, side puzzles.Player) (chat.Reply, error) {
	d, err := r.Duels.Pick(ctx, r.Caller, id, side)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDuel(r, d), nil
}

func takeInDuel(ctx context.Context, r *dispatch.Request, t turn, end solver.End) (chat.Reply, error) {
	d, err := r.Duels.Move(ctx, r.Caller, t.record, t.movesMade, end)
	if err != nil {
		return chat.Reply{}, err
	}
	return showDuel(r, d), nil
}

func showDuel(r *dispatch.Request, d duels.Duel) chat.Reply {
	l := r.Languages.For(d.Language)
	if d.Day == 0 { // it was never accepted
		return r.Show(challengeScreen(l, d))
	}
	reply := r.Show(duelScreen(l, d))
	reply.Picture = screen.Board(r.Studio, l, d.Game, 0)
	if d.JustAccepted {
		challenger := d.Challenger.Member
		text := l.Say("%s, %s has accepted your challenge. The duel has begun.", md.Member(challenger), md.Name(r.User.Name))
		reply.Announce = &chat.Message{Content: text, PingUser: challenger}
	}
	return reply
}
