package trainer

import (
	"context"
	"math"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Round is a stored round with what its member is shown beside it.
type Round struct {
	store.Round
	Private bool   // the server's default
	Novice  bool   // the member may not know the rules yet
	HasNext bool   // once it is finished, Next leads on from it
	Notice  string // a sentence on how it came to be shown, if that needs saying

	// The round's kind fills in those of the rest that apply.
	Heading  string // what it is called
	Stakes   string // what rides on it
	HintCost string // what a hint gives up, in a few words
	Rated    *RatedStatus
	Daily    *DailyStatus
	Review   *ReviewStatus
	Rush     *RushStatus
	Theme    puzzles.Theme // that was asked for
}

// Wanted says which round a member asked for. Its source says which of the rest matter.
type Wanted struct {
	Source store.Source
	Mode   store.Mode
	Level  puzzles.Level // left out, it follows the member's results
	Theme  puzzles.Theme
	Puzzle string      // a custom puzzle's title or key
	Row    puzzles.Row // a typed row
	Number int         // of a past daily
	From   store.ID    // the round to prove or retry
}

// Start begins a round or, for a kind that a member has only one of, shows the one that is open.
func (t *Trainer) Start(ctx context.Context, c usecase.Caller, want Wanted) (Round, error) {
	return usecase.Update(ctx, t.run, c, func(a *usecase.Action) (Round, error) { return start(a, want) })
}

func start(a *usecase.Action, want Wanted) (Round, error) {
	k, err := kindOf(want.Source)
	if err != nil {
		return Round{}, err
	}
	return k.start(a, want)
}

// Next begins the round that follows a finished one. A stale click shows the
// latest round that has followed.
func (t *Trainer) Next(ctx context.Context, c usecase.Caller, id store.ID) (Round, error) {
	return t.onRound(ctx, c, id, func(a *usecase.Action, previous store.Round, k kind) (Round, error) {
		latest, err := latestAfter(a, previous)
		if err != nil {
			return Round{}, err
		}
		if latest.ID != previous.ID || !previous.Finished() || k.next == nil {
			return show(a, latest)
		}
		next, err := start(a, k.next(previous))
		if err != nil {
			return Round{}, err
		}
		previous.Successor = next.ID
		return next, a.Tx.SaveRound(previous)
	})
}

// latestAfter returns the end of a round's chain of successors, without walking
// it: past the first step, that is where the member's latest Next of the kind led.
func latestAfter(a *usecase.Action, round store.Round) (store.Round, error) {
	next, err := successorOf(a, round)
	if err != nil || next.ID == round.ID || next.Successor == 0 {
		return next, err
	}
	latest, err := a.Tx.LatestFollowed(a.Member, next.Source, next.Mode)
	if err != nil {
		return latest, err
	}
	return successorOf(a, latest)
}

// successorOf returns round itself if it has no successor, or that has been pruned.
func successorOf(a *usecase.Action, round store.Round) (store.Round, error) {
	if round.Successor == 0 {
		return round, nil
	}
	next, err := a.Tx.Round(round.Successor)
	if next.ID == 0 {
		return round, err
	}
	return next, err
}

// Finished returns one of the caller's finished rounds, to be explained.
func (t *Trainer) Finished(ctx context.Context, c usecase.Caller, id store.ID) (store.Round, error) {
	return usecase.View(ctx, t.run, c, func(a *usecase.Action) (store.Round, error) { return finishedRound(a, id) })
}

func finishedRound(a *usecase.Action, id store.ID) (store.Round, error) {
	round, err := ownRound(a, id)
	if err == nil && !round.Finished() {
		err = usecase.Refuse("Finish the round first.")
	}
	return round, err
}

// onRound runs a use case on one of the caller's rounds.
func (t *Trainer) onRound(ctx context.Context, c usecase.Caller, id store.ID, fn func(*usecase.Action, store.Round, kind) (Round, error)) (Round, error) {
	return usecase.Update(ctx, t.run, c, func(a *usecase.Action) (Round, error) {
		round, err := ownRound(a, id)
		if err != nil {
			return Round{}, err
		}
		k, err := kindOf(round.Source)
		if err == nil && !round.Finished() && k.playable != nil {
			err = k.playable(a, round)
		}
		if err != nil {
			return Round{}, err
		}
		return fn(a, round, k)
	})
}

func ownRound(a *usecase.Action, id store.ID) (store.Round, error) {
	round, err := a.Tx.Round(id)
	switch {
	case err != nil:
	case round.ID == 0:
		err = usecase.Refuse("That round is gone, or is someone else's. Start your own with /predict or /play.")
	case round.Member != a.Member:
		err = usecase.Refuse("That round is someone else's. Start your own with /predict or /play.")
	}
	return round, err
}

// latestRounds returns the rounds that a member began last, newest first.
func latestRounds(a *usecase.Action, member store.ID, limit int) ([]store.Round, error) {
	return a.Tx.RoundsUpTo(member, math.MaxInt64, limit)
}

// addOnce is add for a kind that a member may have many of. While an old and a
// new process overlap, both can be sent the same interaction.
func addOnce(a *usecase.Action, round store.Round) (Round, error) {
	twin, err := a.Tx.Round(a.ID)
	if err != nil {
		return Round{}, err
	}
	if twin.ID != 0 {
		return show(a, twin)
	}
	return add(a, round)
}

// add saves round as the caller's new round.
func add(a *usecase.Action, round store.Round) (Round, error) {
	round.ID, round.Member, round.StartedAt = a.ID, a.Member, a.At
	asks, err := stepsOf(round.Mode)
	if err == nil && !asks.call {
		err = seat(a, &round)
	}
	if err != nil {
		return Round{}, err
	}
	if err := a.Tx.AddRound(round); err != nil {
		return Round{}, err
	}
	return show(a, round)
}

func save(a *usecase.Action, round store.Round) (Round, error) {
	if err := a.Tx.SaveRound(round); err != nil {
		return Round{}, err
	}
	return show(a, round)
}

func show(a *usecase.Action, round store.Round) (Round, error) {
	const toKnowTheRules = 3 // rated rounds, or days of a streak
	k, err := kindOf(round.Source)
	if err != nil {
		return Round{}, err
	}
	shown := Round{Round: round, Private: a.Server.Private, HasNext: k.next != nil, Stakes: "unrated"}
	shown.Novice = a.Self.Predict.Results+a.Self.Play.Results+a.Self.Streak.Best < toKnowTheRules
	if k.describe != nil {
		err = k.describe(a, &shown)
	}
	return shown, err
}
