package rounds

import (
	"context"
	"slices"
	"time"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/puzzles/deal"
	"predictbot/store"
)

// A rush round is one row of a run against the clock. Once it is predicted, the run waits
// for [Service.Start] to give it the next.

const rushTime = 3 * time.Minute

// A RushStatus is the run that a round is in.
type RushStatus struct {
	store.Rush
	Over bool
	Last store.Round // that was answered, if any
}

func drawRush(a *usecase.Action, want Wanted) (Wanted, error) {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return Wanted{}, err
	}
	if run.IsOver(a.At) {
		run = store.Rush{}
	}
	want.Mode, want.Row = store.ModePredict, deal.Rush(a.Random, run.Score+run.Misses)
	return want, nil
}

func startRush(a *usecase.Action, want Wanted) (Round, error) {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return Round{}, err
	}
	switch {
	case run.IsOver(a.At):
		run = store.Rush{Member: a.Member, First: a.ID, EndsAt: a.At.Add(rushTime)}
		run.BestBefore, err = a.Tx.Score(store.BoardRush, a.Member)
		if err != nil {
			return Round{}, err
		}
	case run.Current != run.Previous:
		return showRush(a, run)
	}
	run.Current = a.ID
	if err := a.Tx.SaveRush(run); err != nil {
		return Round{}, err
	}
	return add(a, want.newRound())
}

func predictInRush(a *usecase.Action, round store.Round, winner puzzles.Player) (Round, error) {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return Round{}, err
	}
	if run.Current != round.ID || round.Finished() || run.IsOver(a.At) {
		return showRush(a, run)
	}
	if err := predict(a, &round, winner); err != nil {
		return Round{}, err
	}
	run.Previous = round.ID
	if round.Solved {
		run.Score++
	} else {
		run.Misses++
	}
	if round.Solved && run.Score > run.BestBefore { // it is ranked at once, so that a run that is abandoned still counts
		if err := a.Tx.SetScore(a.Self, run.Score, store.BoardRush.Whole()); err != nil {
			return Round{}, err
		}
	}
	if err := a.Tx.SaveRush(run); err != nil {
		return Round{}, err
	}
	return save(a, round)
}

func showRush(a *usecase.Action, run store.Rush) (Round, error) {
	current, err := ownRound(a, run.Current)
	if err != nil {
		return Round{}, err
	}
	return show(a, current)
}

func describeRush(a *usecase.Action, shown *Round) error {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return err
	}
	last, err := a.Tx.Round(run.Previous)
	if err != nil {
		return err
	}
	shown.Status = RushStatus{Rush: run, Over: run.IsOver(a.At), Last: last}
	return nil
}

// A RushResult is what the end of a run shows.
type RushResult struct {
	Best   int
	Rank   int // of that best; 0 if the member is not on the board
	Missed []puzzles.Row
}

// RushResult looks up the caller's rank and missed rows, which is too much work for the writer.
func (svc *Service) RushResult(ctx context.Context, c usecase.Caller, run store.Rush) (RushResult, error) {
	const mostRounds = 600 // that the rate limit lets a member begin during a run
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (result RushResult, err error) {
		rounds, err := a.Tx.RoundsUpTo(a.Member, run.Current, mostRounds)
		if err != nil {
			return result, err
		}
		for _, round := range slices.Backward(rounds) {
			if round.ID >= run.First && round.Source == store.SourceRush && round.Finished() && !round.Solved {
				result.Missed = append(result.Missed, round.Game.Row)
			}
		}
		standing, err := a.Tx.Standing(store.BoardRush.Whole(), a.Member)
		if err != nil {
			return result, err
		}
		result.Rank = standing.Rank
		result.Best, err = a.Tx.Score(store.BoardRush, a.Member)
		return result, err
	})
}
