package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
)

func share(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, first, err := r.Trainer.Share(ctx, r.Caller, r.Record())
	if err != nil || !first {
		return showRound(ctx, r, round, err)
	}
	return chat.Reply{
		Message: shareScreen(r.Language, round, r.User.Name),
		Lost:    func(ctx context.Context) error { return r.Trainer.Unshare(ctx, r.Caller, round.ID) },
	}, nil
}

// shareScreen gives nothing away. Either side of an odd row has the same number of choices.
func shareScreen(l say.Language, round trainer.Round, name string) chat.Message {
	status, _ := round.Status.(trainer.DailyStatus) // only a daily is shared
	name = md.Name(name)
	result, colour := l.Say("%s lost to the solver", name), screen.Neutral
	switch {
	case round.Points == trainer.MaxDailyPoints:
		result, colour = l.Say("%s won, flawlessly", name)+" 🌟", screen.Gold
	case trainer.Won(round.Round):
		result = l.Say("%s won against the solver", name)
	case !round.Game.Over():
		result = l.Say("%s lost by resigning", name)
	}
	return chat.Message{
		Title: md.Dotted(problem.Main().Name, l.Word(round.Heading)),
		Text: md.Lines(
			result,
			l.In("a prediction", "Call")+" "+screen.Mark(round.Solved),
			md.Sentences(l.Say("Game"), marks(trainer.Choices(round.Round)), md.When(!round.Game.Over(), "🏳️"), md.When(round.Hints > 0, "💡")),
			md.Dotted(l.Say("%d of %d points", round.Points, trainer.MaxDailyPoints), dailyStreak(l, status.Streak.Days)),
			milestonesReached(l, round.Streak, status),
		),
		Colour: colour,
		// Its ID is not the post's, or a share could be taken for a post that is out.
		Rows: []chat.Row{chat.Buttons(primary(opener(l.In("button", "Play"), "daily")))},
	}
}
