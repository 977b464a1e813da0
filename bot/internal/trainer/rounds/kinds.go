package rounds

import (
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A kind is all that differs between rounds from different sources. Its
// functions are in a file named kind_….go. It leaves out those that it has no use for.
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

func kindOf(source store.Source) kind {
	switch source {
	case store.SourceRated:
		return kind{draw: drawAtLevel, start: startRated, finish: finishRated, next: nextAlike, describe: describeRated}
	case store.SourcePractice: // stands in for a rated round on a day when the member is blocked
		return kind{finish: reviewIfMissed, next: nextAlike}
	case store.SourceTheme:
		return kind{draw: drawAtLevel, start: startOnTheme, finish: reviewIfMissed, next: nextAlike}
	case store.SourcePuzzle:
		return kind{start: startPuzzle, known: true, finish: reviewIfMissed, next: nextAlike}
	case store.SourceTyped:
		return kind{start: startTyped, known: true, finish: reviewIfMissed, next: nextAlike}
	case store.SourceProof:
		return kind{start: startProof, known: true, next: nextAlike}
	case store.SourceRetry:
		return kind{start: startRetry, known: true, next: nextAlike, describe: describeRetry}
	case store.SourceReview:
		return kind{start: startReview, known: true, finish: finishReview, next: nextReview, describe: describeReview}
	case store.SourceRush:
		return kind{draw: drawRush, start: startRush, predict: predictInRush, finish: reviewIfMissed, describe: describeRush}
	case store.SourceReplay:
		return kind{start: startReplay, known: true, predicted: reviewPrediction, finish: reviewGame, describe: describeReplay}
	case store.SourceDaily:
		return kind{
			draw: drawDaily, start: startDaily, playable: requireOpenDaily,
			predicted: payForPrediction, finish: finishDaily, describe: describeDaily,
		}
	case store.SourceQuiz, store.SourceHomework: // these are only ever recorded, finished
	}
	return kind{}
}

// nextAlike follows a round with one on its theme, or else a rated one. A level that the member chose is kept.
func nextAlike(previous store.Round) Wanted {
	want := Wanted{Source: store.SourceRated, Mode: previous.Mode, Theme: previous.Theme}
	if previous.Theme != "" {
		want.Source = store.SourceTheme
	}
	if previous.LevelChosen {
		want.Level = previous.Level
	}
	return want
}
