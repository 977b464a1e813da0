// Package rounds holds the use cases of playing alone: predictions, games against the
// solver, the daily, reviews and rushes. kinds.go lists the kinds of round.
package rounds

import (
	"context"
	"fmt"

	"predictbot/bot/internal/trainer/secrecy"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// A Round is a stored round with what its member is shown beside it.
type Round struct {
	store.Round
	Private bool          // the server's default
	Secret  bool          // its row is in play for someone else, so only its member may see it
	Novice  bool          // the member may not know the rules yet
	HasNext bool          // once it is finished, Next leads on from it
	Notice  phrase.Phrase // a sentence on how it came to be shown, if that needs saying

	// The round's kind fills in those of the rest that apply.
	Heading  phrase.Phrase // what it is called
	Stakes   phrase.Phrase // what it counts for
	HintCost phrase.Phrase // what a hint gives up, in a few words
	Status   Status
}

// A Status is what surrounds a round of one kind.
type Status interface{ isStatus() }

func (RatedStatus) isStatus()  {}
func (DailyStatus) isStatus()  {}
func (ReviewStatus) isStatus() {}
func (RushStatus) isStatus()   {}

// Wanted says which round a member asked for. Its source says which of the rest matter.
type Wanted struct {
	Source store.Source
	Mode   store.Mode
	Level  puzzles.Level // left out, it follows the member's results
	Theme  puzzles.Theme
	Puzzle string      // a custom puzzle's title or key
	Row    puzzles.Row // that was typed, or has been drawn
	Number int         // of a past daily
	From   store.ID    // the round to prove or retry

	drawnAt puzzles.Level
}

// newRound returns a round on the row that has been drawn.
func (w Wanted) newRound() store.Round {
	return store.Round{Mode: w.Mode, Source: w.Source, Level: w.drawnAt, LevelChosen: w.Level != "", Theme: w.Theme, Game: puzzles.Game{Row: w.Row}}
}

// Start begins a round or, for a kind that a member has only one of, shows the one that is open.
// It takes two steps, since a search for a row would hold up the writer that every server shares.
func (svc *Service) Start(ctx context.Context, c usecase.Caller, want Wanted) (Round, error) {
	k := kindOf(want.Source)
	if k.start == nil {
		return Round{}, fmt.Errorf("no round starts from the source %q", want.Source)
	}
	want, err := usecase.Draw(ctx, svc.run, c, func(a *usecase.Action) (Wanted, error) { return draw(a, want) })
	if err != nil {
		return Round{}, err
	}
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Round, error) { return k.start(a, want) })
}

func draw(a *usecase.Action, want Wanted) (Wanted, error) {
	k := kindOf(want.Source)
	if k.draw == nil {
		return want, nil
	}
	return k.draw(a, want)
}

// Next begins the round that follows a finished one. A stale click shows the
// latest round that has followed.
func (svc *Service) Next(ctx context.Context, c usecase.Caller, id store.ID) (Round, error) {
	want, err := usecase.Draw(ctx, svc.run, c, func(a *usecase.Action) (Wanted, error) { return drawAfter(a, id) })
	if err != nil {
		return Round{}, err
	}
	return svc.onRound(ctx, c, id, func(a *usecase.Action, previous store.Round) (Round, error) {
		latest, err := latestAfter(a, previous)
		if err != nil {
			return Round{}, err
		}
		if latest.ID != previous.ID || want.Source == "" {
			return show(a, latest)
		}
		next, err := kindOf(want.Source).start(a, want)
		if err != nil {
			return Round{}, err
		}
		previous.Successor = next.ID
		return next, a.Tx.SaveRound(previous)
	})
}

// drawAfter returns the zero Wanted if nothing follows a round.
func drawAfter(a *usecase.Action, id store.ID) (Wanted, error) {
	previous, err := ownRound(a, id)
	if err != nil {
		return Wanted{}, err
	}
	k := kindOf(previous.Source)
	if !previous.Finished() || k.next == nil {
		return Wanted{}, nil
	}
	return draw(a, k.next(previous))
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
	if err != nil {
		return store.Round{}, err
	}
	if next.ID == 0 {
		return round, nil
	}
	return next, nil
}

