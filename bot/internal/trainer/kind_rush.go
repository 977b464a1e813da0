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
		start:    (*action).startRush,
		call:     (*action).callInRush,
		finish:   (*action).reviewIfMissed,
		describe: (*action).describeRush,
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

func (a *action) rushIsOver(run store.Rush) bool {
	return run.Misses >= RushMisses || a.At.After(run.EndsAt)
}

func (a *action) startRush(Wanted) (Round, error) {
	run, err := a.tx.Rush(a.Member)
	if err != nil {
		return Round{}, err
	}
	if !a.rushIsOver(run) {
		return a.showRush(run)
	}
	next, err := a.dealRush(0)
	if err != nil {
		return Round{}, err
	}
	best, err := a.tx.Score(string(BoardRush), a.Member)
	if err != nil {
		return Round{}, err
	}
	run = store.Rush{Member: a.Member, First: a.ID, Current: a.ID, BestBefore: best, EndsAt: a.At.Add(rushTime)}
	if err := a.tx.SaveRush(run); err != nil {
		return Round{}, err
	}
	return a.add(next)
}

func (a *action) dealRush(answered int) (store.Round, error) {
	row, err := a.deal(strconv.Itoa(answered), func(random *rand.Rand) puzzles.Row {
		return deal.Rush(random, answered)
	})
	return store.Round{Mode: store.ModePredict, Source: SourceRush, Game: puzzles.Game{Row: row}}, err
}

func (a *action) callInRush(round store.Round, winner puzzles.Player) (Round, error) {
	run, err := a.tx.Rush(a.Member)
	if err != nil {
		return Round{}, err
	}
	if run.Current != round.ID || a.rushIsOver(run) {
		return a.showRush(run)
	}
	next, err := a.dealRush(run.Score + run.Misses + 1)
	if err != nil {
		return Round{}, err
	}
	if err := a.call(&round, rushKind(), winner); err != nil {
		return Round{}, err
	}
	if err := a.tx.SaveRound(round); err != nil {
		return Round{}, err
	}
	if err := a.scoreInRush(&run, round); err != nil {
		return Round{}, err
	}
	if a.rushIsOver(run) {
		return a.show(round)
	}
	return a.add(next)
}

// scoreInRush ranks a new best at once, so that a run that is abandoned still counts.
func (a *action) scoreInRush(run *store.Rush, called store.Round) error {
	run.Previous = called.ID
	if called.Solved {
		run.Score++
	} else {
		run.Misses++
	}
	if !a.rushIsOver(*run) {
		run.Current = a.ID
	}
	if called.Solved && run.Score > run.BestBefore {
		if err := a.tx.SetScore(a.member, run.Score, BoardRush.stored()); err != nil {
			return err
		}
	}
	return a.tx.SaveRush(*run)
}

func (a *action) showRush(run store.Rush) (Round, error) {
	current, err := a.ownRound(run.Current)
	if err != nil {
		return Round{}, err
	}
	return a.show(current)
}

func (a *action) describeRush(shown *Round) error {
	run, err := a.tx.Rush(a.Member)
	if err != nil {
		return err
	}
	last, err := a.tx.Round(run.Previous)
	shown.Rush = &RushStatus{Rush: run, Over: a.rushIsOver(run), Last: last}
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
	return view(ctx, t, c, func(a *action) (result RushResult, err error) {
		rounds, err := a.tx.RoundsUpTo(a.Member, run.Current, mostRounds)
		if err != nil {
			return result, err
		}
		for _, round := range slices.Backward(rounds) {
			if round.ID >= run.First && round.Source == SourceRush && round.Finished() && !round.Solved {
				result.Missed = append(result.Missed, round.Game.Row)
			}
		}
		standing, err := a.tx.Standing(BoardRush.stored(), a.Member)
		if err != nil {
			return result, err
		}
		result.Rank = standing.Rank
		result.Best, err = a.tx.Score(string(BoardRush), a.Member)
		return result, err
	})
}
