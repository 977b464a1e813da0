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
	playPostRoute     = dispatch.NewRoute("daily", dispatch.OneNumber[puzzles.Date]) // Play on the post of a day
	explainDailyRoute = dispatch.NewRoute("daily.explain", dispatch.OneNumber[puzzles.Date])
	shareRoute        = dispatch.NewRoute("share", dispatch.Record)
)

func dailyCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "daily", Description: phrase.New("Predict who wins today's puzzle, then beat the bot"), Options: []chat.Option{{
			Name: "number", Type: chat.Integer, Description: phrase.New("The number of an earlier daily puzzle to play again (no points)"), Autocomplete: true, Min: 1, Max: math.MaxInt32,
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
	if number, past := r.Options["number"]; past {
		return start(ctx, r, rounds.Wanted{Source: store.SourceReplay, Number: number.Int})
	}
	return start(ctx, r, rounds.Wanted{Source: store.SourceDaily})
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
	if err != nil {
		return nil, err
	}
	for _, daily := range past {
		result := r.In("a daily", "not played")
		if daily.Played {
			result = screen.Points(r.Language, daily.Points)
		}
		number := strconv.Itoa(daily.Number)
		choices = append(choices, chat.Choice{Name: md.Dotted("#"+number, screen.LongDate(r.Language, daily.Day), result), Value: number})
	}
	return choices, nil
}

func explainDaily(ctx context.Context, r *dispatch.Request, day puzzles.Date) (chat.Reply, error) {
	row, err := r.Rounds.ClosedDaily(ctx, r.Caller, day)
	if err != nil {
		return chat.Reply{}, err
	}
	return study(ctx, r, row)
}

// addDaily adds the daily's instructions and, once it is finished, its points and streak.
func (v *roundView) addDaily(status rounds.DailyStatus) {
	streak := status.Streak
	v.intro = md.Lines(
		v.Say("**First,** predict the winner, for 10 points. **Then** try to beat the bot on this row, for up to 20 more. You get one try."),
		md.When(streak.Days > 0, "🔥 "+v.Count(streak.Days, "Finish it to keep your %d-day streak.", "Finish it to keep your %d-day streak.", streak.Days)),
		v.endedStreak(status.Lapsed),
	)
	v.gameIntro = md.Small(v.Say("You play the side that can win. A win earns 10 points, and a bonus of 10 if you make only the best moves with no hint."))
	if !v.Finished() {
		return
	}
	v.resultTitle = md.When(v.Points == rounds.MaxDailyPoints, "🌟 ") + v.Say("%d of %d points", v.Points, rounds.MaxDailyPoints)
	v.effects = md.Lines(
		md.Dotted(dailyStreak(v.Language, streak.Days), freezes(v.Language, streak.Freezes)),
		md.When(streak.Days == 1, md.Small(v.Say("Your streak grows each day that you finish the daily puzzle, win or lose."))),
		md.When(v.FreezesSpent > 0, "🧊 "+v.Count(v.FreezesSpent, "You missed %d day, but a streak freeze saved your streak.",
			"You missed %d days, but streak freezes saved your streak.", v.FreezesSpent)),
		md.When(v.FreezeEarned, "🧊 "+v.Say("You earned a streak freeze. It saves your streak if you miss a day.")),
		milestonesReached(v.Language, v.Streak, status),
		md.Small(v.dailyStanding(status)),
	)
	share := screen.Primary(shareRoute.Button(v.Say("Share"), v.ID))
	share.Disabled = v.Shared
	v.endButtons = []chat.Button{share, screen.ExplainButton(v.Language, screen.ExplainRoundRoute, v.ID), v.nextStep(status)}
}

// addServerDailyLinks warns a member who plays outside a server that this daily is a different
// one. It links to the dailies of the servers where they have set a reminder.
func (v *roundView) addServerDailyLinks(ctx context.Context, r *dispatch.Request) error {
	const mostLinks = 3
	if !r.Caller.Personal() {
		return nil
	}
	venues, err := r.Reminders.ServerReminders(ctx, r.Caller)
	if err != nil {
		return err
	}
	v.note = md.Small(v.Say("This is your personal daily puzzle. It doesn't count for your streak in any server."))
	for _, venue := range venues[:min(len(venues), mostLinks)] {
		v.note = md.Lines(v.note, md.Small(v.Say("Play the server's daily puzzle in %s.", md.Channel(venue.Channel))))
		v.links = append(v.links, serverDailyButton(v.Language, venue))
	}
	return nil
}

// endedStreak tells the member of a streak that has ended since they last played, if any.
func (v roundView) endedStreak(s store.Streak) string {
	if s.Days == 0 {
		return ""
	}
	return md.Sentences(
		v.Count(s.Days, "Your %d-day streak has ended.", "Your %d-day streak has ended.", s.Days),
		md.When(s.Freezes > 0, v.Count(s.Freezes, "You missed more days than your %d streak freeze could cover.", "You missed more days than your %d streak freezes could cover.", s.Freezes)),
		v.Say("Your longest streak: %d.", max(s.Best, s.Days)),
	)
}

func milestonesReached(l say.Language, streak int, status rounds.DailyStatus) string {
	reached := phrase.Join(", ",
		phrase.When(slices.Contains(streaks.Milestones(), streak), streakOf(streak)),
		phrase.When(status.FirstSunday, phrase.New("your first perfect score on a Sunday")),
	)
	return md.When(!reached.IsZero(), "🏅 "+md.Bold(l.Say("Milestone: %v", reached)))
}

func (v roundView) dailyStanding(status rounds.DailyStatus) string {
	standing := v.Say("You are the first to finish today.")
	if status.Tally.Played > 1 {
		standing = v.Say("You are #%d of %d players so far, and %s predicted right.", status.Ahead+1, status.Tally.Played, screen.Percent(status.Tally))
	}
	if status.NextAt.IsZero() {
		return md.Sentences(standing, v.Say("The next puzzle is already open: %s", chat.Mention("daily")))
	}
	return md.Sentences(standing, v.Say("The next puzzle opens %s.", md.Relative(status.NextAt)))
}

func (v roundView) nextStep(status rounds.DailyStatus) chat.Button {
	retry := v.retryButton()
	switch {
	case status.Struggling:
		return learn.LessonButton(v.Say("Take a lesson"), problem.Main(), 0)
	case retry != nil:
		return retry[0]
	case status.ReviewsDue > 0:
		return screen.Opener("review").Button(v.Say("Review mistakes (%s)", dueCount(status.ReviewsDue)))
	default:
		return predictButton(v.Language)
	}
}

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
	result, colour := l.Say("%s lost to the bot", name), chat.Neutral
	switch {
	case round.Points == rounds.MaxDailyPoints:
		result, colour = l.Say("%s won with a perfect score", name)+" 🌟", chat.Gold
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
		Rows: []chat.Row{chat.Buttons(playDailyButton(l))},
	}
}
