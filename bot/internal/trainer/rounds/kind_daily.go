package rounds

import (
	"cmp"
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/blocks"
	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/posts"
	"predictbot/bot/internal/trainer/rewards"
	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A daily round is a member's one try at the day's row: a prediction, and then the game.

// dailyPoints is the reward for each of: the prediction, the win, and a flawless win.
const dailyPoints = 10

// MaxDailyPoints is the most that one daily earns.
const MaxDailyPoints = 3 * dailyPoints

// A DailyStatus is what surrounds a member's daily round.
type DailyStatus struct {
	Streak store.Streak
	Lapsed store.Streak // the streak that has ended since they last played, if any

	// The rest is set once the round is finished.
	Tally       store.Tally
	Ahead       int       // how many members earned more
	NextAt      time.Time // when the next daily opens; zero if it is open already
	ReviewsDue  int       // up to ManyReviews
	FirstSunday bool      // it is the member's first flawless Sunday
	Struggling  bool      // they have lost this daily and the two before that they played
}

func drawDaily(a *usecase.Action, want Wanted) (_ Wanted, err error) {
	want.Row, err = dailies.DrawRow(a)
	return want, err
}

// startDaily opens today's daily, or shows where the caller is in it. Yesterday's
// comes first while it is unfinished and still open.
func startDaily(a *usecase.Action, want Wanted) (Round, error) {
	open, err := dailies.Open(a)
	if err != nil {
		return Round{}, err
	}
	for _, daily := range slices.Backward(open) {
		round, err := a.Tx.DailyRound(a.Member, daily.Day)
		if err != nil {
			return Round{}, err
		}
		if round.ID != 0 && (daily.Day == a.Today || !round.Finished()) {
			return show(a, round)
		}
	}
	daily, err := dailies.Today(a, want.Row)
	if err != nil {
		return Round{}, err
	}
	blocked, err := blocks.IsBlocked(a, a.Member)
	if err != nil {
		return Round{}, err
	}
	if blocked {
		return addWithNotice(a, replayOf(daily), blocks.Notice())
	}
	return add(a, store.Round{
		Mode: store.ModeDaily, Source: store.SourceDaily, Day: daily.Day,
		Puzzle: daily.Puzzle, Title: daily.Title, Game: puzzles.Game{Row: daily.Row},
	})
}

func requireOpenDaily(a *usecase.Action, round store.Round) error {
	daily, err := a.Tx.Daily(round.Day)
	if err != nil {
		return err
	}
	if !a.At.Before(daily.ClosesAt) {
		return usecase.Refuse("That daily puzzle has closed. Play today's with /daily.")
	}
	return nil
}

// payForPrediction pays for the prediction at once, since the game may never be finished.
func payForPrediction(a *usecase.Action, round *store.Round) error {
	if round.Solved {
		return award(a, round, dailyPoints, round.Day)
	}
	return reviewPrediction(a, round)
}

func finishDaily(a *usecase.Action, round *store.Round) (err error) {
	switch {
	case flawless(*round):
		err = award(a, round, 2*dailyPoints, round.Day)
	case Won(*round):
		err = award(a, round, dailyPoints, round.Day)
	default:
		err = reviewGame(a, round)
	}
	if err != nil {
		return err
	}
	if err := a.Tx.CountFinisher(*round); err != nil {
		return err
	}
	if err := posts.MarkStale(a, round.Day); err != nil {
		return err
	}
	if round.Points == MaxDailyPoints && round.Day.Time().Weekday() == time.Sunday {
		a.Self.FirstSunday = cmp.Or(a.Self.FirstSunday, round.Day)
	}
	return extendStreaks(a, round)
}

func describeDaily(a *usecase.Action, shown *Round) error {
	daily, err := a.Tx.Daily(shown.Day)
	if err != nil {
		return err
	}
	rests, err := streaks.RestDays(a)
	if err != nil {
		return err
	}
	status := DailyStatus{Streak: rests.Standing(a.Self.Streak, shown.Day), Lapsed: streaks.Lapsed(rests, a.Self.Streak, shown.Day)}
	shown.Heading, shown.Stakes = dailies.Name(daily.Number), phrase.Day(shown.Day.Time())
	if a.Personal() {
		shown.Heading = phrase.New("Personal daily #%d", daily.Number)
	}
	if shown.Finished() {
		err = status.addResult(a, shown.Round)
	} else if shown.Hints == 0 {
		shown.HintCost = phrase.New("lose the bonus")
	}
	shown.Status = status
	return err
}

// Share marks a finished daily as shared, and reports whether this is the first time.
func (svc *Service) Share(ctx context.Context, c usecase.Caller, id store.ID) (round Round, first bool, err error) {
	round, err = svc.onRound(ctx, c, id, func(a *usecase.Action, round store.Round) (Round, error) {
		first = round.Day != 0 && round.Finished() && !round.Shared
		if !first {
			return show(a, round)
		}
		round.Shared = true
		return save(a, round)
	})
	return round, first, err
}

// Unshare lets a daily be shared again, after its message failed to go out.
func (svc *Service) Unshare(ctx context.Context, c usecase.Caller, id store.ID) error {
	_, err := svc.onRound(ctx, c, id, func(a *usecase.Action, round store.Round) (Round, error) {
		round.Shared = false
		return save(a, round)
	})
	return err
}

func (s *DailyStatus) addResult(a *usecase.Action, round store.Round) (err error) {
	if round.Day >= a.Today {
		s.NextAt = a.Calendar.End(round.Day)
	}
	s.FirstSunday = a.Self.FirstSunday == round.Day
	s.Tally, s.Ahead, err = a.Tx.Finishers(round.Day, round.Points)
	if err != nil {
		return err
	}
	s.ReviewsDue, err = reviewsDue(a)
	if err != nil || Won(round) {
		return err
	}
	const losses, lookBack = 3, 30
	recent, err := a.Tx.DailyRounds(a.Member, round.Day-lookBack)
	if err != nil {
		return err
	}
	recent = slices.DeleteFunc(recent, func(r store.Round) bool { return !r.Finished() || r.Day > round.Day })
	s.Struggling = len(recent) >= losses && !slices.ContainsFunc(recent[len(recent)-losses:], Won)
	return nil
}

// extendStreaks counts a finished daily for its member, and for the server.
func extendStreaks(a *usecase.Action, round *store.Round) error {
	rests, err := streaks.RestDays(a)
	if err != nil {
		return err
	}
	a.Self.Streak, round.FreezesSpent, round.FreezeEarned = rests.Extend(a.Self.Streak, round.Day)
	round.Streak = a.Self.Streak.Days
	err = streaks.Rank(a, a.Self)
	if err != nil || a.Personal() {
		return err
	}
	err = rewards.WakeFor(a, a.Self)
	if err != nil || round.Day <= a.Server.StreakDay {
		return err
	}
	a.Server.Streak = streaks.OfServer(rests, a.Server, round.Day) + 1
	a.Server.StreakDay = round.Day
	return a.SaveServer()
}
