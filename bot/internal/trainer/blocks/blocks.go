// Package blocks keeps a deletion of data from gaining anything. A member who deletes
// their data on a day when they have played is blocked in that server: nothing that
// they do earns points or is rated until the next day.
//
// The block is stored as a scheduled task, so it ends when that task is due.
package blocks

import (
	"context"
	"time"

	"predictbot/bot/internal/trainer/tasks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/internal/phrase"
	"predictbot/puzzles"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// Notice tells a blocked member why a round earns nothing.
func Notice() phrase.Phrase {
	return phrase.New("You deleted your data after playing here today, so you earn no points and no rating here until tomorrow.")
}

// IsBlocked reports whether a member is blocked.
func IsBlocked(a *usecase.Action, member store.ID) (bool, error) {
	if member == a.Member && a.Self.Predict.Results+a.Self.Play.Results > 0 {
		return false, nil // a deletion clears results, and a block lets none be added
	}
	end, err := endOfBlock(a, member)
	if err != nil {
		return false, err
	}
	return a.At.Before(end), nil
}

// endOfBlock returns zero if the member has no block. A change of zone may have made its day longer.
func endOfBlock(a *usecase.Action, member store.ID) (time.Time, error) {
	block, err := a.Tx.Task(store.TaskBlock, member)
	if err != nil {
		return time.Time{}, err
	}
	if block.DueAt.IsZero() || a.Today != a.Server.Floor {
		return block.DueAt, nil
	}
	return usecase.Later(block.DueAt, a.Calendar.End(a.Today)), nil
}

// Deserved returns the end of the block that a member has, or has earned by playing
// today. It is zero if there is neither.
func Deserved(a *usecase.Action, member store.ID) (time.Time, error) {
	end, err := endOfBlock(a, member)
	if err != nil {
		return end, err
	}
	// A deletion that waited in line past midnight finds play on the day after its own.
	for _, day := range []puzzles.Date{a.Today + 1, a.Today} {
		played, err := PlayedSince(a, member, day)
		if err != nil || played {
			return usecase.Later(end, a.Calendar.End(day)), err
		}
	}
	return end, nil
}

// PlayedSince reports whether a member has played a round or a duel on a day, or since.
func PlayedSince(a *usecase.Action, member store.ID, day puzzles.Date) (bool, error) {
	m, err := a.Tx.Member(member)
	if err != nil || m.RoundsDay >= day {
		return true, err
	}
	latest, err := a.Tx.LatestRounds(member, 1)
	if err != nil || len(latest) > 0 && a.Calendar.Day(latest[0].StartedAt) >= day {
		return true, err
	}
	return a.Tx.Duelled(member, day)
}

// Lift forgets a block whose day has ended.
func (svc *Service) Lift(ctx context.Context, c tasks.Claim, now time.Time) error {
	return usecase.Change(ctx, svc.run, c.Caller(now), func(a *usecase.Action) error {
		end, err := endOfBlock(a, c.Subject)
		if err != nil {
			return err
		}
		if now.Before(end) {
			return tasks.DueAgain(a, c, end)
		}
		return tasks.DueAgain(a, c, time.Time{})
	})
}

// A member who deletes their answer to an open quiz round can't give another. That block
// is a task too, which is due when the round closes.

// HasAnswered reports whether the caller may have deleted an answer to a quiz round.
func HasAnswered(a *usecase.Action, q store.Quiz) (bool, error) {
	task, err := a.Tx.Task(store.TaskAnswered, a.Member)
	if err != nil {
		return false, err
	}
	return !q.ClosesAt.After(task.DueAt), nil
}

// AnsweredUntil returns when the last quiz round that a member has answered closes, counting
// answers that they have deleted. It has passed, or is zero, if no such round is open.
func AnsweredUntil(a *usecase.Action, member store.ID) (time.Time, error) {
	task, err := a.Tx.Task(store.TaskAnswered, member)
	if err != nil {
		return time.Time{}, err
	}
	open, err := a.Tx.OpenQuizzes(a.At)
	if err != nil {
		return time.Time{}, err
	}
	until := task.DueAt
	for _, q := range open {
		answer, err := a.Tx.Answer(q.ID, member)
		if err != nil {
			return time.Time{}, err
		}
		if answer.Member != 0 {
			until = usecase.Later(until, q.ClosesAt)
		}
	}
	return until, nil
}
