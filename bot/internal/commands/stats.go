package commands

import (
	"cmp"
	"context"
	"fmt"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/lesson"
	"predictbot/bot/internal/md"
	"predictbot/bot/internal/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/puzzles"
	"predictbot/store"
)

func statsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "stats", Description: "See ratings, streaks and weak themes", Options: []chat.Option{
			{Name: "member", Type: chat.Member, Description: "Whose (default: yours)"},
		}},
		Run: stats,
	}
}

func stats(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	s, err := r.Trainer.Stats(ctx, r.Caller, cmp.Or(r.Person("member"), trainer.Person(r.User)))
	if err != nil {
		return chat.Reply{}, err
	}
	m := statsView(s)
	if !s.Empty() {
		var picture chart.Picture
		picture, err = r.Studio.Progress(ctx, progress(s))
		m.File = attach("progress", picture)
	}
	return r.Show(m), err
}

func statsView(s trainer.Stats) chat.Message {
	m, name := s.Member, md.Name(s.Member.Name)
	shown := func(r store.Rating) string { return rating(trainer.Shown(r), r.Results) }
	rank := func(s store.Standing) string { return md.When(s.Rank > 0, fmt.Sprintf("rank #%d", s.Rank)) }
	if s.Empty() {
		return chat.Message{Title: "Stats", Colour: screen.Neutral, Text: md.Lines(
			name+" has a clean slate here.",
			"Rating: "+shown(m.Predict),
			"A first /predict or /daily starts the record.",
		)}
	}
	return chat.Message{
		Title: "Stats",
		Text: md.Paragraphs(
			md.Lines(name,
				md.Dotted("Rating: "+shown(m.Predict)+" in predict", rank(s.Rating)),
				md.Dotted("Play: "+shown(m.Play), "Duels: "+shown(m.Duel)),
				md.Dotted(fmt.Sprintf("Points: %d", s.Points.Score), rank(s.Points)),
			),
			md.Lines(
				fmt.Sprintf("Daily streak: %d · best %d · %s", m.Streak.Days, m.Streak.Best, md.Count(m.Streak.Freezes, "freeze")),
				fmt.Sprintf("Answer streak: %d · best %d", m.AnswerStreak, m.BestAnswerStreak),
			),
			themesText(s.Themes),
		),
		Footer: fmt.Sprintf("? is provisional. Themes and the chart cover the last %d rated rounds.", trainer.RecentRounds),
		Colour: screen.Neutral,
	}
}

func themesText(themes []trainer.ThemeTally) string {
	if len(themes) == 0 {
		return ""
	}
	text := md.Bold("No weak theme so far")
	if weakest := themes[0]; weakest.Right < weakest.Played {
		text = md.Bold("Weakest theme: "+string(weakest.Theme)) + ". /review brings back what went wrong."
	}
	for _, t := range themes {
		text = md.Lines(text, fmt.Sprintf("%s: %d%% (%d of %d)", lesson.Name(t.Theme), 100*t.Right/t.Played, t.Right, t.Played))
	}
	return text
}

func progress(s trainer.Stats) chart.Progress {
	points := func(mode store.Mode) (points []chart.Point) {
		for _, p := range s.History[mode] {
			points = append(points, chart.Point(p))
		}
		return points
	}
	dailies := map[puzzles.Date]int{}
	for _, round := range s.Dailies {
		if round.Finished() {
			dailies[round.Day] = round.Points
		}
	}
	return chart.Progress{
		Predict: points(store.ModePredict), Play: points(store.ModePlay),
		Dailies: dailies, BestDaily: trainer.MaxDailyPoints, From: s.From, Today: s.Today,
	}
}
