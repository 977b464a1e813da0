package commands

import (
	"context"
	"fmt"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
)

func dailyCommand() dispatch.Command {
	return dispatch.Command{
		Command:    chat.Command{Name: "daily", Description: "Call today's row, then prove it. One try"},
		Visibility: dispatch.Private,
		Run:        daily,
		// The number after "daily" is the day of the post, which only tells posts apart.
		Buttons: []dispatch.Button{dispatch.On("daily", 1, daily), dispatch.On("share", 1, share)},
	}
}

func daily(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	reply, err := (request{r}).showRound(r.Trainer.Daily(ctx, r.Caller))
	return dispatch.Aside(reply.Message), err
}

func share(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	round, first, err := r.Trainer.Share(ctx, r.Caller, r.Record())
	if err != nil || !first {
		return (request{r}).showRound(round, err)
	}
	return chat.Reply{
		Message: shareView(round, r.User.Name),
		Lost:    func(ctx context.Context) error { return r.Trainer.Unshare(ctx, r.Caller, round.ID) },
	}, nil
}

func dailyName(number int) string { return "Daily #" + strconv.Itoa(number) }

func dailyView(round trainer.Round) (m chat.Message) {
	switch {
	case round.Call == 0:
		m = questionView(round)
		m.Text = md.Paragraphs(m.Text, "You have one try: call the winner, then play the winning side against the solver.")
	case !round.Finished():
		m = gameView(round)
		m.Text = md.Paragraphs(m.Text, grade(round)+".")
	default:
		m = resultView(round.Round)
		m.Text = md.Paragraphs(md.Lines(m.Text, grade(round)+"."), md.Lines(dailyPoints(round), streakLine(round)), dailyStanding(round))
		m.Buttons = []chat.Button{
			{Label: "Share", ID: dispatch.ButtonID("share", int64(round.ID)), Style: chat.Primary, Disabled: round.Shared},
			{Label: "Explain", ID: dispatch.ButtonID("explain", int64(round.ID))},
		}
	}
	m.Title = md.Dotted(dailyName(round.Daily.Number), m.Title)
	return m
}

func dailyPoints(round trainer.Round) string {
	parts := md.Join(", ", md.When(round.Solved, "the call"), md.When(trainer.Won(round.Round), "the win"), md.When(trainer.Flawless(round.Round), "flawless play"))
	return md.Bold(fmt.Sprintf("%d of %d points", round.Points, trainer.MaxDailyPoints)) + md.When(parts != "", ": "+parts)
}

func streakLine(round trainer.Round) string {
	streak := round.Daily.Streak
	return md.Lines(
		md.Dotted("Daily streak: "+strconv.Itoa(streak.Days), md.When(streak.Freezes > 0, md.Count(streak.Freezes, "freeze")+" in hand")),
		md.When(round.FreezesSpent > 0, "🧊 You spent "+md.Count(round.FreezesSpent, "freeze")+" to keep your streak."),
		md.When(round.FreezeEarned, "🧊 You earned a freeze. It covers one missed day."),
	)
}

func dailyStanding(round trainer.Round) string {
	status := round.Daily
	standing := "You are the first to finish."
	if status.Tally.Played > 1 {
		standing = fmt.Sprintf("You are #%d of %d so far, and %d called it right.", status.Ahead+1, status.Tally.Played, status.Tally.Right)
	}
	if status.NextAt.IsZero() {
		return standing + " The next daily is already open: /daily."
	}
	return standing + " The next daily opens " + md.Relative(status.NextAt) + "."
}

// shareView gives nothing away. Either side of an odd row has the same number of choices.
func shareView(round trainer.Round, name string) chat.Message {
	call, squares := "❌", ""
	if round.Solved {
		call = "✅"
	}
	for _, move := range trainer.Choices(round.Round) {
		squares += gradeSquare[move.Grade]
	}
	return chat.Message{
		Title: dailyName(round.Daily.Number),
		Text: md.Lines(
			md.Name(name),
			"Call "+call,
			"Game "+md.Join(" ", squares, md.When(!round.Game.Over(), "🏳️"), md.When(round.Hints > 0, "💡")),
			md.Dotted(md.Count(round.Points, "point"), "Daily streak: "+strconv.Itoa(round.Daily.Streak.Days)),
		),
		Footer: "Play it with /daily",
		Colour: screen.Neutral,
	}
}
