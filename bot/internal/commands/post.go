package commands

import (
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

// PostMessage returns a server's daily post. An edit must allow the role's mention
// too, or the post loses its highlight. Discord notifies nobody of an edit.
//
// The post never says who won a row, since a past daily can come back as homework or in a quiz.
// Explain yesterday tells that in private, to members who may know it.
func PostMessage(s dispatch.Services, post posts.Post) chat.Message {
	l, daily := s.Languages.For(post.Language), post.Today.Daily
	buttons := []chat.Button{
		screen.Primary(playPostRoute.Button(l.In("button", "Play"), daily.Day)),
		offerReminderRoute.Button(l.Say("Remind me")),
	}
	if post.Yesterday.Daily.Day != 0 {
		buttons = append(buttons, explainDailyRoute.Button(l.Say("Explain yesterday"), post.Yesterday.Daily.Day))
	}
	m := chat.Message{
		Content:  md.When(post.Role != 0, md.Role(post.Role)),
		PingRole: post.Role,
		Title:    md.Dotted(l.Word(dailies.Name(daily.Number)), screen.WhoWins(l)),
		Footer:   md.Dotted(md.Plain(daily.Title), screen.ShortDate(l, daily.Day)),
		Rows:     []chat.Row{chat.Buttons(buttons...)},
		Picture:  screen.Board(s.Studio, l, puzzles.Game{Row: daily.Row}, 0),
	}
	m.Text, m.Postscript = postTexts(l, post, postLines-linesOf(m.Title, wideTypeWidth)-linesOf(m.Footer, lineWidth))
	return m
}

// postTexts returns what stands above and below the board, in so many lines.
// The row, the rules and the count are always there. Yesterday gets the room that is left last.
func postTexts(l say.Language, post posts.Post, lines int) (above, below string) {
	row, rules, finished := post.Today.Daily.Row, screen.Rules(l), len(post.Today.Finishers)
	count := md.When(finished > 0, md.Bold(l.Say("Finished: %d", finished)))
	lines -= linesOf(row.String(), wideTypeWidth) + linesOf(md.Lines(rules, count), lineWidth)
	room := postRoom{l, max(lines, leastRoom)}

	invitation := plainLine(l.Say("Press **Play** to predict the winner, then beat the bot."))
	week := weekLines(l, post)
	summary := plainLine(yesterdayText(l, post.Yesterday))
	celebrations := []*postLine{plainLine(serverStreakText(l, post.ServerStreak))}
	var today, yesterday []*postLine
	if !post.Private {
		today, yesterday = pointsLines(l, post.Today.Finishers), pointsLines(l, post.Yesterday.Finishers)
		celebrations = append(milestoneLines(l, post.Yesterday.Finishers), celebrations...)
	}
	room.offer(week...)
	room.offer(today...)
	room.offer(invitation)
	room.offer(summary)
	room.addNames(slices.Concat(week, today)...)
	if summary.text != "" {
		room.offer(yesterday...)
		room.offer(celebrations...)
		room.addNames(slices.Concat(yesterday, celebrations)...)
	}

	above = md.Lines(screen.SmallRow(row), rules, invitation.text, count, textOf(today...))
	below = md.Lines(textOf(week...), summary.text, textOf(yesterday...), textOf(celebrations...))
	return above, below
}

// pointsLines returns a line of names for each number of points above zero. The finishers come highest first.
func pointsLines(l say.Language, finishers []store.Finisher) (lines []*postLine) {
	for i, f := range finishers {
		if f.Points == 0 {
			break
		}
		if i == 0 || f.Points != finishers[i-1].Points {
			lines = append(lines, &postLine{wording: func(names string) string { return md.Dotted(screen.Points(l, f.Points), names) }})
		}
		line := lines[len(lines)-1]
		line.names = append(line.names, postName(f.Name))
	}
	return lines
}

func yesterdayText(l say.Language, yesterday posts.Results) string {
	if len(yesterday.Finishers) == 0 {
		return ""
	}
	right := 0
	for _, f := range yesterday.Finishers {
		if f.Right {
			right++
		}
	}
	// Translators: the first number is how many members predicted the winner, and the second how many finished.
	return l.Count(right, "**Yesterday:** %d of %d predicted right", "**Yesterday:** %d of %d predicted right", right, len(yesterday.Finishers))
}

// milestoneLines returns a line of those whose streak reached a milestone, if any did.
func milestoneLines(l say.Language, finishers []store.Finisher) []*postLine {
	line := &postLine{wording: func(names string) string { return "🏅 " + l.Say("Days in a row: %s", names) }}
	for _, f := range finishers {
		if slices.Contains(streaks.Milestones(), f.Streak) {
			line.names = append(line.names, fmt.Sprintf("%s (%d)", postName(f.Name), f.Streak))
		}
	}
	if len(line.names) == 0 {
		return nil
	}
	return []*postLine{line}
}

func serverStreakText(l say.Language, days int) string {
	return md.When(days > 1, "🔥 "+l.Count(days, "This server has played %d day in a row", "This server has played %d days in a row", days))
}

// weekLines returns a heading and a line for each place, if the post announces a week.
func weekLines(l say.Language, post posts.Post) []*postLine {
	week := post.Winners
	if len(week.Places) == 0 {
		return nil
	}
	heading := l.Say("Last week")
	if week.Monday != usecase.Monday(post.Day)-7 {
		heading = l.Say("Week of %v", week.Monday.Phrase())
	}
	regulars := l.Count(week.Regulars, "%d member played every day", "%d members played every day", week.Regulars)
	lines := []*postLine{plainLine(md.Dotted(md.Bold(heading), md.When(week.Regulars > 0, regulars)))}
	for i, place := range week.Places {
		if i == 0 || place.Rank != week.Places[i-1].Rank {
			lines = append(lines, &postLine{wording: func(names string) string { return placeText(l, place, names) }})
		}
		line := lines[len(lines)-1]
		line.names = append(line.names, postName(place.Name))
	}
	return lines
}

func placeText(l say.Language, place store.Standing, names string) string {
	result := md.Dotted(names, screen.Points(l, int(place.Score)))
	if place.Rank <= store.LastMedal {
		return medal(place.Rank) + " " + result
	}
	// Translators: the best of the members who have won no medal lately. %s is like "Ada · 120 points". Keep it short.
	return "⭐ " + l.Say("Best with no medal in %d weeks: %s", store.MedalFreeWeeks, result)
}

// playFromPost opens the member's daily, and says so if that is not the one on the post.
func playFromPost(ctx context.Context, r *dispatch.Request, posted puzzles.Date) (chat.Reply, error) {
	round, err := r.Rounds.Start(ctx, r.Caller, rounds.Wanted{Source: store.SourceDaily})
	if err != nil {
		return chat.Reply{}, err
	}
	reply, err := showRound(ctx, r, round)
	if err != nil {
		return chat.Reply{}, err
	}
	switch {
	case round.Day > posted:
		reply.Content = r.Say("That post is from %v, so I opened today's puzzle. To replay an old one for no points, give %s its number.",
			phrase.Day(posted.Time()), chat.Mention("daily"))
	case round.Day < posted && round.Day != 0:
		reply.Content = r.Say("You have not finished yesterday's puzzle, so it comes first. Press **Play** again afterwards for today's.")
	}
	return dispatch.Aside(reply.Message), nil
}

// WelcomeMessage greets a server that has just added the bot.
func WelcomeMessage(l say.Language) chat.Message {
	return chat.Message{
		Title: problem.Main().Name,
		Text: md.Paragraphs(
			l.Say("Hello! I bring a new puzzle every day. Each one is a game on a row of numbers."),
			screen.Rules(l),
			l.Say("Press **Play** for today's puzzle. Predict who wins if both players make their best moves, then play the game against me."),
			l.Say("Do you manage this server? Press **Set up** to choose where and when I post each day's puzzle."),
		),
		Rows: []chat.Row{chat.Buttons(playDailyButton(l), screen.Opener("settings").Button(l.Say("Set up")))},
	}
}
