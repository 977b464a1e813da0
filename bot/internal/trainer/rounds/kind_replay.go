package rounds

import (
	"context"
	"strconv"

	"predictbot/bot/internal/trainer/dailies"
	"predictbot/bot/internal/trainer/reviews"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A replay is a daily that has closed, played for no points and no streak.

func startReplay(a *usecase.Action, want Wanted) (Round, error) {
	found, err := a.Tx.ClosedDailies(a.At, strconv.Itoa(want.Number), 1)
	if err != nil {
		return Round{}, err
	}
	if len(found) == 0 || found[0].Number != want.Number {
		return Round{}, usecase.Refuse("You can only replay a daily puzzle that has closed, and #%d is not one. Pick one from the suggestions, or leave the number out to play today's.", want.Number)
	}
	return add(a, replayOf(found[0]))
}

func replayOf(daily store.Daily) store.Round {
	return store.Round{
		Mode: store.ModeDaily, Source: store.SourceReplay, Puzzle: daily.Puzzle, Title: daily.Title, Replayed: daily.Number,
		Game: puzzles.Game{Row: daily.Row},
	}
}

// reviewPrediction has a wrong prediction asked again, apart from the game that follows it.
func reviewPrediction(a *usecase.Action, round *store.Round) error {
	if round.Solved {
		return nil
	}
	return reviews.Add(a, store.ModePredict, round.Game.Row)
}

// reviewGame has a lost game asked again, apart from the prediction before it.
func reviewGame(a *usecase.Action, round *store.Round) error {
	if Won(*round) {
		return nil
	}
	return reviews.Add(a, store.ModePlay, round.Game.Row)
}

func describeReplay(_ *usecase.Action, shown *Round) error {
	shown.Heading, shown.Stakes = dailies.Name(shown.Replayed), phrase.New("replay: no points or streak")
	return nil
}

// A PastDaily is a daily that has closed, and the caller's try at it on its day.
type PastDaily struct {
	store.Daily
	Played bool
	Points int
}

// PastDailies returns the latest closed dailies whose number starts with digits.
func (svc *Service) PastDailies(ctx context.Context, c usecase.Caller, digits string, limit int) ([]PastDaily, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (past []PastDaily, err error) {
		closed, err := a.Tx.ClosedDailies(a.At, digits, limit)
		if err != nil {
			return nil, err
		}
		for _, daily := range closed {
			round, err := a.Tx.DailyRound(a.Member, daily.Day)
			if err != nil {
				return nil, err
			}
			past = append(past, PastDaily{Daily: daily, Played: round.Finished(), Points: round.Points})
		}
		return past, nil
	})
}
