package commands

import (
	"context"
	"fmt"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/trainer"
)

func dailyCommand() command {
	return command{
		Command:    chat.Command{Name: "daily", Description: "Call today's row, then prove it. One try"},
		visibility: private,
		run:        daily,
		// The number after "daily" is the day of the post, which only tells posts apart.
		buttons: []button{{"daily", 1, daily}, {"share", 1, share}},
	}
}

func daily(ctx context.Context, r *request) (chat.Reply, error) {
	reply, err := r.showRound(r.trainer.Daily(ctx, r.caller))
	return aside(reply.Message), err
}

func share(ctx context.Context, r *request) (chat.Reply, error) {
	round, first, err := r.trainer.Share(ctx, r.caller, r.record())
	if err != nil || !first {
		return r.showRound(round, err)
	}
	return chat.Reply{
		Message: shareView(round, r.User.Name),
		Lost:    func(ctx context.Context) error { return r.trainer.Unshare(ctx, r.caller, round.ID) },
	}, nil
}

func dailyName(number int) string { return "Daily #" + strconv.Itoa(number) }

func dailyView(round trainer.Round) (m chat.Message) {
	switch {
	case round.Call == 0:
		m = questionView(round)
		m.Text = paragraphs(m.Text, "You have one try: call the winner, then play the winning side against the solver.")
	case !round.Finished():
		m = gameView(round)
		m.Text = paragraphs(m.Text, grade(round)+".")
	default:
		m = resultView(round.Round)
		m.Text = paragraphs(lines(m.Text, grade(round)+"."), lines(dailyPoints(round), streakLine(round)), dailyStanding(round))
		m.Buttons = []chat.Button{
			{Label: "Share", ID: buttonID("share", int64(round.ID)), Style: chat.Primary, Disabled: round.Shared},
			{Label: "Explain", ID: buttonID("explain", int64(round.ID))},
		}
	}
	m.Title = dotted(dailyName(round.Daily.Number), m.Title)
	return m
}

func dailyPoints(round trainer.Round) string {
	parts := join(", ", when(round.Solved, "the call"), when(trainer.Won(round.Round), "the win"), when(trainer.Flawless(round.Round), "flawless play"))
	return bold(fmt.Sprintf("%d of %d points", round.Points, trainer.MaxDailyPoints)) + when(parts != "", ": "+parts)
}

func streakLine(round trainer.Round) string {
	streak := round.Daily.Streak
	return lines(
		dotted("Daily streak: "+strconv.Itoa(streak.Days), when(streak.Freezes > 0, count(streak.Freezes, "freeze")+" in hand")),
		when(round.FreezesSpent > 0, "🧊 You spent "+count(round.FreezesSpent, "freeze")+" to keep your streak."),
		when(round.FreezeEarned, "🧊 You earned a freeze. It covers one missed day."),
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
	return standing + " The next daily opens " + relative(status.NextAt) + "."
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
		Text: lines(
			bold(escape(name)),
			"Call "+call,
			"Game "+join(" ", squares, when(!round.Game.Over(), "🏳️"), when(round.Hints > 0, "💡")),
			dotted(count(round.Points, "point"), "Daily streak: "+strconv.Itoa(round.Daily.Streak.Days)),
		),
		Footer: "Play it with /daily",
		Colour: neutral,
	}
}
