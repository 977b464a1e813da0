package trainer

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"predictbot/bot/internal/deal"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A rush round is one row of a run against the clock. Calling it starts the next.
func rushKind() kind {
	return kind{
		start:    startRush,
		call:     callInRush,
		finish:   reviewIfMissed,
		describe: describeRush,
	}
}

const (
	rushTime = 3 * time.Minute
	// RushMisses is how many wrong calls end a run.
	RushMisses = 3
)

// A RushStatus is the run that a round is in.
type RushStatus struct {
	store.Rush
	Over bool
	Last store.Round // that was answered, if any
}

func rushIsOver(a *usecase.Action, run store.Rush) bool {
	return run.Misses >= RushMisses || a.At.After(run.EndsAt)
}

func startRush(a *usecase.Action, _ Wanted) (Round, error) {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return Round{}, err
	}
	if !rushIsOver(a, run) {
		return showRush(a, run)
	}
	next, err := dealRush(a, 0)
	if err != nil {
		return Round{}, err
	}
	best, err := a.Tx.Score(string(usecase.BoardRush), a.Member)
	if err != nil {
		return Round{}, err
	}
	run = store.Rush{Member: a.Member, First: a.ID, Current: a.ID, BestBefore: best, EndsAt: a.At.Add(rushTime)}
	if err := a.Tx.SaveRush(run); err != nil {
		return Round{}, err
	}
	return add(a, next)
}

func dealRush(a *usecase.Action, answered int) (store.Round, error) {
	row, err := a.Deal(strconv.Itoa(answered), func(random *rand.Rand) puzzles.Row {
		return deal.Rush(random, answered)
	})
	return store.Round{Mode: store.ModePredict, Source: SourceRush, Game: puzzles.Game{Row: row}}, err
}

func callInRush(a *usecase.Action, round store.Round, winner puzzles.Player) (Round, error) {
	run, err := a.Tx.Rush(a.Member)
	if err != nil {
		return Round{}, err
	}
	if run.Current != round.ID || rushIsOver(a, run) {
		return showRush(a, run)
	}
	next, err := dealRush(a, run.Score+run.Misses+1)
	if err != nil {
		return Round{}, err
	}
	if err := call(a, &round, rushKind(), winner); err != nil {
		return Round{}, err
	}
	if err := a.Tx.SaveRound(round); err != nil {
		return Round{}, err
	}
	if err := scoreInRush(a, &run, round); err != nil {
		return Round{}, err
	}
	if rushIsOver(a, run) {
		return show(a, round)
	}
	return add(a, next)
}

// scoreInRush ranks a new best at once, so that a run that is abandoned still counts.
func scoreInRush(a *usecase.Action, run *store.Rush, called store.Round) error {
	run.Previous = called.ID
	if called.Solved {
		run.Score++
	} else {
		run.Misses++
	}
	if !rushIsOver(a, *run) {
		run.Current = a.ID
	}
	if called.Solved && run.Score > run.BestBefore {
		if err := a.Tx.SetScore(a.Self, run.Score, usecase.BoardRush.Stored()); err != nil {
			return err
		}
	}
	return a.Tx.SaveRush(*run)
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
	shown.Rush = &RushStatus{Rush: run, Over: rushIsOver(a, run), Last: last}
	return err
}

// A RushResult is what the end of a run shows.
type RushResult struct {
	Best   int
	Rank   int // of that best; 0 if the member is not on the board
	Missed []puzzles.Row
}

// RushResult looks up the caller's rank and missed rows, which is too much work for the writer.
func (t *Trainer) RushResult(ctx context.Context, c usecase.Caller, run store.Rush) (RushResult, error) {
	const mostRounds = 600 // that the rate limit lets a member begin during a run
	return usecase.View(ctx, t.run, c, func(a *usecase.Action) (result RushResult, err error) {
		rounds, err := a.Tx.RoundsUpTo(a.Member, run.Current, mostRounds)
		if err != nil {
			return result, err
		}
		for _, round := range slices.Backward(rounds) {
			if round.ID >= run.First && round.Source == SourceRush && round.Finished() && !round.Solved {
				result.Missed = append(result.Missed, round.Game.Row)
			}
		}
		standing, err := a.Tx.Standing(usecase.BoardRush.Stored(), a.Member)
		if err != nil {
			return result, err
		}
		result.Rank = standing.Rank
		result.Best, err = a.Tx.Score(string(usecase.BoardRush), a.Member)
		return result, err
	})
}
