package trainer

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

const (
	// RecentRounds is how many rated rounds the themes and the rating history rest
	// on. It keeps them current, and quick however long a member has played.
	RecentRounds = 500
	// calendarWeeks is how far back the calendar of dailies goes.
	calendarWeeks = 16
)

// Stats is a member's record in one scope.
type Stats struct {
	Member  store.Member // with the streak as it stands today
	Points  store.Standing
	Rating  store.Standing
	Themes  []ThemeTally // weakest first
	History map[store.Mode][]RatingAt
	Dailies []store.Round
	From    puzzles.Date // the Monday on which the calendar starts
	Today   puzzles.Date
}

// A ThemeTally is how a member has done on rows of one theme.
type ThemeTally struct {
	Theme puzzles.Theme
	store.Tally
}

// A RatingAt is a point in a rating's history.
type RatingAt struct {
	At     time.Time
	Rating int
}

// Empty reports whether there is nothing to show yet.
func (s Stats) Empty() bool {
	return s.Member.Predict.Results+s.Member.Play.Results+s.Member.Duel.Results+s.Member.Streak.Best == 0 && s.Points.Score == 0
}

// Stats returns a member's record.
func (t *Trainer) Stats(ctx context.Context, c Caller, who Person) (Stats, error) {
	return view(ctx, t, c, func(a *action) (s Stats, err error) {
		if s.Member, err = a.memberOf(who.ID); err != nil {
			return s, err
		}
		s.Member = introduce(s.Member, who)
		s.Today, s.From = a.today, monday(a.today)-7*(calendarWeeks-1)
		if s.Points, err = a.tx.Standing(PeriodAll.board(a.today), who.ID); err != nil {
			return s, err
		}
		if s.Rating, err = a.tx.Standing(store.Board{Name: string(BoardRating)}, who.ID); err != nil {
			return s, err
		}
		if s.Dailies, err = a.tx.DailyRounds(who.ID, s.From); err != nil {
			return s, err
		}
		day := a.today
		if i := slices.IndexFunc(s.Dailies, func(r store.Round) bool { return r.Day >= a.oldestOpenDay() && !r.Finished() }); i >= 0 {
			day = s.Dailies[i].Day // which may be yesterday's, and can still save the streak
		}
		s.Member.Streak = a.calendar.standing(s.Member.Streak, day)
		s.Member.Streak.Best = max(s.Member.Streak.Best, s.Member.Streak.Days)
		rounds, err := a.tx.RatedRounds(who.ID, RecentRounds)
		s.Themes, s.History = tallyThemes(rounds), history(rounds, a.calendar.zone)
		return s, err
	})
}

func tallyThemes(rounds []store.Round) (tallies []ThemeTally) {
	for _, round := range rounds {
		theme := round.Game.Row.Theme()
		i := slices.IndexFunc(tallies, func(t ThemeTally) bool { return t.Theme == theme })
		if i < 0 {
			i, tallies = len(tallies), append(tallies, ThemeTally{Theme: theme})
		}
		if tallies[i].Played++; round.Solved {
			tallies[i].Right++
		}
	}
	// Two imagined right answers keep one slip from outweighing a habit.
	accuracy := func(t ThemeTally) float64 { return float64(t.Right+2) / float64(t.Played+2) }
	slices.SortFunc(tallies, func(a, b ThemeTally) int {
		return cmp.Or(cmp.Compare(accuracy(a), accuracy(b)), cmp.Compare(a.Theme, b.Theme))
	})
	return tallies
}

func history(newestFirst []store.Round, zone *time.Location) map[store.Mode][]RatingAt {
	points := map[store.Mode][]RatingAt{}
	for _, round := range slices.Backward(newestFirst) {
		if len(points[round.Mode]) == 0 {
			points[round.Mode] = []RatingAt{{round.StartedAt.In(zone), round.RatingBefore}}
		}
		points[round.Mode] = append(points[round.Mode], RatingAt{round.FinishedAt.In(zone), round.RatingAfter})
	}
	return points
}
