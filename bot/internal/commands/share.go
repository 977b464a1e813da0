package commands

import (
	"context"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/store"
)

func share(ctx context.Context, r *dispatch.Request, id store.ID) (chat.Reply, error) {
	round, first, err := r.Rounds.Share(ctx, r.Caller, id)
	if err != nil {
		return chat.Reply{}, err
	}
	if !first {
		return showRound(ctx, r, round)
	}
	return chat.Reply{
		Message: shareScreen(r.Language, round, r.User.Name),
		Lost:    func(ctx context.Context) error { return r.Rounds.Unshare(ctx, r.Caller, round.ID) },
	}, nil
}

// shareScreen gives nothing away. Either side of an odd row has the same number of choices.
func shareScreen(l say.Language, round rounds.Round, name string) chat.Message {
	status, _ := round.Status.(rounds.DailyStatus) // only a daily is shared
	name, moves := md.Name(name), rounds.Choices(round.Round)
	result, colour := l.Say("%s lost to the bot", name), screen.Neutral
	switch {
	case round.Points == rounds.MaxDailyPoints:
		result, colour = l.Say("%s won with a perfect score", name)+" 🌟", screen.Gold
	case rounds.Won(round.Round):
		result = l.Say("%s won against the bot", name)
	case !round.Game.Over():
		result = l.Say("%s lost by resigning", name)
	}
	return chat.Message{
		Title: md.Dotted(problem.Main().Name, l.Word(round.Heading)),
		Text: md.Lines(
			result,
			l.Say("Prediction: %s", screen.Mark(round.Solved)),
			l.Say("Moves: %s", marks(moves)+md.When(!round.Game.Over(), "🏳️")),
			marksKey(l, moves),
			md.When(round.Hints > 0, "💡 "+l.Say("Used a hint")),
			md.Dotted(l.Say("%d of %d points", round.Points, rounds.MaxDailyPoints), dailyStreak(l, status.Streak.Days)),
			milestonesReached(l, round.Streak, status),
		),
		Colour: colour,
		// Its ID is not the post's, or a share could be taken for a post that is out.
		Rows: []chat.Row{chat.Buttons(screen.Primary(screen.Opener("daily").Button(l.In("button", "Play"))))},
	}
}
