package commands

import (
	"context"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

func duelCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "duel", Description: phrase.New("Challenge another member"), Options: []chat.Option{
			{Name: "opponent", Type: chat.Member, Description: phrase.New("Whom to challenge (default: anyone)")},
			screen.LevelOption(phrase.New("How hard; left out, it suits the lower-rated of you")),
		}},
		Run: challenge,
		Buttons: slices.Concat(seatRoutes("duel.pick.", pickSide), takeRoutes("duel.take.", takeInDuel), []dispatch.Button{
			dispatch.On("duel.accept", 1, onDuel((*trainer.Trainer).Accept)),
			dispatch.On("duel.decline", 1, onDuel((*trainer.Trainer).Decline)),
			dispatch.On("duel.withdraw", 1, onDuel((*trainer.Trainer).Withdraw)),
			dispatch.On("duel.resign", 1, onDuel((*trainer.Trainer).ResignDuel)),
			dispatch.On("duel.claim", 1, onDuel((*trainer.Trainer).ClaimWin)),
			dispatch.On("duel.rematch", 1, rematch),
			dispatch.On("duel.explain", 1, explainer(aDuel)),
			opens("duel", challenge),
		}),
	}
}

func challenge(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	d, err := r.Trainer.Challenge(ctx, r.Caller, r.Person("opponent"), screen.Level(r))
	if err != nil {
		return chat.Reply{}, err
	}
	return offer(r, d), nil
}

// rematch is a new challenge in a new message, so the finished duel stays as it is.
func rematch(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	d, err := r.Trainer.Rematch(ctx, r.Caller, r.Record())
	if err != nil || d.ID == r.Record() {
		return showDuel(r, d, err)
	}
	return offer(r, d), nil
}

// offer posts a challenge, and pings whoever it names.
func offer(r *dispatch.Request, d trainer.Duel) chat.Reply {
	m := challengeScreen(r.Languages.For(d.Language), d)
	m.Content, m.PingUser = md.When(d.Opponent.Member != 0, md.Member(d.Opponent.Member)), d.Opponent.Member
	return chat.Reply{Message: m, Lost: func(ctx context.Context) error {
		_, err := r.Trainer.Withdraw(ctx, r.Caller, d.ID)
		return err
	}}
}

func onDuel(useCase func(*trainer.Trainer, context.Context, usecase.Caller, store.ID) (trainer.Duel, error)) dispatch.Handler {
	return func(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
		d, err := useCase(r.Trainer, ctx, r.Caller, r.Record())
		return showDuel(r, d, err)
	}
}

func pickSide(ctx context.Context, r *dispatch.Request, seat puzzles.Player) (chat.Reply, error) {
	d, err := r.Trainer.Pick(ctx, r.Caller, r.Record(), seat)
	return showDuel(r, d, err)
}

func takeInDuel(ctx context.Context, r *dispatch.Request, end solver.End) (chat.Reply, error) {
	d, err := r.Trainer.MoveInDuel(ctx, r.Caller, r.Record(), movesMade(r), end)
	return showDuel(r, d, err)
}

// showDuel takes the results of a use case that returns a duel.
func showDuel(r *dispatch.Request, d trainer.Duel, err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	if d.Day == 0 {
		return r.Show(challengeScreen(r.Languages.For(d.Language), d)), nil
	}
	l := r.Languages.For(d.Language)
	m, err := screen.WithBoard(r.Studio, l, duelScreen(l, d), d.Game, 0)
	reply := r.Show(m)
	if d.JustAccepted {
		challenger := d.Challenger.Member
		text := l.Say("%s, %s has accepted your challenge. The duel has begun.", md.Member(challenger), md.Name(r.User.Name))
		reply.Announce = &chat.Message{Content: text, PingUser: challenger}
	}
	return reply, err
}
