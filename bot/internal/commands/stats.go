package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"predictbot/bot/internal/chart"
	"predictbot/bot/internal/chat"
	"predictbot/bot/internal/commands/screen"
	"predictbot/bot/internal/dispatch"
	"predictbot/bot/internal/trainer/progress"
	"predictbot/bot/internal/trainer/ratings"
	"predictbot/bot/internal/trainer/rounds"
	"predictbot/bot/internal/trainer/stats"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/md"
	"predictbot/internal/phrase"
	"predictbot/internal/say"
	"predictbot/internal/teach/problem"
	"predictbot/puzzles"
	"predictbot/store"
)

func statsCommand() dispatch.Command {
	return dispatch.Command{
		Command: chat.Command{Name: "stats", Description: phrase.New("See your rating, points and streaks, and what to practise"), Options: []chat.Option{
			{Name: "member", Type: chat.Member, Description: phrase.New("Whose stats to show (default: yours)")},
			privateOption(phrase.New("Show the stats only to you")),
		}},
		Visibility: dispatch.Chosen,
		Run:        showStats,
	}
}

func showStats(ctx context.Context, r *dispatch.Request) (chat.Reply, error) {
	who := cmp.Or(r.Person("member"), usecase.Person(r.User))
	s, err := r.Stats.Stats(ctx, r.Caller, who)
	if err != nil {
		return chat.Reply{}, err
	}
	learning, err := r.Progress.Learning(ctx, r.Caller, who.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	m := statsView{r.Language, s, learning}.screen()
	history := progressChart(s)
	if !history.Empty() {
		picture, err := r.Studio.Progress(ctx, r.Language, history)
		if err != nil {
			return chat.Reply{}, err
		}
		m.Picture = screen.Attach("progress", picture)
	}
	return chat.Reply{Message: m, Private: r.WantsPrivate(s.Private)}, nil
}

func shownRating(r store.Rating) string { return rating(ratings.Shown(r), r.Results) }

func progressChart(s stats.Stats) chart.Progress {
	points := map[store.Mode][]chart.Point{}
	for _, round := range slices.Backward(s.Rated) {
		if len(points[round.Mode]) == 0 {
			points[round.Mode] = []chart.Point{{At: round.StartedAt.In(s.Zone), Rating: round.RatingBefore}}
		}
		points[round.Mode] = append(points[round.Mode], chart.Point{At: round.FinishedAt.In(s.Zone), Rating: round.RatingAfter})
	}
	dailies := map[puzzles.Date]int{}
	for _, round := range s.Dailies {
		if round.Day >= s.From {
			dailies[round.Day] = round.Points
		}
	}
	resting := map[puzzles.Date]bool{}
	for day := s.From; day <= s.Today; day++ {
		if s.Rests.MaySkip(day) {
			resting[day] = true
		}
	}
	return chart.Progress{
		Predict: points[store.ModePredict], Play: points[store.ModePlay],
		Dailies: dailies, Frozen: s.Frozen, Resting: resting, BestDaily: rounds.MaxDailyPoints, From: s.From, Today: s.Today,
	}
}

func rank(l say.Language, place int) string { return md.When(place > 0, l.Say("rank #%d", place)) }

// A statsView is a member's record, for one reader.
type statsView struct {
	say.Language
	stats.Stats
	learning progress.Learning
}

func (v statsView) screen() chat.Message {
	m := chat.Message{Title: v.Say("Stats")}
	name := md.Name(v.Member.Name)
	if !v.Played && len(v.learning.Drills)+v.learning.LessonsDone+len(v.learning.Solved) == 0 {
		m.Text = md.Lines(v.Say("%s has not played here yet.", name), v.ratings(), aboutNewRatings(v.Language), v.Say("Play a round, and the stats will appear here."))
		m.Rows = []chat.Row{chat.Buttons(screen.Primary(dailyButton(v.Language)), predictButton(v.Language), learnButton(v.Language))}
		return m
	}
	m.Text = md.Lines(name, v.ratings(), v.points(), v.streaks(), v.themes(), v.studies(), v.milestones())
	practise := predictButton(v.Language)
	if v.hasWeakTheme() {
		weakest := v.Themes[0].Theme
		practise = practiseRoute.Button(v.Say("Practise %v", weakest.Phrase()), weakest)
	}
	m.Rows = []chat.Row{chat.Buttons(screen.Primary(practise), learnButton(v.Language))}
	return m
}

func (v statsView) ratings() string {
	m := v.Member
	return md.Dotted(
		v.Say("Rating: %s", shownRating(m.Predict)), rank(v.Language, v.Rating.Rank),
		md.When(m.Play.Results > 0, v.Say("game rating %s", shownRating(m.Play))),
		md.When(m.Duel.Results > 0, v.Say("duel rating %s", shownRating(m.Duel))),
	)
}

func (v statsView) points() string {
	weeks := md.When(v.WeeksWon > 0, "🏆 "+v.Count(v.WeeksWon, "%d week won", "%d weeks won", v.WeeksWon))
	return md.Lines(
		md.Dotted(v.Say("Points: %d", v.Points.Score), rank(v.Language, v.Points.Rank), weeks),
		md.When(v.Rush.Score > 0, md.Dotted(v.Say("Best rush: %d", v.Rush.Score), rank(v.Language, v.Rush.Rank))),
	)
}

func (v statsView) streaks() string {
	m := v.Member
	return md.Lines(
		md.Dotted(
			v.Say("Daily streak: %d · best %d", m.Streak.Days, m.Streak.Best),
			freezes(v.Language, m.Streak.Freezes),
			md.When(v.Lapsed.Days > 0, v.Count(v.Lapsed.Days, "the last one lasted %d day", "the last one lasted %d days", v.Lapsed.Days)),
		),
		v.dailies(),
		md.When(m.Predict.Results > 0, v.Say("Answer streak: %d · best %d", m.AnswerStreak, m.BestAnswerStreak)),
	)
}

func (v statsView) dailies() string {
	if len(v.Dailies) == 0 {
		return ""
	}
	won, predicted := store.Tally{Played: len(v.Dailies)}, store.Tally{Played: len(v.Dailies)}
	for _, round := range v.Dailies {
		if rounds.Won(round) {
			won.Right++
		}
		if round.Solved {
			predicted.Right++
		}
	}
	return v.Say("Dailies: %d · games won %s · winner predicted %s", len(v.Dailies), screen.Percent(won), screen.Percent(predicted))
}

// themes names the kind of row that the member gets wrong most often, and their results on the three weakest.
func (v statsView) themes() string {
	if !v.hasWeakTheme() {
		return ""
	}
	var results []string
	for _, t := range v.Themes[:min(len(v.Themes), 3)] {
		results = append(results, fmt.Sprintf("%s %d/%d", v.Word(t.Theme.Phrase()), t.Right, t.Played))
	}
	return md.Lines(v.Say("Weak spot: **%v**", v.Themes[0].Theme.Phrase()), md.Small(v.Say("Right answers: %s", md.Dotted(results...))))
}

func (v statsView) hasWeakTheme() bool {
	return len(v.Themes) > 0 && v.Themes[0].Right < v.Themes[0].Played
}

func (v statsView) studies() string {
	var drills []string
	for _, d := range v.learning.Drills {
		drills = append(drills, v.Word(d.Kind.Phrase())+" "+screen.Percent(d.Tally))
	}
	done, solved := v.learning.LessonsDone, len(v.learning.Solved)
	return md.Lines(
		md.When(done+solved > 0, v.Say("Lessons done: %d of %d · problems solved: %d of %d", done, v.learning.Lessons, solved, len(problem.All()))),
		md.When(len(drills) > 0, v.Say("Right answers in drills: %s", md.Dotted(drills...))),
	)
}

func (v statsView) milestones() string {
	longest := 0
	for _, days := range streaks.Milestones() {
		if v.Member.Streak.Best >= days {
			longest = days
		}
	}
	list := md.Dotted(
		md.When(longest > 0, v.Word(streakOf(longest))),
		md.When(v.Member.FirstSunday != 0, v.Say("a perfect score on a Sunday")),
		md.When(v.learning.Milestone, v.Say("finished the course")),
	)
	return md.When(list != "", "🏅 "+v.Say("Milestones: %s", list))
}