// Finished returns one of the caller's finished rounds, to be explained.
func (svc *Service) Finished(ctx context.Context, c usecase.Caller, id store.ID) (store.Round, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (store.Round, error) { return finishedRound(a, id) })
}

// finishedRound returns one of the caller's finished rounds, unless its row is in play for them again.
func finishedRound(a *usecase.Action, id store.ID) (store.Round, error) {
	round, err := ownRound(a, id)
	if err != nil {
		return store.Round{}, err
	}
	if !round.Finished() {
		return store.Round{}, usecase.Refuse("Finish the round first.")
	}
	return round, secrecy.Check(a, round.Game.Row)
}

// onRound runs a use case on one of the caller's rounds.
func (svc *Service) onRound(ctx context.Context, c usecase.Caller, id store.ID, fn func(*usecase.Action, store.Round) (Round, error)) (Round, error) {
	return usecase.Update(ctx, svc.run, c, func(a *usecase.Action) (Round, error) {
		round, err := ownRound(a, id)
		if err != nil {
			return Round{}, err
		}
		if k := kindOf(round.Source); k.playable != nil && !round.Finished() {
			if err := k.playable(a, round); err != nil {
				return Round{}, err
			}
		}
		return fn(a, round)
	})
}

func ownRound(a *usecase.Action, id store.ID) (store.Round, error) {
	round, err := a.Tx.Round(id)
	switch {
	case err != nil:
		return store.Round{}, err
	case round.ID == 0:
		return store.Round{}, usecase.Refuse("That round is gone, or is someone else's. Start your own with /predict or /play.")
	case round.Member != a.Member:
		return store.Round{}, usecase.Refuse("That round is someone else's. Start your own with /predict or /play.")
	}
	return round, nil
}

// add saves round as the caller's new round, and shows it.
func add(a *usecase.Action, round store.Round) (Round, error) {
	return addWithNotice(a, round, phrase.Phrase{})
}

func addWithNotice(a *usecase.Action, round store.Round, notice phrase.Phrase) (Round, error) {
	round.ID, round.Member, round.StartedAt = a.ID, a.Member, a.At
	switch round.Mode {
	case store.ModePredict, store.ModeDaily: // these begin with a prediction
	case store.ModePlay:
		if err := seat(a, &round); err != nil {
			return Round{}, err
		}
	default:
		return Round{}, fmt.Errorf("no round has the mode %q", round.Mode)
	}
	if err := a.Tx.AddRound(round); err != nil {
		return Round{}, err
	}
	return showWithNotice(a, round, notice)
}

func save(a *usecase.Action, round store.Round) (Round, error) {
	if err := a.Tx.SaveRound(round); err != nil {
		return Round{}, err
	}
	return show(a, round)
}

func show(a *usecase.Action, round store.Round) (Round, error) {
	return showWithNotice(a, round, phrase.Phrase{})
}

// showWithNotice is the only way for a round to reach a screen, so this is where one that must stay secret is refused.
func showWithNotice(a *usecase.Action, round store.Round, notice phrase.Phrase) (shown Round, err error) {
	const toKnowTheRules = 3 // rated rounds, or days of a streak
	k := kindOf(round.Source)
	shown = Round{Round: round, Notice: notice, Private: a.Server.Private, HasNext: k.next != nil, Stakes: phrase.New("practice, no points")}
	shown.Novice = a.Self.Predict.Results+a.Self.Play.Results+a.Self.Streak.Best < toKnowTheRules
	if k.known {
		if err := secrecy.Check(a, round.Game.Row); err != nil {
			return Round{}, err
		}
		shown.Secret, err = secrecy.InPlayForAnyone(a, round.Game.Row)
		if err != nil {
			return Round{}, err
		}
	}
	if k.describe != nil {
		err = k.describe(a, &shown)
	}
	return shown, err
}
