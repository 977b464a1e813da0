package rounds

import (
	"cmp"
	"context"
	"slices"

	"predictbot/bot/internal/trainer/usecase"
	"predictbot/puzzles"
	"predictbot/solver"
	"predictbot/store"
)

// The use cases here answer a click. One that comes twice, or from a message
// that is out of date, returns the round as it stands and changes nothing.

// Predict answers who wins a round's row. In a rush, the next row then follows.
func (svc *Service) Predict(ctx context.Context, c usecase.Caller, id store.ID, winner puzzles.Player) (Round, error) {
	shown, err := svc.onRound(ctx, c, id, func(a *usecase.Action, round store.Round) (Round, error) {
		if k := kindOf(round.Source); k.predict != nil {
			return k.predict(a, round, winner)
		}
		if round.Prediction != 0 || round.Side != 0 {
			return show(a, round)
		}
		if err := predict(a, &round, winner); err != nil {
			return Round{}, err
		}
		return save(a, round)
	})
	if err != nil {
		return Round{}, err
	}
	run, inRush := shown.Status.(RushStatus)
	if inRush && !run.Over && shown.Finished() {
		return svc.Start(ctx, c, Wanted{Source: store.SourceRush})
	}
	return shown, nil
}

// predict grades a prediction, and then finishes the round or begins its game.
func predict(a *usecase.Action, round *store.Round, winner puzzles.Player) error {
	round.Prediction = winner
	round.Solved = PredictedRight(*round)
	if round.Mode == store.ModePredict {
		return finish(a, round)
	}
	if k := kindOf(round.Source); k.predicted != nil {
		if err := k.predicted(a, round); err != nil {
			return err
		}
	}
	return seat(a, round)
}

// Move takes an end when so many moves have been made, and lets the solver reply.
func (svc *Service) Move(ctx context.Context, c usecase.Caller, id store.ID, moves int, end solver.End) (Round, error) {
	return svc.onTurn(ctx, c, id, moves, func(a *usecase.Action, round *store.Round) error {
		round.Game = round.Game.Take(end)
		return advance(a, round)
	})
}

// Resign gives up a game when so many moves have been made.
func (svc *Service) Resign(ctx context.Context, c usecase.Caller, id store.ID, moves int) (Round, error) {
	return svc.onTurn(ctx, c, id, moves, finish)
}

// A Hint is how much help a member is to be given.
type Hint int

// The hints. The first request in a position names the idea, and any more the move.
const (
	NoHint Hint = iota // the click was stale
	HintIdea
	HintMove
)

// Hint records that the member asked for help when so many moves had been made.
func (svc *Service) Hint(ctx context.Context, c usecase.Caller, id store.ID, moves int) (Round, Hint, error) {
	var hint Hint
	round, err := svc.onRound(ctx, c, id, func(a *usecase.Action, round store.Round) (Round, error) {
		switch {
		case !awaitsMove(round, moves):
			hint = NoHint
			return show(a, round)
		case round.Hints > 0 && round.HintedMove == moves:
			hint = HintMove
		default:
			hint = HintIdea
		}
		round.Hints++
		round.HintedMove = moves
		return save(a, round)
	})
	return round, hint, err
}

func awaitsMove(round store.Round, moves int) bool {
	return round.Side != 0 && !round.Finished() && len(round.Game.Moves) == moves
}

func (svc *Service) onTurn(ctx context.Context, c usecase.Caller, id store.ID, moves int, fn func(*usecase.Action, *store.Round) error) (Round, error) {
	return svc.onRound(ctx, c, id, func(a *usecase.Action, round store.Round) (Round, error) {
		if !awaitsMove(round, moves) {
			return show(a, round)
		}
		if err := fn(a, &round); err != nil {
			return Round{}, err
		}
		return save(a, round)
	})
}

// seat begins a round's game, on the side that can win unless one is set.
func seat(a *usecase.Action, round *store.Round) error {
	round.Side = cmp.Or(round.Side, round.Game.Row.Winner())
	return advance(a, round)
}

// advance plays on until the member has a choice to make, or the game is over.
func advance(a *usecase.Action, round *store.Round) error {
	for !round.Game.Over() {
		if round.Game.Turn() == round.Side && len(round.Game.Remaining()) > 1 {
			return nil
		}
		round.Game = round.Game.Take(round.Game.Best())
	}
	return finish(a, round)
}

// finish settles a round. It is the only place that does, and runs once for each.
func finish(a *usecase.Action, round *store.Round) error {
	round.FinishedAt, round.Streak = a.At, a.Self.AnswerStreak
	if round.Prediction == 0 {
		round.Solved = Won(*round)
	}
	if round.Spoiled {
		round.Solved = false
	}
	if k := kindOf(round.Source); k.finish != nil {
		return k.finish(a, round)
	}
	return nil
}

// PredictedRight reports whether the member named a round's winner.
func PredictedRight(round store.Round) bool { return round.Prediction == round.Game.Row.Winner() }

// Won reports whether the member played a round's game to the end and won it.
func Won(round store.Round) bool { return round.Game.Over() && round.Game.Leader() == round.Side }

// flawless reports whether a round's game was won with only best moves and no hint.
func flawless(round store.Round) bool {
	slipped := slices.ContainsFunc(Choices(round), func(m puzzles.Move) bool { return m.Grade != puzzles.Best })
	return Won(round) && round.Hints == 0 && !slipped
}

// Choices returns the member's moves in a round's game, less a last lone number.
func Choices(round store.Round) (moves []puzzles.Move) {
	for _, move := range round.Game.Review() {
		if move.Player == round.Side && len(move.From) > 1 {
			moves = append(moves, move)
		}
	}
	return moves
}

// LastBlunder returns the index of the move that decided a game against the side
// that could win it just then, or -1. The solver makes none, so a round has one at most.
func LastBlunder(game puzzles.Game) int {
	for i, move := range slices.Backward(game.Review()) {
		if move.Grade == puzzles.Blunder {
			return i
		}
	}
	return -1
}

// RecordPrediction saves a prediction that was made in a quiz or in homework as a finished round,
// so that reports count it, and a miss comes back in review.
func RecordPrediction(a *usecase.Action, round store.Round) (store.Round, error) {
	round.ID, round.Member, round.Mode, round.StartedAt, round.FinishedAt = a.ID, a.Member, store.ModePredict, a.At, a.At
	round.Solved = PredictedRight(round) && !round.Spoiled
	if err := reviewIfMissed(a, &round); err != nil {
		return round, err
	}
	return round, a.Tx.AddRound(round)
}
