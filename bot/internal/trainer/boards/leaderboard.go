// Package boards reads the leaderboards, and records the winners of each week.
package boards

import (
	"context"

	"predictbot/bot/internal/trainer/streaks"
	"predictbot/bot/internal/trainer/usecase"
	"predictbot/store"
)

// A Service runs the use cases of this package. It is safe for concurrent use.
type Service struct{ run *usecase.Runner }

// New returns a Service.
func New(run *usecase.Runner) *Service { return &Service{run} }

// pageSize is the number of lines on a page of a board.
const pageSize = 10

// A Ranking is one page of a board.
type Ranking struct {
	Page      int // from 0
	Standings []store.Standing
	More      bool           // there is a next page
	Own       store.Standing // zero if the caller is not on the board
	Private   bool           // the server's rounds are private by default
}

// Leaderboard returns a page of a board, or the first if there is no such page.
// The period matters only for points and dailies.
func (svc *Service) Leaderboard(ctx context.Context, c usecase.Caller, board store.BoardName, period Period, page int) (Ranking, error) {
	return usecase.View(ctx, svc.run, c, func(a *usecase.Action) (Ranking, error) {
		ranked := board.Whole()
		switch board {
		case store.BoardPoints, store.BoardDailies:
			ranked = period.WholeBoard(board, a.Today)
		case store.BoardStreak:
			ranked = streaks.LiveBoard(a)
		default:
		}
		r, err := boardPage(a, ranked, page)
		if err != nil {
			return Ranking{}, err
		}
		r.Private = a.Server.Private
		r.Own, err = a.Tx.Standing(ranked, a.Member)
		return r, err
	})
}

func boardPage(a *usecase.Action, board store.Board, page int) (Ranking, error) {
	found, err := a.Tx.Standings(board, page*pageSize, pageSize+1)
	if err != nil {
		return Ranking{}, err
	}
	if len(found) == 0 && page > 0 {
		return boardPage(a, board, 0)
	}
	return Ranking{Page: page, Standings: found[:min(len(found), pageSize)], More: len(found) > pageSize}, nil
}
