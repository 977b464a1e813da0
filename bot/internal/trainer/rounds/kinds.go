package rounds

import (
	"fmt"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A kind is all that differs between rounds from different sources. Each is
// spelt out at the top of a file named kind_….go. Only finish is required.
type kind struct {
	// How it starts. draw runs first, outside the writer, and puts a new row into what is wanted.
	draw  func(*usecase.Action, Wanted) (Wanted, error)
	start func(*usecase.Action, Wanted) (Round, error)
	known bool // its row was not drawn for it, and so may be in play elsewhere

	// How it is played.
	playable func(*usecase.Action, store.Round) error                          // refuses an unfinished round whose time is up
	predict  func(*usecase.Action, store.Round, puzzles.Player) (Round, error) // in place of the usual one

	// What it earns.
	predicted func(*usecase.Action, *store.Round) error // by a prediction that a game follows
	finish    func(*usecase.Action, *store.Round) error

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
	case store.SourceRetry:
		return retryKind(), nil
	case store.SourceTheme:
		return themeKind(), nil
	case store.SourceReplay:
		return replayKind(), nil
	case store.SourcePractice:
		return practiceKind(), nil
	case store.SourceRush:
		return rushKind(), nil
	case store.SourceQuiz, store.SourceHomework: // these are only ever recorded, finished
		return kind{finish: earnNothing}, nil
	default:
		return kind{}, fmt.Errorf("no kind of round has the source %q", source)
	}
}
