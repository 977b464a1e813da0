package trainer

import (
	"cmp"
	"context"
	"time"

	"predictbot/puzzles"
	"predictbot/store"
)

// A Round is a stored round with what its member is shown beside it.
type Round struct {
	store.Round
	Resumed     bool // it was open already when a new one was asked for
	SpoiledOpen bool // it is on the row of an open rated round, which now counts for nothing
	Private     bool // the server's default
	Results     int  // behind the rating in the round's mode
	Daily       DailyStatus
	ReviewsDue  int
	ReviewAgain time.Time // when a finished review's row returns; zero if it is learnt
}

// Wanted says which round a member asked for. With only a mode, it is a rated
// round that follows their rating.
type Wanted struct {
	Mode   store.Mode
	Level  puzzles.Level
	Puzzle string      // a custom puzzle's title or key
	Row    puzzles.Row // a typed row
}

// Start begins a round. If it would be rated and the member has one open, it returns that one.
func (t *Trainer) Start(ctx context.Context, c Caller, want Wanted) (Round, error) {
	return update(ctx, t, c, func(a *action) (Round, error) {
		round := store.Round{Mode: want.Mode, Source: store.SourceTyped, Game: puzzles.Game{Row: want.Row}}
		switch {
		case want.Puzzle != "" && want.Row != nil:
			return Round{}, Refusal("Give either a puzzle or numbers, not both.")
		case want.Puzzle != "":
			puzzle, err := a.findPuzzle(want.Puzzle, false)
			if err != nil {
				return Round{}, err
			}
			round.Source, round.Puzzle, round.Title, round.Game.Row = store.SourcePuzzle, puzzle.ID, puzzle.Title, puzzle.Row
		case want.Row == nil:
			return a.startRated(want.Mode, want.Level)
		}
		spoiled, err := a.guard(round.Game.Row)
		if err != nil {
			return Round{}, err
		}
		shown, err := a.start(round)
		shown.SpoiledOpen = spoiled
		return shown, err
	})
}

// Next begins the round that follows a finished one: the next review, or a
// rated round at the level that the member chose, if they chose one. A stale
// click shows the latest round that has followed.
func (t *Trainer) Next(ctx context.Context, c Caller, id store.ID) (Round, error) {
	return t.onRound(ctx, c, id, func(a *action, previous store.Round) (next Round, err error) {
		latest, err := a.latestAfter(previous)
		switch {
		case err != nil:
			return Round{}, err
		case latest.ID != previous.ID, !previous.Finished(), previous.Mode == store.ModeDaily:
			return a.show(latest)
		case previous.Source == store.SourceReview:
			next, err = a.startReview()
		case previous.LevelChosen:
			next, err = a.startRated(previous.Mode, previous.Level)
		default:
			next, err = a.startRated(previous.Mode, "")
		}
		if err != nil {
			return Round{}, err
		}
		previous.Successor = next.ID
		return next, a.tx.SaveRound(previous)
	})
}

// latestAfter follows a round's successors as far as they go. One may have been pruned.
func (a *action) latestAfter(round store.Round) (store.Round, error) {
	for round.Successor != 0 {
		next, err := a.tx.Round(round.Successor)
		if err != nil || next.ID == 0 {
			return round, err
		}
		round = next
	}
	return round, nil
}

// Prove begins an unrated game on a called row, on the side that the member backed.
func (t *Trainer) Prove(ctx context.Context, c Caller, id store.ID) (Round, error) {
	return t.onRound(ctx, c, id, func(a *action, called store.Round) (Round, error) {
		if called.Mode != store.ModePredict || !called.Finished() {
			return Round{}, Refusal("Call the winner first.")
		}
		return a.start(store.Round{Mode: store.ModePlay, Source: store.SourceProof, Title: called.Title, Side: called.Call, Game: called.Game})
	})
}

// Finished returns one of the caller's finished rounds, to be explained.
func (t *Trainer) Finished(ctx context.Context, c Caller, id store.ID) (store.Round, error) {
	return view(ctx, t, c, func(a *action) (store.Round, error) {
		round, err := a.ownRound(id)
		if err == nil && !round.Finished() {
			err = Refusal("Finish the round first.")
		}
		return round, err
	})
}

// onRound runs a use case on one of the caller's rounds.
func (t *Trainer) onRound(ctx context.Context, c Caller, id store.ID, fn func(*action, store.Round) (Round, error)) (Round, error) {
	return update(ctx, t, c, func(a *action) (Round, error) {
		round, err := a.ownRound(id)
		if err != nil {
			return Round{}, err
		}
		return fn(a, round)
	})
}

func (a *action) ownRound(id store.ID) (store.Round, error) {
	round, err := a.tx.Round(id)
	switch {
	case err != nil:
	case round.ID == 0:
		err = Refusal("That round is gone, or is someone else's. Start your own with /predict or /play.")
	case round.Member != a.Member:
		err = Refusal("That round is someone else's. Start your own with /predict or /play.")
	case round.Mode == store.ModeDaily && !round.Finished():
		err = a.requireOpenDaily(round.Day)
	}
	return round, err
}

func (a *action) startRated(mode store.Mode, chosen puzzles.Level) (Round, error) {
	open, err := a.tx.OpenRound(a.Member, mode)
	if err != nil {
		return Round{}, err
	}
	if open.ID != 0 {
		shown, err := a.show(open)
		shown.Resumed = open.ID != a.ID
		return shown, err
	}
	round := store.Round{Mode: mode, Source: store.SourceRated, LevelChosen: chosen != ""}
	round.Level = cmp.Or(chosen, puzzles.LevelFor(a.rating(mode).Value))
	if mode == store.ModePlay {
		round.Game.Row = puzzles.NewGame(a.random, round.Level)
	} else {
		round.Game.Row = puzzles.NewPrediction(a.random, round.Level)
	}
	return a.start(round)
}

// start saves round as the caller's new round.
func (a *action) start(round store.Round) (Round, error) {
	// While an old and a new process overlap, both can be sent the same
	// interaction. Rated rounds and dailies have been looked for already.
	if round.Source != store.SourceRated && round.Source != store.SourceDaily {
		if twin, err := a.tx.Round(a.ID); err != nil {
			return Round{}, err
		} else if twin.ID != 0 {
			return a.show(twin)
		}
	}
	round.ID, round.Member, round.StartedAt = a.ID, a.Member, a.At
	if round.Mode == store.ModePlay {
		if err := a.seat(&round); err != nil {
			return Round{}, err
		}
	}
	if err := a.tx.AddRound(round); err != nil {
		return Round{}, err
	}
	return a.show(round)
}

func (a *action) save(round store.Round) (Round, error) {
	if err := a.tx.SaveRound(round); err != nil {
		return Round{}, err
	}
	return a.show(round)
}

func (a *action) show(round store.Round) (shown Round, err error) {
	shown = Round{Round: round, Private: a.server.Private, Results: a.rating(round.Mode).Results}
	switch round.Source {
	case store.SourceDaily:
		shown.Daily, err = a.dailyStatus(round)
	case store.SourceReview:
		err = a.showReview(&shown)
	default:
	}
	return shown, err
}
