package trainer

import (
	"fmt"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// The sources that the store has no name for. These values are stored.
const (
	SourceTheme    store.Source = "theme"
	SourceRetry    store.Source = "retry"
	SourceReplay   store.Source = "replay"
	SourcePractice store.Source = "practice"
	SourceRush     store.Source = "rush"
)

// A kind is all that differs between rounds from different sources. Each is
// spelt out at the top of a file named kind_….go. Only start and finish are required.
type kind struct {
	// How it starts.
	start func(*usecase.Action, Wanted) (Round, error)

	// How it is played.
	playable func(*usecase.Action, store.Round) error                          // refuses an unfinished round whose time is up
	call     func(*usecase.Action, store.Round, puzzles.Player) (Round, error) // in place of action.call

	// What it earns.
	called func(*usecase.Action, *store.Round) error // by a call that a game follows
	finish func(*usecase.Action, *store.Round) error

	// What its button Next starts.
	next func(previous store.Round) Wanted

	// How it is shown: describe fills in its part of a Round.
	describe func(*usecase.Action, *Round) error
}

func kindOf(source store.Source) (kind, error) {
	switch source {
	case store.SourceRated:
		return ratedKind(), nil
	case store.SourceDaily:
		return dailyKind(), nil
	case store.SourceReview:
		return reviewKind(), nil
	case store.SourcePuzzle:
		return puzzleKind(), nil
	case store.SourceTyped:
		return typedKind(), nil
	case store.SourceProof:
		return proofKind(), nil
	case SourceRetry:
		return retryKind(), nil
	case SourceTheme:
		return themeKind(), nil
	case SourceReplay:
		return replayKind(), nil
	case SourcePractice:
		return practiceKind(), nil
	case SourceRush:
		return rushKind(), nil
	default:
		return kind{}, fmt.Errorf("no kind of round has the source %q", source)
	}
}
