package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/deal"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/show/chart"
	"predictbot/bot/internal/show/md"
	"predictbot/bot/internal/show/say"
	"predictbot/bot/internal/show/screen"
	"predictbot/bot/internal/trainer"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

func statsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "stats", Description: phrase.New("See ratings, streaks and weak themes"), Options: []chat.Option{
			{Name: "member", Type: chat.Member, Description: phrase.New("Whose (default: yours)")},
			privateOption(phrase.New("Show them to you alone")),
		}},
		Visibility: dispatch.Chosen,
		Run:        stats,
	}
}

func stats(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who := cmp.Or(r.Person("member"), usecase.Person(r.User))
	s, err := r.Trainer.Stats(ctx, r.Caller, who)
	if err != nil {
		return chat.Reply{}, err
	}
	learning, err := r.Progress.Learning(ctx, r.Caller, who.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	if who.ID != r.User.ID { // the course is the member's own, and no server's
		learning.LessonsDone = 0
	}
	m := statsScreen(s, learning)
	history := progressChart(s)
	if !history.Empty() {
		var picture chart.Picture
		picture, err = r.Studio.Progress(ctx, say.Language{}, history)
		m.File = screen.Attach("progress", picture)
	}
	return chat.Reply{Message: m, Private: r.WantsPrivate(s.Private)}, err
}

func statsScreen(s trainer.Stats, learning progress.Learning) chat.Message {
	m := chat.Message{Title: "Stats", Colour: screen.Neutral}
	name, learn := md.Name(s.Member.Name), lessonButton("Learn", 0)
	if !s.Played && len(learning.Drills)+learning.LessonsDone == 0 {
		m.Text = md.Lines(name+" has a clean slate here.", "Rating: "+shownRating(s.Member.Predict), "A first round starts the record.")
		m.Rows = []chat.Row{chat.Buttons(primary(opener("Daily", "daily")), opener("Predict", "predict"), learn)}
		return m
	}
	m.Text = md.Lines(
		name,
		ratingsText(s), pointsText(s), streaksText(s),
		themesText(s.Themes), learningText(learning), milestonesText(s, learning),
	)
	onward := opener("Predict", "predict")
	weakest, found := weakestTheme(s.Themes)
	if found {
		index := slices.Index(deal.Themes(), weakest.Theme)
		onward = chat.Button{Label: "Practise " + string(weakest.Theme), ID: dispatch.ButtonID("practise", int64(index))}
	}
	m.Rows = []chat.Row{chat.Buttons(primary(onward), learn)}
	return m
}

func shownRating(r store.Rating) string { return rating(usecase.Shown(r), r.Results) }

func rank(place int) string { return md.When(place > 0, "rank #"+strconv.Itoa(place)) }

func ratingsText(s trainer.Stats) string {
	m := s.Member
	return md.Dotted(
		"Rating: "+shownRating(m.Predict), rank(s.Rating.Rank),
		md.When(m.Play.Results > 0, "play "+shownRating(m.Play)),
		md.When(m.Duel.Results > 0, "duels "+shownRating(m.Duel)),
	)
}

func pointsText(s trainer.Stats) string {
	return md.Lines(
		md.Dotted("Points: "+strconv.Itoa(s.Points.Value), rank(s.Points.Rank), md.When(s.WeeksWon > 0, "🏆 "+md.Count(s.WeeksWon, "week")+" won")),
		md.When(s.Rush.Value > 0, md.Dotted("Best rush: "+strconv.Itoa(s.Rush.Value), rank(s.Rush.Rank))),
	)
}

func streaksText(s trainer.Stats) string {
	m := s.Member
	return md.Lines(
		md.Dotted(
			fmt.Sprintf("Daily streak: %d · best %d", m.Streak.Days, m.Streak.Best),
			md.When(m.Streak.Freezes > 0, md.Count(m.Streak.Freezes, "freeze")),
			md.When(s.Lapsed.Days > 0, fmt.Sprintf("one of %d ended", s.Lapsed.Days)),
		),
		dailiesText(s.Dailies),
		md.When(m.Predict.Results > 0, fmt.Sprintf("Answer streak: %d · best %d", m.AnswerStreak, m.BestAnswerStreak)),
	)
}

func dailiesText(dailies []store.Round) string {
	if len(dailies) == 0 {
		return ""
	}
	won, called := store.Tally{Played: len(dailies)}, store.Tally{Played: len(dailies)}
	for _, round := range dailies {
		if trainer.Won(round) {
			won.Right++
		}
		if round.Solved {
			called.Right++
		}
	}
	return fmt.Sprintf("Dailies: %d · %s won · %s called", len(dailies), screen.Percent(won), screen.Percent(called))
}

func weakestTheme(themes []trainer.ThemeTally) (weakest trainer.ThemeTally, found bool) {
	if len(themes) == 0 {
		return weakest, false
	}
	return themes[0], themes[0].Right < themes[0].Played
}

func themesText(themes []trainer.ThemeTally) string {
	var all []string
	for _, t := range themes {
		all = append(all, fmt.Sprintf("%s %d/%d", t.Theme, t.Right, t.Played))
	}
	weakest, found := weakestTheme(themes)
	return md.Lines(md.When(found, "Weakest theme: "+md.Bold(string(weakest.Theme))), md.Small(md.Dotted(all...)))
}

func learningText(learning progress.Learning) string {
	var drills []string
	for _, d := range learning.Drills {
		drills = append(drills, d.Kind+" "+screen.Percent(d.Tally))
	}
	underWay := learning.LessonsDone > 0 && learning.LessonsDone < learning.Lessons
	return md.Lines(
		md.When(underWay, fmt.Sprintf("Course: %d of %d lessons", learning.LessonsDone, learning.Lessons)),
		md.When(len(drills) > 0, "Drills: "+md.Dotted(drills...)),
	)
}

func milestonesText(s trainer.Stats, learning progress.Learning) string {
	var reached []string
	for _, days := range trainer.StreakMilestones() {
		reached = append(reached, md.When(s.Member.Streak.Best >= days, md.Count(days, "day")))
	}
	list := md.Dotted(append(reached,
		md.When(s.FirstSunday != 0, "a flawless Sunday"),
		md.When(learning.LessonsDone == learning.Lessons, "the course"),
	)...)
	return md.When(list != "", "🏅 Milestones: "+list)
}

func progressChart(s trainer.Stats) chart.Progress {
	points := func(mode store.Mode) (points []chart.Point) {
		for _, p := range s.History[mode] {
			points = append(points, chart.Point(p))
		}
		return points
	}
	dailies := map[puzzles.Date]int{}
	for _, round := range s.Dailies {
		if round.Day >= s.From {
			dailies[round.Day] = round.Points
		}
	}
	return chart.Progress{
		Predict: points(store.ModePredict), Play: points(store.ModePlay),
		Dailies: dailies, Frozen: s.Frozen, BestDaily: trainer.MaxDailyPoints, From: s.From, Today: s.Today,
	}
}
