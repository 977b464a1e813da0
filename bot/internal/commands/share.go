package commands

import (
	"context"
	"fmt"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
)

func share(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, first, err := r.Trainer.Share(ctx, r.Caller, r.Record())
	if err != nil || !first {
		return showRound(ctx, r, round, err)
	}
	return chat.Reply{
		Message: shareScreen(round, r.User.Name),
		Lost:    func(ctx context.Context) error { return r.Trainer.Unshare(ctx, r.Caller, round.ID) },
	}, nil
}

// shareScreen gives nothing away. Either side of an odd row has the same number of choices.
func shareScreen(round trainer.Round, name string) chat.Message {
	result, colour := "lost to the solver", screen.Neutral
	switch {
	case round.Points == trainer.MaxDailyPoints:
		result, colour = "won, flawlessly 🌟", screen.Gold
	case trainer.Won(round.Round):
		result = "won against the solver"
	case !round.Game.Over():
		result = "lost by resigning"
	}
	return chat.Message{
		Title: md.Dotted("Predict the Winner", round.Heading),
		Text: md.Lines(
			md.Name(name)+" "+result,
			"Call "+screen.Mark(round.Solved),
			md.Sentences("Game", marks(trainer.Choices(round.Round)), md.When(!round.Game.Over(), "🏳️"), md.When(round.Hints > 0, "💡")),
			fmt.Sprintf("%d of %d points · 🔥 Daily streak: %d", round.Points, trainer.MaxDailyPoints, round.Daily.Streak.Days),
			milestonesReached(round),
		),
		Colour: colour,
		// Its ID is not the post's, or a share could be taken for a post that is out.
		Rows: []chat.Row{chat.Buttons(primary(opener("Play", "daily")))},
	}
}
