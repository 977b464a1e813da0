package commands

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/internal/phrase"
	"predictbot/store"
)

func dailyCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "daily", Description: phrase.New("Call today's row, then prove it. One try"), Options: []chat.Option{{
			Name: "number", Type: chat.Integer, Description: phrase.New("A past daily to replay, for no points"), Autocomplete: true, Min: 1, Max: math.MaxInt32,
		}}},
		Visibility: dispatch.Private,
		Run:        daily,
		Complete:   completeDaily,
		Buttons: []dispatch.Button{
			dispatch.On("daily", 1, daily), // the day of the post, which only tells posts apart
			dispatch.On("share", 1, share),
			opens("daily", daily),
		},
	}
}

func daily(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	number, past := r.Options["number"]
	if past {
		return startAside(ctx, r, trainer.Wanted{Source: trainer.SourceReplay, Number: number.Int})
	}
	return startAside(ctx, r, trainer.Wanted{Source: store.SourceDaily})
}

func completeDaily(ctx context.Context, r *dispatch.Request, typed string) (choices []chat.Choice, err error) {
	digits := strings.TrimLeft(strings.TrimSpace(typed), "#")
	number := r.Options["number"].Int
	if number != 0 {
		digits = strconv.Itoa(number)
	}
	if strings.Trim(digits, "0123456789") != "" {
		return nil, nil
	}
	past, err := r.Trainer.PastDailies(ctx, r.Caller, digits, chat.MaxChoices)
	for _, daily := range past {
		result := "missed"
		if daily.Played {
			result = md.Count(daily.Points, "point")
		}
		number := strconv.Itoa(daily.Number)
		choices = append(choices, chat.Choice{Name: md.Dotted("#"+number, screen.LongDate(say.Language{}, daily.Day), result), Value: number})
	}
	return choices, err
}

// dailyWelcome is what a daily adds to its question.
func dailyWelcome(round trainer.Round) string {
	if round.Daily == nil {
		return ""
	}
	streak := round.Daily.Streak
	return md.Lines(
		"One try: call the winner, then play the winning side.",
		md.When(streak.Days > 0, fmt.Sprintf("🔥 Your %d-day streak rides on it.", streak.Days)),
		lapse(round.Daily.Lapsed),
	)
}

// lapse acknowledges a streak that has ended.
func lapse(s store.Streak) string {
	if s.Days == 0 {
		return ""
	}
	lost := md.When(s.Freezes > 0, ", and "+md.Count(s.Freezes, "freeze")+" went with it")
	return fmt.Sprintf("Your %d-day streak has ended%s. Your best is %d.", s.Days, lost, max(s.Best, s.Days))
}

func dailyEarnings(round trainer.Round) string {
	streak := round.Daily.Streak
	reasons := md.Join(", ",
		md.When(round.Solved, "the call"), md.When(trainer.Won(round.Round), "the win"), md.When(trainer.Flawless(round.Round), "best moves"))
	points := md.Bold(fmt.Sprintf("%d of %d points", round.Points, trainer.MaxDailyPoints)) + md.When(reasons != "", " for "+reasons)
	if round.Points == trainer.MaxDailyPoints {
		points = md.Bold(fmt.Sprintf("🌟 A flawless day: %d of %[1]d points!", trainer.MaxDailyPoints))
	}
	return md.Lines(
		points,
		md.Dotted("🔥 Daily streak: "+strconv.Itoa(streak.Days), md.When(streak.Freezes > 0, md.Count(streak.Freezes, "freeze")+" in hand")),
		md.When(round.FreezesSpent > 0, "🧊 You spent "+md.Count(round.FreezesSpent, "freeze")+" to keep your streak."),
		md.When(round.FreezeEarned, "🧊 You earned a freeze. It covers one missed day."),
		milestonesReached(round),
		md.Small(dailyStanding(round.Daily)),
	)
}

func milestonesReached(round trainer.Round) string {
	reached := md.Join(" and ",
		md.When(slices.Contains(trainer.StreakMilestones(), round.Streak), fmt.Sprintf("a %d-day streak", round.Streak)),
		md.When(round.Daily.FirstSunday, "a first flawless Sunday"),
	)
	return md.When(reached != "", "🏅 "+md.Bold("Milestone: "+reached))
}

func dailyStanding(status *trainer.DailyStatus) string {
	standing := "You are the first to finish."
	if status.Tally.Played > 1 {
		standing = fmt.Sprintf("You are #%d of %d so far, and %d called it right.", status.Ahead+1, status.Tally.Played, status.Tally.Right)
	}
	if status.NextAt.IsZero() {
		return standing + " The next is already open: " + chat.Mention("daily")
	}
	return standing + " The next opens " + md.Relative(status.NextAt) + "."
}

// dailyButtons puts Share before a round's own buttons, and leads on to more play.
func dailyButtons(round trainer.Round, own []chat.Button) []chat.Row {
	share := primary(about("Share", "share", round.ID))
	share.Disabled = round.Shared
	onward := []chat.Button{opener("Predict", "predict"), opener("Rush", "rush")}
	if round.Daily.ReviewsDue > 0 {
		onward = []chat.Button{opener("Review ("+dueCount(round.Daily.ReviewsDue)+")", "review"), opener("Predict", "predict")}
	}
	return []chat.Row{chat.Buttons(append([]chat.Button{share}, own...)...), chat.Buttons(onward...)}
}
