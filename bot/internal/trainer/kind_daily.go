package trainer

import (
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A daily round is a member's one try at the day's row: a call, and then the game.
func dailyKind() kind {
	return kind{
		start:    startDaily,
		playable: requireOpenDaily,
		called:   callDaily,
		finish:   finishDaily,
		describe: describeDaily,
	}
}

// dailyPoints is the reward for each of: the call, the win, and a flawless win.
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
}

// startDaily opens today's daily, or shows where the caller is in it. Yesterday's
// comes first while it is unfinished and still open.
func startDaily(a *usecase.Action, _ Wanted) (Round, error) {
	open, err := a.OpenDailies()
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
	daily, err := drawDaily(a)
	if err != nil {
		return Round{}, err
	}
	barred, err := barred(a, a.Member)
	if err != nil {
		return Round{}, err
	}
	if barred {
		shown, err := replay(a, daily)
		shown.Notice = barredNotice
		return shown, err
	}
	return add(a, store.Round{
		Mode: store.ModeDaily, Source: store.SourceDaily, Day: daily.Day,
		Puzzle: daily.Puzzle, Title: daily.Title, Game: puzzles.Game{Row: daily.Row},
	})
}

func requireOpenDaily(a *usecase.Action, round store.Round) error {
	daily, err := a.Tx.Daily(round.Day)
	if err == nil && !a.At.Before(daily.ClosesAt) {
		err = usecase.Refuse("That daily has closed. Play today's with /daily.")
	}
	return err
}

// callDaily pays for the call at once, since the game may never be finished.
func callDaily(a *usecase.Action, round *store.Round) error {
	if round.Solved {
		return award(a, round, dailyPoints, round.Day)
	}
	return reviewCall(a, round)
}

func finishDaily(a *usecase.Action, round *store.Round) (err error) {
	switch {
	case Flawless(*round):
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
	if err := markSunday(a, *round); err != nil {
		return err
	}
	return extendStreaks(a, round)
}

func describeDaily(a *usecase.Action, shown *Round) error {
	daily, err := a.Tx.Daily(shown.Day)
	if err != nil {
		return err
	}
	status := &DailyStatus{Streak: a.Calendar.Standing(a.Self.Streak, shown.Day), Lapsed: lapsed(a, a.Self.Streak, shown.Day)}
	shown.Daily, shown.Heading, shown.Stakes = status, DailyName(daily.Number), shown.Day.Time().Format("Monday 2 January")
	if !shown.Finished() {
		if shown.Hints == 0 {
			shown.HintCost = "no bonus"
		}
		return nil
	}

	if shown.Day >= a.Today {
		status.NextAt = a.Calendar.End(shown.Day)
	}
	status.Tally, status.Ahead, err = a.Tx.Finishers(shown.Day, shown.Points)
	if err != nil {
		return err
	}
	sunday, err := firstSunday(a, a.Member)
	if err != nil {
		return err
	}
	status.FirstSunday = sunday == shown.Day
	status.ReviewsDue, err = reviewsDue(a)
	return err
}

// Share marks a finished daily as shared, and reports whether this is the first time.
func (t *Trainer) Share(ctx context.Context, c usecase.Caller, id store.ID) (round Round, first bool, err error) {
	round, err = t.onRound(ctx, c, id, func(a *usecase.Action, round store.Round, _ kind) (Round, error) {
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
func (t *Trainer) Unshare(ctx context.Context, c usecase.Caller, id store.ID) error {
	_, err := t.onRound(ctx, c, id, func(a *usecase.Action, round store.Round, _ kind) (Round, error) {
		round.Shared = false
		return save(a, round)
	})
	return err
}
