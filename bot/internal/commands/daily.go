package commands

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/learn"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

var (
	playPostRoute     = dispatch.NewRoute("daily", dayFields) // Play on the post of a day
	explainDailyRoute = dispatch.NewRoute("daily.explain", dayFields)
	shareRoute        = dispatch.NewRoute("share", dispatch.Record)
)

func dayFields(day *puzzles.Date) []dispatch.Field { return []dispatch.Field{dispatch.Number(day)} }

func dailyCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "daily", Description: phrase.New("Call today's row, then prove it. One try"), Options: []chat.Option{{
			Name: "number", Type: chat.Integer, Description: phrase.New("A past daily to replay, for no points"), Autocomplete: true, Min: 1, Max: math.MaxInt32,
		}}},
		Visibility: dispatch.Private,
		Run:        daily,
		Complete:   completeDaily,
		Buttons: []dispatch.Button{
			playPostRoute.Handle(playFromPost),
			shareRoute.Handle(share),
			explainDailyRoute.Handle(explainDaily),
			screen.Opener("daily").Handle(daily),
		},
	}
}

func daily(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	number, past := r.Options["number"]
	if past {
		return startAside(ctx, r, rounds.Wanted{Source: store.SourceReplay, Number: number.Int})
	}
	return startAside(ctx, r, rounds.Wanted{Source: store.SourceDaily})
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
	past, err := r.Rounds.PastDailies(ctx, r.Caller, digits, chat.MaxChoices)
	for _, daily := range past {
		result := r.In("a daily", "missed")
		if daily.Played {
			result = screen.Points(r.Language, daily.Points)
		}
		number := strconv.Itoa(daily.Number)
		choices = append(choices, chat.Choice{Name: md.Dotted("#"+number, screen.LongDate(r.Language, daily.Day), result), Value: number})
	}
	return choices, err
}

func explainDaily(ctx context.Context, r *dispatch.Request, day puzzles.Date) (chat.Reply, error) {
	row, err := r.Rounds.ClosedDaily(ctx, r.Caller, day)
	if err != nil {
		return chat.Reply{}, err
	}
	return study(ctx, r, row)
}

func (v *roundView) trimDaily(status rounds.DailyStatus) {
	streak := status.Streak
	v.welcome = md.Lines(
		v.Say("One try: call the winner, then play the winning side."),
		md.When(streak.Days > 0, "🔥 "+v.Count(streak.Days, "Finish it to keep your %d-day streak.", "Finish it to keep your %d-day streak.", streak.Days)),
		v.lapse(status.Lapsed),
	)
	if !v.Finished() {
		return
	}
	v.lead = md.When(v.Points == rounds.MaxDailyPoints, "🌟 ") + v.Say("%d of %d points", v.Points, rounds.MaxDailyPoints)
	v.earnings = md.Lines(
		md.Dotted(dailyStreak(v.Language, streak.Days), freezes(v.Language, streak.Freezes)),
		md.When(v.FreezesSpent > 0, "🧊 "+v.Count(v.FreezesSpent, "You spent %d freeze to keep your streak.", "You spent %d freezes to keep your streak.", v.FreezesSpent)),
		md.When(v.FreezeEarned, "🧊 "+v.Say("You earned a freeze. It covers one missed day.")),
		milestonesReached(v.Language, v.Streak, status),
		md.Small(v.dailyStanding(status)),
	)
	share := screen.Primary(shareRoute.Button(v.Say("Share"), v.ID))
	share.Disabled = v.Shared
	v.onward = []chat.Button{share, screen.ExplainButton(v.Language, screen.ExplainRoundRoute, v.ID), v.nextStep(status)}
}

// trimPersonal tells a member who is reminded of a server's daily that this is another, and links that one.
func (v *roundView) trimPersonal(ctx context.Context, r *dispatch.Request) error {
	const mostLinks = 3
	if !r.Caller.Personal() {
		return nil
	}
	venues, err := r.Reminders.ServerReminders(ctx, r.Caller)
	v.aside = md.Small(v.Say("This daily is yours alone. It does not count for your streak in any server."))
	var links chat.Row
	for _, venue := range venues[:min(len(venues), mostLinks)] {
		v.aside = md.Lines(v.aside, md.Small(v.Say("The server's daily is in %s.", md.Channel(venue.Channel))))
		links.Buttons = append(links.Buttons, serverDailyButton(v.Language, venue))
		v.links = []chat.Row{links}
	}
	return err
}

// lapse acknowledges a streak that has ended.
func (v roundView) lapse(s store.Streak) string {
	if s.Days == 0 {
		return ""
	}
	return md.Sentences(
		v.Count(s.Days, "Your %d-day streak has ended.", "Your %d-day streak has ended.", s.Days),
		md.When(s.Freezes > 0, v.Count(s.Freezes, "It used up %d freeze.", "It used up %d freezes.", s.Freezes)),
		v.Say("Your best is %d.", max(s.Best, s.Days)),
	)
}

func milestonesReached(l say.Language, streak int, status rounds.DailyStatus) string {
	reached := phrase.Join(", ",
		phrase.When(slices.Contains(streaks.Milestones(), streak), streakOf(streak)),
		phrase.When(status.FirstSunday, phrase.New("a first flawless Sunday")),
	)
	return md.When(!reached.IsZero(), "🏅 "+md.Bold(l.Say("Milestone: %v", reached)))
}

func (v roundView) dailyStanding(status rounds.DailyStatus) string {
	standing := v.Say("You are the first to finish.")
	if status.Tally.Played > 1 {
		standing = v.Say("You are #%d of %d so far. Right calls: %d.", status.Ahead+1, status.Tally.Played, status.Tally.Right)
	}
	if status.NextAt.IsZero() {
		return md.Sentences(standing, v.Say("The next is already open: %s", chat.Mention("daily")))
	}
	return md.Sentences(standing, v.Say("The next opens %s.", md.Relative(status.NextAt)))
}

func (v roundView) nextStep(status rounds.DailyStatus) chat.Button {
	retry := v.retryButton()
	switch {
	case status.Struggling:
		return learn.LessonButton(v.Say("Take a lesson"), problem.Main(), 0)
	case retry != nil:
		return retry[0]
	case status.ReviewsDue > 0:
		return screen.Opener("review").Button(v.Say("Review (%s)", dueCount(status.ReviewsDue)))
	default:
		return predictButton(v.Language)
	}
}
