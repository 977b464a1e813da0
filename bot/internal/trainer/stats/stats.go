// Package stats reads a member's record.
package stats

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

const (
	// recentRounds is how many rated rounds the themes and the rating history are based
	// on. The limit keeps them up to date, and quick however long a member has played.
	recentRounds = 500
	// calendarWeeks is how far back the calendar of dailies goes.
	calendarWeeks = 16
)

// Stats is a member's record in one scope.
type Stats struct {
	Member  store.Member // with the streak as it stands today
	Private bool         // the server's default
	Played  bool         // they have finished a round of any kind
	Lapsed  store.Streak // the streak that has ended since their last daily, if any

	// A hidden member has no rank, and only they see their scores.
	Points, Rating, Rush store.Standing
	WeeksWon             int

	Themes []ThemeTally  // weakest first
	Rated  []store.Round // the recent ones, newest first
	Zone   *time.Location

	Dailies []store.Round // the finished ones, of all time
	Frozen  map[puzzles.Date]bool
	Rests   streaks.Rests
	From    puzzles.Date // the Monday on which the calendar starts
	Today   puzzles.Date
}

// A ThemeTally is how a member has done on rows of one theme.
type ThemeTally struct {
	Theme puzzles.Theme
	store.Tally
}

// Stats returns a member's record.
func (svc *Service) Stats(ctx context.Context, c usecase.Caller, who usecase.Person) (Stats, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Stats, error) {
		m, err := a.MemberOf(who.ID)
		if err != nil {
			return Stats{}, err
		}
		s := Stats{Member: usecase.Introduce(m, who), Private: a.Server.Private, Zone: a.Calendar.Zone, Today: a.Today}
		s.From = usecase.Monday(a.Today) - 7*(calendarWeeks-1)
		for _, read := range []func(*usecase.Action, *Stats) error{readScores, readDailies, readRounds} {
			if err := read(a, &s); err != nil {
				return Stats{}, err
			}
		}
		return s, nil
	})
}

func readScores(a *usecase.Action, s *Stats) (err error) {
	for board, score := range map[store.BoardName]*store.Standing{store.BoardPoints: &s.Points, store.BoardRating: &s.Rating, store.BoardRush: &s.Rush} {
		*score, err = scoreOn(a, board, s.Member)
		if err != nil {
			return err
		}
	}
	s.WeeksWon, err = a.Tx.WeeksWon(s.Member.ID)
	return err
}

func scoreOn(a *usecase.Action, board store.BoardName, m store.Member) (store.Standing, error) {
	if !m.Hidden || m.ID != a.Member {
		return a.Tx.Standing(board.Whole(), m.ID)
	}
	score, err := a.Tx.Score(board, m.ID)
	if err != nil {
		return store.Standing{}, err
	}
	return store.Standing{Score: int64(score)}, nil
}

func readDailies(a *usecase.Action, s *Stats) error {
	attempts, err := a.Tx.DailyRounds(s.Member.ID, 1)
	if err != nil {
		return err
	}
	s.Rests, err = streaks.RestDays(a)
	if err != nil {
		return err
	}
	day := a.Today
	s.Frozen = map[puzzles.Date]bool{}
	for _, round := range attempts {
		switch {
		case round.Finished():
			s.Dailies = append(s.Dailies, round)
			s.markFrozen(round.Day, round.FreezesSpent)
		case round.Day >= a.OldestOpenDay():
			day = min(day, round.Day) // it may be yesterday's, and can still save the streak
		}
	}
	stored := s.Member.Streak
	streak := s.Rests.Standing(stored, day)
	streak.Best = max(streak.Best, streak.Days)
	if streak.Days > 0 {
		s.markFrozen(day, stored.Freezes-streak.Freezes)
	}
	s.Member.Streak, s.Lapsed = streak, streaks.Lapsed(s.Rests, stored, day)
	return nil
}

func readRounds(a *usecase.Action, s *Stats) error {
	rated, err := a.Tx.RatedRounds(s.Member.ID, recentRounds)
	if err != nil {
		return err
	}
	s.Rated = sinceReset(rated, s.Member)
	s.Themes = tallyThemes(s.Rated)
	s.Played = len(rated)+len(s.Dailies)+s.Member.Duel.Results+s.Member.Streak.Best > 0 || s.Points.Score > 0
	if s.Played {
		return nil
	}
	latest, err := a.Tx.LatestRounds(s.Member.ID, recentRounds)
	if err != nil {
		return err
	}
	s.Played = slices.ContainsFunc(latest, func(r store.Round) bool { return r.Finished() })
	return nil
}

// sinceReset leaves out the rounds from before a moderator reset the member's ratings.
func sinceReset(newestFirst []store.Round, m store.Member) (rounds []store.Round) {
	left := map[store.Mode]int{store.ModePredict: m.Predict.Results, store.ModePlay: m.Play.Results}
	for _, round := range newestFirst {
		if left[round.Mode] > 0 {
			left[round.Mode]--
			rounds = append(rounds, round)
		}
	}
	return rounds
}

func tallyThemes(rounds []store.Round) (tallies []ThemeTally) {
	byTheme := map[puzzles.Theme]store.Tally{}
	for _, round := range rounds {
		theme := deal.ThemeOf(round.Game.Row)
		tally := byTheme[theme]
		tally.Played++
		if round.Solved {
			tally.Right++
		}
		byTheme[theme] = tally
	}
	for theme, tally := range byTheme {
		tallies = append(tallies, ThemeTally{Theme: theme, Tally: tally})
	}
	// Each theme starts with two right answers, so that a single mistake does not make it the weakest.
	accuracy := func(t ThemeTally) float64 { return float64(t.Right+2) / float64(t.Played+2) }
	slices.SortFunc(tallies, func(a, b ThemeTally) int {
		return cmp.Or(cmp.Compare(accuracy(a), accuracy(b)), cmp.Compare(a.Theme, b.Theme))
	})
	return tallies
}

// markFrozen marks the given number of days before day as covered by a freeze. It skips rest days.
func (s *Stats) markFrozen(day puzzles.Date, days int) {
	for range days {
		day = s.Rests.Step(day, -1)
		s.Frozen[day] = true
	}
}
