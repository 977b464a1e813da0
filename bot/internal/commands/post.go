package commands

import (
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/internal/md"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/internal/text"
	"predictbot/puzzles"
	"predictbot/store"
)

// PostMessage returns a server's daily post. It pings nobody until the caller says so.
func PostMessage(s dispatch.Services, post posts.Post) (chat.Message, error) {
	l, daily := s.Languages.For(post.Language), post.Daily
	buttons := []chat.Button{
		screen.Primary(playPostRoute.Button(l.In("button", "Play"), daily.Day)),
		offerReminderRoute.Button(l.Say("Remind me")),
	}
	if post.Recap.Daily.Day != 0 {
		buttons = append(buttons, explainDailyRoute.Button(l.Say("Explain yesterday"), post.Recap.Daily.Day))
	}
	statesRules := post.StatesRules && (len(post.LastWeek) == 0 || len(post.Finishers) == 0) // a phone has no room for all three
	lastWeek := lastWeekText(l, post.LastWeek)
	today, yesterday := rollsOf(post.Finishers), rollsOf(post.Recap.Finishers)
	if post.Private {
		today, yesterday = nil, nil
	}
	others := md.Lines(md.When(statesRules, screen.Rules(l)), recapText(l, post, ""), lastWeek)
	shareLines(slices.Concat(today, yesterday), postLines-linesOf(others))
	m := chat.Message{
		Content: md.When(post.Role != 0, md.Role(post.Role)),
		Title:   md.Dotted(l.Word(dailies.Name(daily.Number)), screen.WhoWins(l)),
		Text: md.Lines(
			screen.SmallRow(daily.Row),
			md.When(statesRules, screen.Rules(l)),
			md.When(len(post.Finishers) == 0 && lastWeek == "", l.Say("Call it, then beat the solver: press **Play**, or use %s.", chat.Mention("daily"))),
			md.When(len(post.Finishers) > 0, md.Bold(l.Say("Finished: %d", len(post.Finishers)))),
			rollsText(l, today),
		),
		Footer:     md.Dotted(md.Plain(daily.Title), screen.ShortDate(l, daily.Day)),
		Colour:     screen.Neutral,
		Postscript: md.Lines(recapText(l, post, rollsText(l, yesterday)), lastWeek),
		Rows:       []chat.Row{chat.Buttons(buttons...)},
	}
	return screen.WithBoard(s.Studio, l, m, puzzles.Game{Row: daily.Row}, 0)
}

func recapText(l say.Language, post posts.Post, names string) string {
	recap := post.Recap
	if recap.Daily.Day == 0 {
		return ""
	}
	right := 0
	var milestones []string
	for _, f := range recap.Finishers {
		if f.Called {
			right++
		}
		if slices.Contains(streaks.Milestones(), f.Streak) {
			milestones = append(milestones, fmt.Sprintf("%s (%d)", text.Shorten(f.Name, longestName), f.Streak))
		}
	}
	played := l.Say("**Yesterday**: nobody played")
	if len(recap.Finishers) > 0 {
		played = l.Say("**Yesterday**: %d played, %d called it right", len(recap.Finishers), right)
	}
	return md.Lines(
		played,
		names,
		md.When(!post.Private && len(milestones) > 0, "🏅 "+l.Say("Streaks: %s", screen.Names(l, milestones, 45))),
		md.When(!recap.Open, l.Say("The answer: %s", spoiler(l, recap.Daily.Row))),
		md.When(post.ServerStreak > 1 && len(post.LastWeek) == 0, "🔥 "+l.Say("Server streak: %d days", post.ServerStreak)),
	)
}

func spoiler(l say.Language, row puzzles.Row) string {
	game, winner := puzzles.Perfect(row), row.Winner()
	return "||" + screen.Verdict(l, winner) + ", " + l.In("a score", "%d to %d", game.Total(winner), game.Total(winner.Other())) + "||"
}

// lastWeekText has a line for each place, which members share only if their other points are equal too.
func lastWeekText(l say.Language, podium []store.Standing) string {
	if len(podium) == 0 {
		return ""
	}
	lines := []string{md.Bold(l.Say("Last week"))}
	for len(podium) > 0 {
		first := podium[0]
		var names []string
		for ; len(podium) > 0 && podium[0].Rank == first.Rank; podium = podium[1:] {
			names = append(names, podium[0].Name)
		}
		lines = append(lines, medal(first.Rank)+" "+md.Dotted(screen.Names(l, names, 45), screen.Points(l, int(first.Score))))
	}
	return md.Lines(lines...)
}

// WelcomeMessage greets a server that has just added the bot.
func WelcomeMessage(l say.Language) chat.Message {
	return chat.Message{
		Title: problem.Main().Name,
		Text: md.Paragraphs(
			screen.Rules(l),
			l.Say("**Play** opens today's puzzle: say who wins with perfect play, and then beat the solver."),
			l.Say("**Set up** lets a moderator choose the channel for a post each day."),
		),
		Colour: screen.Neutral,
		Rows:   []chat.Row{chat.Buttons(screen.Primary(screen.Opener("daily").Button(l.In("button", "Play"))), screen.Opener("settings").Button(l.Say("Set up")))},
	}
}
